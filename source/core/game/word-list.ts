// A match that is played on a teacher's list. Its words are hidden in the first boards, and count wherever they can be traced.
import type {Board} from '../board/board.ts';
import {findPath} from '../board/trace.ts';
import {cached} from '../cache.ts';
import type {GivenWord} from '../maker/given-words.ts';
import {currentRound, type GameState} from './state.ts';

/** A list must fit one message to a server. */
export const PLAYED_LIST_LIMITS = {words: 100, letters: 1200} as const;

const onBoards = new WeakMap<Board, {list: readonly GivenWord[]; words: readonly GivenWord[]}>();
const NONE: readonly GivenWord[] = [];

/** The words of the game's list that are on a board, by default the latest. */
export function listedOn(state: GameState, board = currentRound(state).board): readonly GivenWord[] {
	const {list} = state.setup;
	if (!list) return NONE;
	const make = () => ({list, words: list.filter(({word}) => findPath(board, word))});
	return cached(onBoards, board, make, known => known.list === list).words;
}

export type ListProgress = {
	/** How many of the list's words this board hides, and how many of those the viewer has yet to find. */
	hidden: number;
	left: number;
	/** How many have been on no board so far. */
	toCome: number;
	/** This board's, once the round is over, each with the number who found it. */
	words?: (GivenWord & {finders: number})[];
};

/** How far a player, who `had` some words and needs `minLength` letters, has come with the list. */
export function listProgress(
	state: GameState,
	had: readonly string[],
	minLength: number,
	isOver: boolean,
): ListProgress | undefined {
	const {list} = state.setup;
	if (!list) return undefined;
	const hidden = listedOn(state);
	const come = new Set(state.rounds.flatMap(({board}) => listedOn(state, board)));
	const findersOf = (wanted: string) =>
		currentRound(state).turns.filter(({found}) => found.some(({word}) => word === wanted)).length;
	return {
		hidden: hidden.length,
		left: hidden.filter(({word}) => word.length >= minLength && !had.includes(word)).length,
		toCome: list.length - come.size,
		words: isOver ? hidden.map(given => ({...given, finders: findersOf(given.word)})) : undefined,
	};
}
