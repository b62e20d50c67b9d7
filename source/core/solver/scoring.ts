import type {BareQ} from '../board/notation.ts';
import {ALPHABET, letterIndex} from '../words/letters.ts';

export const SCORINGS = ['length', 'letters'] as const;
export type Scoring = (typeof SCORINGS)[number];

const LETTERS_BY_VALUE = {1: 'aeilnorstu', 2: 'dg', 3: 'bcmp', 4: 'fhvwy', 5: 'k', 8: 'jx', 10: 'qz'};
const LETTER_VALUES = [...ALPHABET].map(letter =>
	Number(Object.entries(LETTERS_BY_VALUE).find(([, letters]) => letters.includes(letter))![0]),
);

/** By length; the last entry stands for every longer word. */
const LENGTH_POINTS = [1, 1, 1, 1, 1, 2, 3, 5, 11];

export const lengthPoints = (length: number) => LENGTH_POINTS[Math.min(length, LENGTH_POINTS.length - 1)]!;

export function letterPoints(letters: string): number {
	let points = 0;
	for (let index = 0; index < letters.length; index++) points += LETTER_VALUES[letterIndex(letters, index)] ?? 0;
	return points;
}

export const pointsFor = (scoring: Scoring, word: string) =>
	scoring === 'length' ? lengthPoints(word.length) : letterPoints(word);

export const bareQFor = (scoring: Scoring): BareQ => (scoring === 'length' ? 'qu' : 'q');

export const standardMinLength = (tileCount: number) => (tileCount > 16 ? 4 : 3);
