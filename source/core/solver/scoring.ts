import type {Board} from '../board/board.ts';
import {type BareQ, formatBoard} from '../board/notation.ts';
import {ENGLISH, type Language} from '../words/language.ts';

export const SCORINGS = ['length', 'letters'] as const;
export type Scoring = (typeof SCORINGS)[number];

export type WordRules = {readonly minLength: number; readonly scoring: Scoring; readonly language: Language};

/** The points for a word, by its length. */
const LENGTH_POINTS = [1, 1, 1, 1, 1, 2, 3, 5];
const LONGER_WORD_POINTS = 11;

export const lengthPoints = (length: number) => LENGTH_POINTS[length] ?? LONGER_WORD_POINTS;

export function letterPoints(text: string, {letters, values}: Language = ENGLISH): number {
	let points = 0;
	for (let index = 0; index < text.length; index++) points += values[letters.indexOf(text.charAt(index))] ?? 0;
	return points;
}

export const pointsFor = (scoring: Scoring, word: string, language = ENGLISH) =>
	scoring === 'length' ? lengthPoints(word.length) : letterPoints(word, language);

export const bareQFor = (scoring: Scoring, {qu}: Language = ENGLISH): BareQ =>
	scoring === 'length' && qu ? 'qu' : 'q';

export const standardMinLength = (tileCount: number) => (tileCount > 16 ? 4 : 3);

/** A board as it is written under some rules. */
export const notationOf = (board: Board, {scoring, language}: {scoring: Scoring; language: Language}) =>
	formatBoard(board, bareQFor(scoring, language), language);
