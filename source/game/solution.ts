import type {Board} from '../core/board.ts';
import type {Lexicon} from '../core/lexicon.ts';
import {type Solved, solve, type WordRules} from '../core/solve.ts';

let last: {board: Board; lexicon: Lexicon; rules: WordRules; words: readonly Solved[]} | undefined;

/** `solve`, remembering its last answer: hints, counts, opponents and the review all ask about the same board. */
export function solutionOf(board: Board, lexicon: Lexicon, rules: WordRules): readonly Solved[] {
	if (last?.board !== board || last.lexicon !== lexicon || last.rules !== rules) {
		last = {board, lexicon, rules, words: solve(board, lexicon, rules)};
	}
	return last.words;
}
