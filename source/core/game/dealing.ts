import type {Board} from '../board/board.ts';
import {shake} from '../board/deal.ts';
import {PlayerError} from '../faults.ts';
import {best} from '../numbers.ts';
import {seededRandom} from '../random.ts';
import {withoutWithheld} from '../solver/clean-boards.ts';
import {bandFor, isInBand, shakeFair, shakePuzzle, surveyCommon} from '../solver/fair-boards.ts';
import type {Dictionary} from '../words/dictionary.ts';
import {isEnglish} from '../words/language.ts';
import type {Lexicon} from '../words/lexicon.ts';
import {unseenBoard} from './paper.ts';
import {isPuzzle, type Rules, usesDice} from './rules.ts';
import {answersOn, solutionOf} from './solution.ts';
import {currentRound, type GameState, type Setup} from './state.ts';

export const FROZEN_LISTS = ['dealing', 'puzzle'] as const;
export type FrozenList = (typeof FROZEN_LISTS)[number];

export type WordData = Dictionary & {
	/**
	 * The words that boards are chosen by. They are frozen, so that no edit moves a board. `puzzle` has the common words
	 * as they were when they were frozen; in English, `--density` and the daily go by the shorter `dealing`.
	 */
	dealing: (list?: FrozenList) => Lexicon;
	/** The lists whose withheld words a family board may not hold: the language's own, and the English one. */
	withholding(): Lexicon[];
};

/** The board that a seed gives for a round, counted from 0. */
export function dealBoard(rules: Rules, seed: string, round: number, dealing: WordData['dealing']): Board {
	const random = seededRandom(seed, `board ${round}`);
	if (isPuzzle(rules)) return shakePuzzle(rules.tiles, rules.size, rules.minLength, random, dealing('puzzle'));
	const kit = isEnglish(rules.language) ? undefined : dealing().kit;
	if (rules.density === 'any') return shake(rules.tiles, rules.size, random, kit);
	const band = bandFor(rules.size, rules.density, kit);
	const board = shakeFair(rules.tiles, rules.size, random, dealing(), band);
	if (board) return board;
	throw new PlayerError({code: 'no-fair-board', density: rules.density, ...band});
}

const MAX_FAMILY_DEALS = 200;

/** As `dealBoard`, but in a family game with no withheld word, unless it is a puzzle. */
export function dealFor(rules: Rules, seed: string, round: number, {dealing, withholding}: WordData): Board {
	if (!rules.family || isPuzzle(rules)) return dealBoard(rules, seed, round, dealing);
	const random = seededRandom(seed, `family ${round}`);
	const {size, density} = rules;
	const keepsDensity = (board: Board) =>
		density === 'any' || isInBand(surveyCommon(board, dealing()), bandFor(size, density, dealing().kit));
	for (let deals = 0; deals < MAX_FAMILY_DEALS; deals++) {
		const dealt = dealBoard(rules, deals === 0 ? seed : `${seed} family ${deals}`, round, dealing);
		const board = withoutWithheld(dealt, withholding(), random);
		if (board && keepsDensity(board)) return board;
	}
	throw new PlayerError({code: 'no-family-board'});
}

/** The answers of a puzzle that was stored without them. Its release's common words are the frozen ones. */
export const earlierAnswers = (board: Board, rules: Rules, {dealing}: WordData) =>
	answersOn(board, dealing('puzzle'), rules);

/** A saved game, ready to go on: a puzzle gets its answers if it lacks them. */
export const withEarlierAnswers = (state: GameState, words: WordData): GameState =>
	isPuzzle(state.setup.rules) && !state.answers
		? {...state, answers: earlierAnswers(currentRound(state).board, state.setup.rules, words)}
		: state;

const WORTHWHILE_COMMON_WORDS = 10;
const MAX_DRAWS = 200;

/** Draws random letters until they spell some common words. A list too poor for that gets the best draw. */
function drawWorthwhile(rules: Rules, seed: string, round: number, words: WordData): Board {
	const {lexicon} = words;
	const draws: {board: Board; common: number}[] = [];
	while (draws.length < MAX_DRAWS && (draws.at(-1)?.common ?? 0) < WORTHWHILE_COMMON_WORDS) {
		const board = dealFor(rules, `${seed} ${draws.length}`, round, words);
		draws.push({board, common: solutionOf(board, lexicon, rules).filter(({common}) => common).length});
	}
	return best(draws, ({common}) => common)!.board;
}

export function boardFor({boards, rules, kind, seed, boardKnown}: Setup, round: number, words: WordData): Board {
	if (rules.ownDice) return unseenBoard(rules.size);
	// A date's board is the same for everybody.
	if (kind.name === 'daily') return dealBoard(rules, seed, round, words.dealing);
	return (
		boards[round] ??
		(usesDice(rules) || boardKnown ? dealFor(rules, seed, round, words) : drawWorthwhile(rules, seed, round, words))
	);
}
