// Every phrase that a player can read. Each language's file has them as ICU messages, and `npm run messages` compiles those.
// SSH guests share a process, so a catalogue is never a global: each viewer's is passed along as `say`.
import {cached} from '../../core/cache.ts';
import {type Language, upperIn} from '../../core/words/language.ts';
import english from './compiled/en.js';

export type Phrases = typeof english;

type Casing = Pick<Language, 'capitals'>;

/** A function for each phrase, as in `say.count.points({count: 3})`. */
export type Catalogue = Phrases &
	Casing & {
		/** A game's letters in capitals. */
		upper(text: string): string;
		/** A whole word of the language in play, in capitals and with its accents. */
		spelled(word: string): string;
		/** The same for a record's word, by the id of its language, which is absent for English. */
		spelledIn(word: string, language: string | undefined): string;
	};

function cased(phrases: Phrases, {capitals}: Casing): Catalogue {
	const upper = (text: string) => upperIn({capitals}, text);
	return Object.assign(Object.create(phrases), {
		capitals,
		upper,
		spelled: upper,
		spelledIn: (word: string) => word.toUpperCase(),
	});
}

export const catalogueOf = (phrases: Phrases) => cased(phrases, {});

export const ENGLISH_CATALOGUE = catalogueOf(english);

const recased = new WeakMap<Catalogue, Catalogue>();

/** A catalogue for showing the words of some language, which may have capitals of its own. */
export function withCapitalsOf(say: Catalogue, {capitals}: Casing = {}): Catalogue {
	const suits = (catalogue: Catalogue) => JSON.stringify(catalogue.capitals) === JSON.stringify(capitals);
	if (say.capitals === capitals || suits(say)) return say;
	const phrases = Object.getPrototypeOf(say);
	return cached(recased, phrases, () => cased(phrases, {capitals}), suits);
}

/** A catalogue that knows the accents of some words. */
export const withSpellings = (say: Catalogue, spellingOf: (word: string) => string | undefined): Catalogue =>
	Object.assign(Object.create(say), {spelled: (word: string) => say.upper(spellingOf(word) ?? word)});

/** A catalogue that shows a language's words with their capitals, and any language's with their accents. */
export const withWordsOf = (
	say: Catalogue,
	language: Language,
	spell: (word: string, id: string) => string | undefined,
): Catalogue =>
	Object.assign(
		withSpellings(withCapitalsOf(say, language), word => spell(word, language.id)),
		{
			spelledIn: (word: string, id?: string) => ((id && spell(word, id)) || word).toUpperCase(),
		},
	);
