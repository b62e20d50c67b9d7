import type {Board} from '../board/board.ts';
import {range, sum} from '../numbers.ts';
import {MAX_WORD_LENGTH} from '../words/letters.ts';
import type {Lexicon} from '../words/lexicon.ts';
import {lengthPoints} from './scoring.ts';
import {solve, type WordRules} from './solve.ts';
import {sweeperFor} from './sweep.ts';

export type BoardScore = {score: number; count: number};

/** Makes a function that gives the totals `solve` would, without the cost of listing words and paths. */
export function createScorer(lexicon: Lexicon, rules: WordRules): (board: Board) => BoardScore {
	const {find, lengthOf, lettersValueOf} = sweeperFor(lexicon);
	const byLength = rules.scoring === 'length';
	const pointsByLength = Int32Array.from(range(MAX_WORD_LENGTH + 1), lengthPoints);
	return board => {
		const count = find(board, rules, false);
		if (count < 0) {
			const words = solve(board, lexicon, rules);
			return {score: sum(words.map(({points}) => points)), count: words.length};
		}
		let score = 0;
		for (let word = 0; word < count; word++) score += byLength ? pointsByLength[lengthOf(word)]! : lettersValueOf(word);
		return {score, count};
	};
}
