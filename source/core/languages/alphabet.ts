import {PlayerError} from '../faults.ts';
import {clamp, range, sum} from '../numbers.ts';
import {type Language, lowerIn, MAX_LETTERS, MAX_VALUE, upperIn} from '../words/language.ts';
import {fold, isLetters, isSpelling} from '../words/letters.ts';

/** The share that a letter needs to be part of an alphabet. A rarer one is taken for a loan. */
const LEAST_SHARE = 1 / 4000;

/** Each letter's share of all, the commonest first. */
export function letterShares(words: Iterable<string>): Map<string, number> {
	const counts = new Uint32Array(1 << 16);
	for (const word of words) for (let index = 0; index < word.length; index++) counts[word.charCodeAt(index)]!++;
	const found = [...counts.entries()].filter(([, count]) => count > 0).sort(([, a], [, b]) => b - a);
	const total = sum(found.map(([, count]) => count));
	return new Map(found.map(([code, count]) => [String.fromCharCode(code), count / total]));
}

export const isVowel = (letter: string) => letter !== 'й' && /[aeiouyαεηιουωаеиоуыэюяіє]/.test(fold(letter));

/** Whether an accent mostly marks stress, which word games ignore. So do all of Greek's, and the dots of Ё. */
const marksStress = (letter: string) =>
	(isVowel(letter) && /[\u0300-\u0302]/.test(letter.normalize('NFD'))) ||
	(fold(letter) !== letter && /[\p{Script=Greek}ё]/u.test(letter));

/** What no count of letters can tell about an alphabet. */
type Conventions = Pick<Language, 'spellings' | 'capitals' | 'ignored'>;

const marksBetween = (first: number, last: number) =>
	String.fromCharCode(...range(last - first + 1).map(step => first + step));

/** Each is for the lists in which its `sign` is common. */
const CONVENTIONS: (Conventions & {sign: RegExp})[] = [
	// Turkish and its kin have an I with a dot and an I without, in both cases.
	{sign: /[ıİ]/, spellings: {}, capitals: {i: 'İ', ı: 'I'}},
	// Hebrew's final forms, and its vowel points.
	{
		sign: /[א-ת]/,
		spellings: {ך: 'כ', ם: 'מ', ן: 'נ', ף: 'פ', ץ: 'צ'},
		ignored: marksBetween(0x5b0, 0x5bd) + marksBetween(0x5c1, 0x5c2),
	},
	// Persian: what an Arabic keyboard gives for two of its letters, and its non-joiner, stretching line and vowel marks.
	{sign: /[گپچژ]/, spellings: {ك: 'ک', ي: 'ی', ى: 'ی'}, ignored: `\u200c\u0640${marksBetween(0x64b, 0x654)}`},
];

export function conventionsOf(entries: readonly string[]): Conventions {
	const stride = Math.ceil(entries.length / 10_000);
	const sample = entries.filter((_, index) => index % stride === 0);
	const found = CONVENTIONS.find(({sign}) => sample.filter(entry => sign.test(entry)).length > sample.length / 50);
	const {sign: _, ...conventions} = found ?? {sign: undefined, spellings: {}};
	return conventions;
}

/** The alphabet of some words in lower case. */
export function deriveAlphabet(
	words: readonly string[],
	conventions: Conventions = {spellings: {}},
): Conventions & {letters: string} {
	const shares = new Map<string, number>();
	const spellings = {...conventions.spellings};
	// What a letter is once it has been shown as a capital and read back, as every guess is.
	const readBack = (letter: string) =>
		spellings[letter] ?? [...upperIn(conventions, letter)].map(capital => lowerIn(conventions, capital)).join('');
	for (const [written, share] of letterShares(words)) {
		if (!isSpelling(written)) continue;
		const letters = marksStress(written) ? fold(written) : readBack(written);
		if (letters !== written && letters !== fold(written)) spellings[written] = letters;
		for (const letter of letters) shares.set(letter, (shares.get(letter) ?? 0) + share);
	}
	// A rare letter is folded or left out, but a language in Latin letters keeps all of A to Z that it has.
	const isLatin = (shares.get('a') ?? 0) > LEAST_SHARE;
	const stays = ([letter, share]: [string, number]) =>
		isSpelling(letter) &&
		(isLetters(letter) ? isLatin || share >= LEAST_SHARE : share >= LEAST_SHARE / (fold(letter) === letter ? 20 : 1));
	const letters = [...shares]
		.filter(stays)
		.map(([letter]) => letter)
		.sort()
		.join('');
	if (letters.length > MAX_LETTERS)
		throw new PlayerError({code: 'too-many-letters', count: letters.length, most: MAX_LETTERS});
	return {letters, ...conventions, spellings};
}

/** Each letter's value. As in Scrabble, it is worth more the rarer it is. */
export function deriveValues(letters: string, shares: ReadonlyMap<string, number>): number[] {
	const worth = (share: number) => Math.round(Math.sqrt(1.6 / (letters.length * share)) ** 1.4);
	return [...letters].map(letter => clamp(worth(shares.get(letter) ?? 0), 1, MAX_VALUE));
}

/** Whether a Q is nearly always followed by a U. */
export function hasQu(words: readonly string[]): boolean {
	const withQ = words.filter(word => word.includes('q'));
	return withQ.length > 0 && withQ.filter(word => word.includes('qu')).length >= 0.9 * withQ.length;
}
