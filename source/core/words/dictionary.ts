import {isEnglish, type Language} from './language.ts';
import type {Lexicon} from './lexicon.ts';

export type Definition = {lemma: string; partOfSpeech: string; gloss: string};
export type Define = (word: string) => Definition | undefined;

/** Which words there are, and what they mean. */
export type Dictionary = {lexicon: Lexicon; define: Define};

export const NO_DEFINITIONS: Define = () => undefined;

/** The definitions for a game. Only English has any, and a foreign word that looks English must not get one. */
export const defineIn = ({language}: {language: Language}, english: Define) =>
	isEnglish(language) ? english : NO_DEFINITIONS;
