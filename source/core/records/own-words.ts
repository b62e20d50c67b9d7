import {LIMITS} from '../game/rules.ts';
import {canBeWord, foldIn, type Language} from '../words/language.ts';
import {MAX_WORD_LENGTH} from '../words/letters.ts';

export const OWN_WORD_LENGTH = {min: LIMITS.minLength.min, max: MAX_WORD_LENGTH};

/** Normalises a word that the player adds to the dictionary. Undefined unless it is in the alphabet, and of a legal length. */
export function parseOwnWord(text: string, language: Language): string | undefined {
	const word = foldIn(language, text).trim();
	return canBeWord(language, word, OWN_WORD_LENGTH.min) ? word : undefined;
}

export function addOwnWords(list: string[], words: readonly string[]): string[] {
	const all = new Set([...list, ...words]);
	return all.size === list.length ? list : [...all].sort();
}

export const removeOwnWords = (list: string[], words: readonly string[]) => list.filter(word => !words.includes(word));
