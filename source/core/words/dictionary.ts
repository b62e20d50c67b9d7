import type {Language} from './language.ts';
import type {Lexicon} from './lexicon.ts';

/** A meaning in English, which may be empty if there is one in the word's own language. */
export type Glosses = {gloss: string; native?: {language: string; gloss: string}};

export type Definition = Glosses & {lemma: string; partOfSpeech: string};

/** Looks a word up. One that serves several languages takes the word as English, unless it is told another. */
export type Define = (word: string, language?: Language) => Definition | undefined;

/** Which words there are, and what they mean. */
export type Dictionary = {lexicon: Lexicon; define: Define};

export const NO_DEFINITIONS: Define = () => undefined;

/** The definitions for a game. */
export const defineIn =
	({language}: {language: Language}, define: Define): Define =>
	word =>
		define(word, language);
