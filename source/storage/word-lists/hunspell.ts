import {HunspellReader} from 'hunspell-reader';
import {PlayerError} from '../../core/result.ts';
import {causeOf} from '../files/errors.ts';
import {isOneWord} from './columns.ts';

const MAX_FORMS = 6_000_000;
/** The library expands a stem whole, so one stem alone could use up the memory. */
const MAX_FORMS_OF_A_STEM = 200_000;
/** Hunspell itself allows a prefix and two suffixes. */
const MAX_AFFIXES = 3;

const isUnbroken = ({word}: {word: string}) => isOneWord(word);

/** A stem's line, and its forms that are letters alone. */
export type Family = {line: string; forms: string[]};

/** Each stem in turn. `onProgress` hears what share is done. */
export async function* expandHunspell(
	aff: string,
	dic: string,
	onProgress = (_share: number) => {},
): AsyncGenerator<Family> {
	const reader = await HunspellReader.createFromFiles(aff, dic).catch(error => {
		const cause = /^Encoding not/.test(error.message)
			? 'the encoding on its SET line is unknown. For microsoft-cp1251 write CP1251, or save both files as UTF-8'
			: causeOf(error);
		throw new PlayerError(`Cannot read the Hunspell dictionary ${dic} with ${aff}: ${cause}.`);
	});
	const tooLarge = (what: string) =>
		new PlayerError(`The Hunspell dictionary ${dic} expands past the limit of ${what}.`);
	const applyAffix = reader.aff.applyAffixToWord.bind(reader.aff);
	let [total, ofStem] = [0, 0];
	// Dropping a form with an apostrophe at once spares all that would grow from it, which in Italian is most of the work.
	reader.aff.applyAffixToWord = (...details) => {
		const forms = applyAffix(...details).filter(isUnbroken);
		ofStem += forms.length;
		if (ofStem > MAX_FORMS_OF_A_STEM) throw tooLarge(`${MAX_FORMS_OF_A_STEM.toLocaleString('en')} forms of one word`);
		return forms;
	};

	for (const [index, line] of reader.dic.entries()) {
		ofStem = 0;
		const whole = reader.aff
			.applyRulesToDicEntry(line, MAX_AFFIXES)
			.filter(form => isUnbroken(form) && !form.flags.isForbiddenWord && !form.flags.isOnlyAllowedInCompound);
		const forms = [...new Set(whole.map(({word}) => word))];
		total += forms.length;
		if (total > MAX_FORMS) throw tooLarge(`${MAX_FORMS.toLocaleString('en')} forms`);
		onProgress(index / reader.size);
		yield {line, forms};
	}
}
