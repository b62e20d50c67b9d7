import type {Board} from '../board/board.ts';
import {type Solved, solve, type WordRules} from '../solver/solve.ts';
import type {Lexicon} from '../words/lexicon.ts';

let last: {board: Board; lexicon: Lexicon; rules: WordRules; words: readonly Solved[]} | undefined;

/** `solve`, remembering its last answer: hints, counts, opponents and the review all ask about the same board. */
export function solutionOf(board: Board, lexicon: Lexicon, rules: WordRules): readonly Solved[] {
	if (last?.board !== board || last.lexicon !== lexicon || last.rules !== rules) {
		last = {board, lexicon, rules, words: solve(board, lexicon, rules)};
	}
	return last.words;
}
