// The words that somebody wants hidden in boards: how each is spelled in tiles, and whether it can be.
import {SIZES, type Size, tilesOf} from '../board/board.ts';
import {LIMITS, type Rules} from '../game/rules.ts';
import {fail, type Result, succeed} from '../result.ts';
import {foldIn, type Language, strayIn} from '../words/language.ts';

export const MAKER_LIMITS = {words: 500, sets: 100, wordsInAllSets: 2000} as const;

/** A word as its tiles spell it, and its `text` as it was typed. */
export type GivenWord = {word: string; text: string};

/** No tile has an apostrophe or a hyphen, so those are left off. */
export const withoutJoiners = (text: string) => text.replace(/['’ʼ`´\-‐‑]/g, '');

export const inTiles = (language: Language, text: string) => foldIn(language, withoutJoiners(text)).trim();

export type WordFault = {text: string} & (
	| {code: 'stray'; letter: string; language: string}
	| {code: 'short'; minLength: number}
	/** Too long for the board. `size` is the smallest that would hold it, if any would. */
	| {code: 'long'; tiles: number; room: number; size?: Size}
);

export type ListFault =
	| {code: 'no-words'}
	| {code: 'too-many' | 'too-long'; count: number; limit: number}
	| {code: 'words'; faults: WordFault[]};

/** What the words must suit. Without a `minLength`, the shortest of them sets it. */
export type Demands = Pick<Rules, 'size' | 'language'> & {
	minLength?: number;
	limits?: {words: number; letters?: number};
};

function faultIn(
	{word, text}: GivenWord,
	{size, language, minLength = LIMITS.minLength.min}: Demands,
): WordFault | undefined {
	const letter = strayIn(language, word);
	if (letter) return {text, code: 'stray', letter, language: language.name};
	if (word.length < minLength) return {text, code: 'short', minLength};
	const {length: tiles} = tilesOf(word, language.qu);
	return tiles > size * size
		? {text, code: 'long', tiles, room: size * size, size: SIZES.find(each => each * each >= tiles)}
		: undefined;
}

/** Spells some words in tiles and drops repeats. Different words that come to the same tiles share one entry. */
export function givenWords(texts: readonly string[], language: Language): GivenWord[] {
	const spellings = new Map<string, string[]>();
	for (const text of texts.map(each => each.trim().normalize())) {
		const word = inTiles(language, text);
		const others = spellings.get(word) ?? [];
		if (word !== '' && !others.some(other => other.toLowerCase() === text.toLowerCase()))
			spellings.set(word, [...others, text]);
	}
	return [...spellings].map(([word, spelled]) => ({word, text: spelled.join('/')}));
}

/** The texts that some words were made from, as they were typed. */
export const typedTexts = (words: readonly GivenWord[]) => words.flatMap(({text}) => text.split('/'));

/** The words, or else every one that cannot go on a board. */
export function checkedWords(texts: readonly string[], demands: Demands): Result<GivenWord[], ListFault> {
	const {language, limits: {words: limit, letters = Infinity} = {words: MAKER_LIMITS.words}} = demands;
	const words = givenWords(texts, language);
	if (words.length === 0) return fail({code: 'no-words'});
	if (words.length > limit) return fail({code: 'too-many', count: words.length, limit});
	const written = texts.join('').length;
	if (written > letters) return fail({code: 'too-long', count: written, limit: letters});
	const faults = words.flatMap(given => faultIn(given, demands) ?? []);
	return faults.length > 0 ? fail({code: 'words', faults}) : succeed(words);
}

/** The rules for boards that hide some words, of which the shortest must count. */
export const withMinLengthFor = (rules: Rules, words: readonly {word: string}[]): Rules => ({
	...rules,
	minLength: Math.max(LIMITS.minLength.min, Math.min(rules.minLength, ...words.map(({word}) => word.length))),
});
