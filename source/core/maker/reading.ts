// How a short list of words was read, so that whoever gave it can be told.

import {best, sum} from '../numbers.ts';
import type {Language} from '../words/language.ts';
import {type Lexicon, lookUp} from '../words/lexicon.ts';
import {givenWords, inTiles, withoutJoiners} from './given-words.ts';

export const OMISSIONS = ['heading', 'note', 'column', 'article', 'number', 'short'] as const;

/** Some text of a list that gave no word, and what it was taken for. */
export type LeftOut = {why: (typeof OMISSIONS)[number]; text: string};

/** Which of a table's columns hold the words: one, counted from 1, or all. */
export type Column = number | 'all';

/** The words as they were typed. `layout` is there if they stood in columns, and so could be read in another way. */
export type Reading = {texts: string[]; leftOut: LeftOut[]; layout?: {column: Column; columns: number}};

/** The words that lose an accent on the board, or that become one word there. */
export const changedWords = (texts: readonly string[], language: Language) =>
	givenWords(texts, language).filter(
		({word, text}) => word !== withoutJoiners(text).toLowerCase() && /[^ -~’]/.test(text),
	);

/** Another language than the chosen one, if it suits some words better: by knowing them, and by keeping their letters. */
export function betterLanguage(
	texts: readonly string[],
	chosen: Language,
	known: readonly {language: Language; lexicon: Lexicon}[],
): Language | undefined {
	function fit({language, lexicon}: (typeof known)[number]): number {
		const scores = texts.map(text => {
			const [word, typed] = [inTiles(language, text), withoutJoiners(text).normalize().toLowerCase()];
			const keepsAccents = /[^ -~]/.test(typed) && (word === typed || lexicon.spellingOf?.(word) === typed);
			return Number(lookUp(lexicon, word) !== undefined) + Number(keepsAccents);
		});
		return sum(scores) + (language.id === chosen.id ? 0.5 : 0);
	}
	const fitting = best(known, fit)?.language;
	return fitting?.id === chosen.id ? undefined : fitting;
}
