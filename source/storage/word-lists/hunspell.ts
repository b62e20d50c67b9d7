import {HunspellReader} from 'hunspell-reader';
import {type Fault, faultOf, PlayerError} from '../../core/faults.ts';
import {isOneWord} from './columns.ts';

const MAX_FORMS = 6_000_000;
/** A limit of its own, since the library expands a stem whole and one alone could use up the memory. */
const MAX_FORMS_OF_A_STEM = 200_000;
/** Hunspell itself allows a prefix and two suffixes. */
const MAX_AFFIXES = 3;

const isUnbroken = ({word}: {word: string}) => isOneWord(word);

/** A stem's line, and its forms that are letters alone. */
export type Family = {line: string; forms: string[]};

/** Expands a Hunspell dictionary, a stem at a time. `onProgress` hears what share is done. */
export async function* expandHunspell(
	aff: string,
	dic: string,
	onProgress = (_share: number) => {},
): AsyncGenerator<Family> {
	const reader = await HunspellReader.createFromFiles(aff, dic).catch(error => {
		const cause: Fault = /^Encoding not/.test(error.message) ? {code: 'unknown-encoding'} : faultOf(error);
		throw new PlayerError({code: 'unreadable-hunspell', dic, aff, cause});
	});
	const tooLarge = (most: number) =>
		new PlayerError({
			code: 'too-many-forms',
			dic,
			most: most.toLocaleString('en'),
			ofOneWord: most === MAX_FORMS_OF_A_STEM,
		});
	const applyAffix = reader.aff.applyAffixToWord.bind(reader.aff);
	let [total, ofStem] = [0, 0];
	// Dropping a form with an apostrophe at once spares all that would grow from it, which in Italian is most of the work.
	reader.aff.applyAffixToWord = (...details) => {
		const forms = applyAffix(...details).filter(isUnbroken);
		ofStem += forms.length;
		if (ofStem > MAX_FORMS_OF_A_STEM) throw tooLarge(MAX_FORMS_OF_A_STEM);
		return forms;
	};

	for (const [index, line] of reader.dic.entries()) {
		ofStem = 0;
		const whole = reader.aff
			.applyRulesToDicEntry(line, MAX_AFFIXES)
			.filter(form => isUnbroken(form) && !form.flags.isForbiddenWord && !form.flags.isOnlyAllowedInCompound);
		const forms = [...new Set(whole.map(({word}) => word))];
		total += forms.length;
		if (total > MAX_FORMS) throw tooLarge(MAX_FORMS);
		onProgress(index / reader.size);
		yield {line, forms};
	}
}
