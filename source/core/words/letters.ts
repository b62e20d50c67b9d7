export const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

/** The fewest letters that a word of a language's own list has. */
export const SHORTEST_WORD = 3;

/** The most letters a board can spell: 36 tiles of two. */
export const MAX_WORD_LENGTH = 72;

// Plain spellings for the letters that Unicode does not decompose.
const SPELLINGS: Record<string, string> = {ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', đ: 'd', ð: 'd', ł: 'l', þ: 'th', ı: 'i'};

export const isLetters = (text: string) => /^[a-z]+$/.test(text);

/** Whether text is all lower-case letters, of any alphabet. English never has to compile the large pattern. */
export const isSpelling = (text: string) => isLetters(text) || /^[\p{Ll}\p{Lo}]+$/u.test(text);

export const letterIndex = (text: string, position = 0) => text.charCodeAt(position) - 97;

/** Lower case without accents. Guesses, word lists and boards all pass through here, so they agree. */
export function fold(text: string): string {
	if (/^[ -~]*$/.test(text)) return text.toLowerCase();
	return text
		.normalize('NFKD')
		.toLowerCase()
		.replace(/[\u0300-\u036f]|[\u00ad\u200b\u2060\ufeff]/g, '')
		.replace(/[ßæœøđðłþı]/g, letter => SPELLINGS[letter] ?? letter);
}

function sumOfCodes(word: string): number {
	let total = 0;
	for (let index = 0; index < word.length; index++) total += word.charCodeAt(index);
	return total;
}

const sorted = (word: string) => [...word].sort().join('');

/** Whether two different words have the same letters. Comparing sums first avoids nearly all the sorting. */
export const isAnagram = (a: string, b: string) =>
	a !== b && a.length === b.length && sumOfCodes(a) === sumOfCodes(b) && sorted(a) === sorted(b);

/** Compares by character code, which unlike `localeCompare` gives the same order on every machine. */
export const alphabetically = (a: string, b: string) => (a < b ? -1 : Number(a > b));
