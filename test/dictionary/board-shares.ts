import {shake} from '../../source/core/board/deal.ts';
import {seededRandom} from '../../source/core/random.ts';
import {solve} from '../../source/core/solver/solve.ts';
import {builtIn, wordData} from '../support/words.ts';

const BOARDS = 1000;

export type BoardShares = {
	boards: number;
	/** A word counts once for each board that holds it. */
	occurrences: number;
	/** From 0 to 1. */
	common: number;
	/** From 0 to 1. */
	defined: number;
};

/** How much of what players meet on classic 4×4 boards is common, and how much is defined, in the built dictionary. */
export function boardShares(): BoardShares {
	const found = Array.from({length: BOARDS}, (_, index) =>
		shake('classic', 4, seededRandom(`words ${index}`, 'board 0')),
	).flatMap(board => solve(board, builtIn.lexicon, {minLength: 3, scoring: 'length'}));
	return {
		boards: BOARDS,
		occurrences: found.length,
		common: found.filter(({common}) => common).length / found.length,
		defined: found.filter(({word}) => wordData.define(word)).length / found.length,
	};
}
