import {PlayerError} from '../../core/faults.ts';
import {foldIn, isEnglish, strayIn} from '../../core/words/language.ts';
import {isSpelling, MAX_WORD_LENGTH} from '../../core/words/letters.ts';
import type {ListRules, Notice} from '../../host/store.ts';
import {readEntries} from './entries.ts';

/** Whether so few entries are playable that the list must be misread, or in another alphabet. Short is fine. */
const isAlmostNothing = (words: number, entries: number) => words === 0 || words < entries / (words < 100 ? 10 : 100);

/** The words of a player's own list, folded. */
export async function readWordList(
	path: string,
	rules: ListRules,
	notify: (notice: Notice) => void,
): Promise<string[]> {
	const {minLength, language} = rules;
	const {entries} = await readEntries(path, rules, notify);
	const words: string[] = [];
	const skipped = new Set<string>();
	for (const entry of entries) {
		const word = foldIn(language, entry).trim();
		if (word.length >= minLength && word.length <= MAX_WORD_LENGTH && !strayIn(language, word)) words.push(word);
		else if (word !== '') skipped.add(word);
	}
	const [example] = skipped;
	if (example === undefined && words.length === 0) throw new PlayerError({code: 'empty-list', path});
	if (example === undefined) return words;
	if (isAlmostNothing(words.length, words.length + skipped.size)) {
		const rule = {min: minLength, max: MAX_WORD_LENGTH, language: language.name, isEnglish: isEnglish(language)};
		const isForeign = isSpelling(example) && strayIn(language, example) !== undefined;
		throw new PlayerError({
			code: 'unplayable-list',
			path,
			playable: words.length,
			entries: entries.length,
			example: example.slice(0, 30),
			...rule,
			isForeign,
		});
	}
	notify({code: 'skipped-words', path, count: skipped.size, example});
	return words;
}
