import {addOwnWords, OWN_WORD_LENGTH, parseOwnWord, removeOwnWords} from '../../core/records/own-words.ts';
import {PlayerError} from '../../core/result.ts';
import {fold} from '../../core/words/letters.ts';
import {lookUp} from '../../core/words/lexicon.ts';
import {homeFolder} from '../../storage/home.ts';
import {openOwnWords} from '../../storage/own-words.ts';
import {noticeText} from '../../ui/text/faults.ts';
import {shortened, upper} from '../../ui/text/format.ts';
import {definitionLine} from '../../ui/text/review.ts';
import {refusalReason} from '../../ui/text/verdicts.ts';
import {tellingOnce} from '../front-ends.ts';
import {say} from '../locale.ts';
import {openWords, readOwnWords} from '../packed.ts';
import {UsageError, warn} from '../process/exit.ts';
import {printLines} from '../process/output.ts';

function parseAll(texts: readonly string[]): string[] {
	const entries = texts.flatMap(text => text.split(',')).filter(entry => entry.trim() !== '');
	if (entries.length === 0) throw new UsageError('Name at least one word.');
	const words = entries.map(entry => {
		const word = parseOwnWord(entry);
		if (word) return word;
		const {min, max} = OWN_WORD_LENGTH;
		throw new UsageError(
			`"${shortened(entry, 30)}" is not one word of ${min} to ${max} letters from A to Z. Nothing was changed.`,
		);
	});
	return [...new Set(words)];
}

const named = (words: readonly string[]) => words.map(upper).join(', ');

export async function wordsCommand(action: string, texts: string[]): Promise<void> {
	if (action === 'list' && texts.length > 0) throw new UsageError('words list takes no words.');
	const words = action === 'list' ? [] : parseAll(texts);
	const tell = tellingOnce(warn);
	let failure: string | undefined;
	const file = openOwnWords(homeFolder(process.env), notice => {
		if (notice.code === 'damaged') tell(notice);
		else failure ??= noticeText(say, notice);
	});
	const before = await file.read();
	const {lexicon} = openWords().words();
	const known = words.filter(word => before.includes(word) || (action === 'add' && lookUp(lexicon, word)));
	const unknown = words.filter(word => !known.includes(word));
	if (action === 'add') await file.update(list => addOwnWords(list, unknown));
	else if (action === 'remove' && unknown.length === 0) await file.update(list => removeOwnWords(list, words));
	if (failure) throw new PlayerError(failure);

	if (action === 'list')
		return before.length > 0
			? printLines(before)
			: warn('You have no words of your own. Add one with: boggle words add WORD');
	if (action === 'remove') {
		if (unknown.length > 0) throw new PlayerError(`Not among your own words: ${named(unknown)}. Nothing was changed.`);
		return printLines([`Removed ${named(words)}.`]);
	}
	return printLines([
		...(unknown.length > 0 ? [`Added ${named(unknown)}.`] : []),
		...(known.length > 0 ? [`Already counted: ${named(known)}.`] : []),
	]);
}

export async function defineCommand(asked: string): Promise<void> {
	const word = fold(asked).trim();
	const {define, words} = openWords();
	const definition = define(word);
	const {lexicon} = words({}, await readOwnWords());
	if (definition && lookUp(lexicon, word)?.withheld)
		warn('This word can offend or embarrass, so the game never suggests it.');
	if (definition) return printLines([definitionLine(say, word, definition)]);
	const why = lexicon.whyNot?.(word);
	const refused = `is not in the dictionary${why ? `: ${refusalReason(say, {code: 'unknown', why})}` : ''}`;
	const verdict = lookUp(lexicon, word) ? 'is a legal word, but the game has no definition of it' : refused;
	throw new PlayerError(`${shortened(upper(word), 80) || 'That'} ${verdict}.`);
}
