import type {Lexicon} from './lexicon.ts';

export type Definition = {lemma: string; partOfSpeech: string; gloss: string};
export type Define = (word: string) => Definition | undefined;

/** Which words there are, and what they mean. */
export type Dictionary = {lexicon: Lexicon; define: Define};
