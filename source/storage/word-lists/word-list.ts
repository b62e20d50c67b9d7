import {PlayerError} from '../../core/result.ts';
import {ENGLISH, foldIn, isEnglish, strayIn} from '../../core/words/language.ts';
import {isSpelling, MAX_WORD_LENGTH} from '../../core/words/letters.ts';
import type {ListRules, Notice} from '../../host/store.ts';
import {readEntries} from './entries.ts';

/** A short list is fine. One that is mostly something else has been misread, or is in another alphabet. */
const isAlmostNothing = (words: number, entries: number) => words === 0 || words < entries / (words < 100 ? 10 : 100);

/** The words of a player's own list, folded. */
export async function readWordList(
	path: string,
	rules: ListRules,
	notify: (notice: Notice) => void,
): Promise<string[]> {
	const {minLength, language = ENGLISH} = rules;
	const {entries} = await readEntries(path, rules, notify);
	const words: string[] = [];
	const skipped = new Set<string>();
	for (const entry of entries) {
		const word = foldIn(language, entry).trim();
		if (word.length >= minLength && word.length <= MAX_WORD_LENGTH && !strayIn(language, word)) words.push(word);
		else if (word !== '') skipped.add(word);
	}
	const [example] = skipped;
	if (example === undefined && words.length === 0)
		throw new PlayerError(`The word list ${path} has no playable word: it is empty.`);
	if (example === undefined) return words;
	if (isAlmostNothing(words.length, words.length + skipped.size)) {
		const amount =
			words.length === 0 ? 'no playable word' : `only ${words.length} playable of its ${entries.length} entries`;
		const letters = isEnglish(language) ? 'from A to Z' : `of ${language.name}`;
		const isForeign = isSpelling(example) && strayIn(language, example);
		throw new PlayerError(
			`The word list ${path} has ${amount}: every line needs one word of ${minLength} to ${MAX_WORD_LENGTH} letters ${letters}, and the first that fails is "${example.slice(0, 30)}".${isForeign ? ' For another alphabet, give --language or see boggle languages.' : ''}`,
		);
	}
	notify({code: 'skipped-words', path, count: skipped.size, example});
	return words;
}
