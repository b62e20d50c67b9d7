import type {Board} from '../board/board.ts';
import {type Solved, solve, type WordRules} from '../solver/solve.ts';
import type {Lexicon} from '../words/lexicon.ts';
import {handicapOf} from './players.ts';
import {currentRound, type GameState} from './state.ts';

const solved = new WeakMap<Board, {lexicon: Lexicon; rules: WordRules; words: readonly Solved[]}>();

/** `solve`, remembering its answer: hints, counts, opponents and the review all ask about the same board. */
export function solutionOf(board: Board, lexicon: Lexicon, rules: WordRules): readonly Solved[] {
	const known = solved.get(board);
	if (known?.lexicon !== lexicon || known.rules !== rules)
		solved.set(board, {lexicon, rules, words: solve(board, lexicon, rules)});
	return solved.get(board)!.words;
}

/** The words that a puzzle on a board asks for, under one list of words. */
export const answersOn = (board: Board, lexicon: Lexicon, rules: WordRules) =>
	solutionOf(board, lexicon, rules).flatMap(({word, common}) => (common ? [word] : []));

const marked = new WeakMap<readonly Solved[], {answers: readonly string[]; words: readonly Solved[]}>();

/** A board's words as a puzzle has them: its answers are the common ones, whatever today's list says. */
export function withAnswers(words: readonly Solved[], answers: readonly string[] | undefined): readonly Solved[] {
	if (!answers) return words;
	const mark = (entry: Solved) =>
		answers.includes(entry.word) ? {...entry, common: true, withheld: false} : {...entry, common: false};
	if (marked.get(words)?.answers !== answers) marked.set(words, {answers, words: words.map(mark)});
	return marked.get(words)!.words;
}

/** The words on the latest board. */
export const solutionIn = (state: GameState, lexicon: Lexicon) =>
	withAnswers(solutionOf(currentRound(state).board, lexicon, state.setup.rules), state.answers);

/** The words on the latest board that one seat may score. */
export function solutionFor(state: GameState, seat: number, lexicon: Lexicon): readonly Solved[] {
	const {rules, players} = state.setup;
	const words = solutionIn(state, lexicon);
	const minLength = handicapOf(rules, players[seat]!);
	return minLength ? words.filter(({word}) => word.length >= minLength) : words;
}
