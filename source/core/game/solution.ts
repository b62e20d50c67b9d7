import type {Board} from '../board/board.ts';
import {findPath} from '../board/trace.ts';
import {cached} from '../cache.ts';
import {pointsFor, type WordRules} from '../solver/scoring.ts';
import {type Solved, solve} from '../solver/solve.ts';
import {LEVELS, type Lexicon, RAREST_LEVEL} from '../words/lexicon.ts';
import {handicapOf} from './players.ts';
import type {Rules} from './rules.ts';
import {currentRound, type GameState, playerAt, type RuledWord, rulingOn} from './state.ts';
import {listedOn} from './word-list.ts';

const solved = new WeakMap<Board, {lexicon: Lexicon; rules: WordRules; words: readonly Solved[]}>();

/** `solve`, cached by board: hints, counts, opponents and the review all ask about the same one. */
export function solutionOf(board: Board, lexicon: Lexicon, rules: WordRules & {family?: true}): readonly Solved[] {
	const scores = ({withheld}: Solved) => !(withheld && rules.family);
	const make = () => ({lexicon, rules, words: solve(board, lexicon, rules).filter(scores)});
	return cached(solved, board, make, known => known.lexicon === lexicon && known.rules === rules).words;
}

/** The words that a puzzle on a board asks for, under one list of words. */
export const answersOn = (board: Board, lexicon: Lexicon, rules: WordRules) =>
	solutionOf(board, lexicon, rules).flatMap(({word, common}) => (common ? [word] : []));

const marked = new WeakMap<readonly Solved[], {answers: readonly string[]; words: readonly Solved[]}>();

/** Marks exactly a puzzle's stored answers as the common words, whatever today's list says. */
export function withAnswers(words: readonly Solved[], answers: readonly string[] | undefined): readonly Solved[] {
	if (!answers) return words;
	const mark = (entry: Solved) =>
		answers.includes(entry.word) ? {...entry, common: true, withheld: false} : {...entry, common: false};
	const make = () => ({answers, words: words.map(mark)});
	return cached(marked, words, make, known => known.answers === answers).words;
}

const extended = new WeakMap<readonly {word: string}[], {base: readonly Solved[]; words: readonly Solved[]}>();

/** Adds the words of a teacher's list to a board's, as its commonest. */
export function withListed(
	base: readonly Solved[],
	listed: readonly {word: string}[],
	board: Board,
	rules: Rules,
): readonly Solved[] {
	if (listed.length === 0) return base;
	const entryOf = ({word}: {word: string}): Solved => ({
		...asRareWord(word, board, rules),
		level: LEVELS[0]!,
		common: true,
	});
	const make = () => ({
		base,
		words: [...base.filter(entry => !listed.some(({word}) => word === entry.word)), ...listed.map(entryOf)],
	});
	return cached(extended, listed, make, known => known.base === base).words;
}

const unstruck = new WeakMap<readonly RuledWord[], {all: readonly Solved[]; words: readonly Solved[]}>();

/** The words on the latest board, but for those that were struck out. */
export function solutionIn(state: GameState, lexicon: Lexicon): readonly Solved[] {
	const {board, rulings} = currentRound(state);
	const {rules} = state.setup;
	const all = withListed(withAnswers(solutionOf(board, lexicon, rules), state.answers), listedOn(state), board, rules);
	if (!rulings) return all;
	const make = () => ({all, words: all.filter(({word}) => rulingOn({rulings}, word) !== 'struck')});
	return cached(unstruck, rulings, make, known => known.all === all).words;
}

const handicapped = new WeakMap<readonly Solved[], Map<number, readonly Solved[]>>();

/** The words on the latest board that one seat may score. */
export function solutionFor(state: GameState, seat: number, lexicon: Lexicon): readonly Solved[] {
	const words = solutionIn(state, lexicon);
	const minLength = handicapOf(state.setup.rules, playerAt(state, seat));
	if (!minLength) return words;
	const byLength = cached(handicapped, words, () => new Map());
	return cached(byLength, minLength, () => words.filter(({word}) => word.length >= minLength));
}

/** Makes an entry for a word that is not in the lexicon, such as one that scored before it was removed. */
export function asRareWord(word: string, board: Board, {scoring, language}: Rules): Solved {
	const points = pointsFor(scoring, word, language);
	return {word, path: findPath(board, word) ?? [], points, level: RAREST_LEVEL, withheld: false, common: false};
}
