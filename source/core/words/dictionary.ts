import type {Language} from './language.ts';
import type {Lexicon} from './lexicon.ts';

export type Definition = {lemma: string; partOfSpeech: string; gloss: string};
export type Define = (word: string) => Definition | undefined;

/** Which words there are, and what they mean. */
export type Dictionary = {lexicon: Lexicon; define: Define};

export const NO_DEFINITIONS: Define = () => undefined;

/** Only English has definitions, and another language's word may look like an English one. */
export const defineIn = ({language}: {language?: Language}, english: Define) => (language ? NO_DEFINITIONS : english);
