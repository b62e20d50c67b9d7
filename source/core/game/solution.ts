import type {Board} from '../board/board.ts';
import {type Solved, solve, type WordRules} from '../solver/solve.ts';
import type {Lexicon} from '../words/lexicon.ts';

const solved = new WeakMap<Board, {lexicon: Lexicon; rules: WordRules; words: readonly Solved[]}>();

/** `solve`, remembering its answer: hints, counts, opponents and the review all ask about the same board. */
export function solutionOf(board: Board, lexicon: Lexicon, rules: WordRules): readonly Solved[] {
	const known = solved.get(board);
	if (known?.lexicon !== lexicon || known.rules !== rules)
		solved.set(board, {lexicon, rules, words: solve(board, lexicon, rules)});
	return solved.get(board)!.words;
}
