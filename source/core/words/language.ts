import {isWithin} from '../numbers.ts';
import {ALPHABET, fold, isSpelling, MAX_WORD_LENGTH} from './letters.ts';

/** All that is needed to read, write and score a language's words. It travels in the rules, so a guest needs no pack. */
export type Language = {
	readonly id: string;
	readonly name: string;
	/** In lower case. Any other letter loses its accents, unless it has a spelling. */
	readonly letters: string;
	readonly spellings: Readonly<Record<string, string>>;
	/** The capitals that are not Unicode's usual ones, as Turkish has İ for i. */
	readonly capitals?: Readonly<Record<string, string>>;
	/** Characters that are written inside words and are no letters, such as Persian's non-joiner. */
	readonly ignored?: string;
	/** By letter. */
	readonly values: readonly number[];
	/** Whether a Q on its dice is Qu. */
	readonly qu: boolean;
};

export const MAX_LETTERS = 64;
export const MAX_VALUE = 10;

/** Each letter's value, from the letters listed by value. One that is not listed is worth the most. */
export const valuesFor = (letters: string, byValue: Record<number, string>) =>
	[...letters].map(letter =>
		Number(Object.entries(byValue).find(([, listed]) => listed.includes(letter))?.[0] ?? MAX_VALUE),
	);

export const ENGLISH: Language = {
	id: 'en',
	name: 'English',
	letters: ALPHABET,
	spellings: {},
	values: valuesFor(ALPHABET, {1: 'aeilnorstu', 2: 'dg', 3: 'bcmp', 4: 'fhvwy', 5: 'k', 8: 'jx'}),
	qu: true,
};

export const isEnglish = ({id}: Pick<Language, 'id'>) => id === ENGLISH.id;

/** Whether text can be a language's id, which is also part of a file's name. The first pattern is quicker to compile. */
export const isLanguageId = (id: string) =>
	/^[a-z]{1,24}$/.test(id) || /^[\p{Ll}\p{Lo}][\p{Ll}\p{Lo}\d_-]{0,23}$/u.test(id);

const isLetterText = (text: unknown, most: number) =>
	typeof text === 'string' && text.length <= most && isSpelling(text) && [...text].length === text.length;

/** Checks a language, whether it comes from a pack, a save or a peer. */
export function isLanguage(value: unknown): value is Language {
	const {id, name, letters, spellings, values, qu, capitals = {}, ignored = ''} = Object(value);
	return (
		typeof id === 'string' &&
		isLanguageId(id) &&
		typeof name === 'string' &&
		isLanguageId(name.toLowerCase()) &&
		isLetterText(letters, MAX_LETTERS) &&
		spellings instanceof Object &&
		Object.keys(spellings).length <= MAX_LETTERS &&
		Object.entries(spellings).every(([letter, spelling]) => isLetterText(letter, 1) && isLetterText(spelling, 2)) &&
		capitals instanceof Object &&
		Object.keys(capitals).length <= MAX_LETTERS &&
		Object.entries(capitals).every(
			([letter, capital]) =>
				isLetterText(letter, 1) && /^\p{Lu}$/u.test(String(capital)) && typeof capital === 'string',
		) &&
		typeof ignored === 'string' &&
		ignored.length <= MAX_LETTERS &&
		Array.isArray(values) &&
		values.length === letters.length &&
		values.every(each => isWithin(each, {min: 1, max: MAX_VALUE})) &&
		typeof qu === 'boolean'
	);
}

/** The first character that is not one of its letters. */
export function strayIn({letters}: Language, text: string): string | undefined {
	for (const character of text) if (!letters.includes(character)) return character;
	return undefined;
}

/** Whether some folded text has the letters and the length of a word. */
export const canBeWord = (language: Language, text: string, minLength: number) =>
	text.length >= minLength && text.length <= MAX_WORD_LENGTH && !strayIn(language, text);

type Casing = Pick<Language, 'capitals'>;

export function upperIn({capitals}: Casing, text: string): string {
	return (capitals ? [...text].map(letter => capitals[letter] ?? letter).join('') : text).toUpperCase();
}

/** Text in lower case, without the characters that its language ignores. */
export function lowerIn({capitals = {}, ignored = ''}: Casing & Pick<Language, 'ignored'>, text: string): string {
	let plain = text.normalize('NFC');
	for (const letter in capitals) plain = plain.replaceAll(capitals[letter]!, letter);
	for (const character of ignored) plain = plain.replaceAll(character, '');
	return plain.toLowerCase();
}

/** Text as a language judges it: in lower case, and with only the accents that make letters of its own. */
export function foldIn(language: Language, text: string): string {
	if (isEnglish(language) || (!language.capitals && /^[ -~]*$/.test(text))) return fold(text);
	let folded = '';
	for (const character of lowerIn(language, text)) {
		if (language.letters.includes(character)) folded += character;
		else {
			const plain = language.spellings[character] ?? fold(character);
			// A letter of another alphabet stays as it is, so that it can be named.
			folded += isSpelling(plain) && strayIn(language, plain) ? character : plain;
		}
	}
	return folded;
}

/** For writing a format in which English is left unsaid, as it was before there were other languages. */
export const unlessEnglish = <Named extends Pick<Language, 'id'>>(language: Named) =>
	isEnglish(language) ? undefined : language;

/** How many common words a fair board has. One has `longWord` letters, and all but `spareTiles` tiles are in some. */
export type Band = {fewest: number; most: number; longWord: number; spareTiles?: number};

export type Bands = Record<'low' | 'medium' | 'high', Band>;

/** What a language other than English deals its boards with, by their size. Dice are written as `AEIOQuZ`. */
export type Kit = {letters: string; dice: Record<number, string>; bands: Record<number, Bands>};
