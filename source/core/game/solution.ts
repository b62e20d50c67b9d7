import type {Board} from '../board/board.ts';
import {type Solved, solve, type WordRules} from '../solver/solve.ts';
import type {Lexicon} from '../words/lexicon.ts';
import {handicapOf} from './handicap.ts';
import {currentRound, type GameState} from './state.ts';

const solved = new WeakMap<Board, {lexicon: Lexicon; rules: WordRules; words: readonly Solved[]}>();

/** `solve`, remembering its answer: hints, counts, opponents and the review all ask about the same board. */
export function solutionOf(board: Board, lexicon: Lexicon, rules: WordRules): readonly Solved[] {
	const known = solved.get(board);
	if (known?.lexicon !== lexicon || known.rules !== rules)
		solved.set(board, {lexicon, rules, words: solve(board, lexicon, rules)});
	return solved.get(board)!.words;
}

/** The words on the latest board that one seat may score. */
export function solutionFor(state: GameState, seat: number, lexicon: Lexicon): readonly Solved[] {
	const {rules, players} = state.setup;
	const words = solutionOf(currentRound(state).board, lexicon, rules);
	const minLength = handicapOf(rules, players[seat]!);
	return minLength ? words.filter(({word}) => word.length >= minLength) : words;
}
