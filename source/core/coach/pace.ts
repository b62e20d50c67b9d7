// When and where on the board a round went badly: its pace, and the tiles that it neglected.

import type {Board} from '../board/board.ts';
import {findPathThrough} from '../board/trace.ts';
import {cached} from '../cache.ts';
import {best, range} from '../numbers.ts';
import {isFound, type Review, type Reviewed} from './review.ts';

export type Pace = {
	/** The words found in each equal part of the round. */
	counts: number[];
	secondsEach: number;
	/** The longest time without a word, in seconds from the start. */
	lull: {from: number; to: number};
};

const MOST_PARTS = 6;
const ROUND_FIGURES = [5, 10, 15, 20, 30, 60, 120, 300, 600, 1800, 3600];

/** How a player's finds were spread over a round. Undefined if the words have no times, as on paper. */
export function paceOf({times, seconds}: Pick<Review, 'times' | 'seconds'>): Pace | undefined {
	if (!times.some(time => time > 0)) return undefined;
	const end = Math.max(seconds, ...times);
	const secondsEach = ROUND_FIGURES.find(each => each * MOST_PARTS >= end) ?? 3600 * Math.ceil(end / 3600 / MOST_PARTS);
	const parts = Math.ceil(end / secondsEach);
	const partOf = (time: number) => Math.min(parts - 1, Math.floor(time / secondsEach));
	const gaps = [...times, end].map((to, index) => ({from: times[index - 1] ?? 0, to}));
	const lull = best(gaps, ({from, to}) => to - from)!;
	const counts = range(parts).map(part => times.filter(time => partOf(time) === part).length);
	return {counts, secondsEach, lull};
}

/** How many common words can pass through a cell, and how many of those the player found. */
export type TileUse = {cell: number; found: number; total: number};

const FEWEST_WORDS = 4;
const MOST_TILES = 3;

/** The words that can be spelled through a cell, each with such a path. */
export const wordsThrough = <Word extends Reviewed>(board: Board, words: readonly Word[], cell: number): Word[] =>
	words.flatMap(entry => {
		const path = entry.path.includes(cell) ? entry.path : findPathThrough(board, entry.word, cell);
		return path ? [{...entry, path}] : [];
	});

// The review draws these at every key, and on a rich board they take thousands of traces.
const neglected = new WeakMap<Review, TileUse[]>();

/** The tiles that a player overlooked, the worst first: they found their words at under half their overall rate. */
export const neglectedTiles = (board: Board, review: Review) =>
	cached(neglected, review, () => findNeglected(board, review));

function findNeglected(board: Board, {all, commonFound, commonTotal}: Review): TileUse[] {
	const common = all.filter(entry => entry.common);
	return range(board.tiles.length)
		.map(cell => {
			const words = wordsThrough(board, common, cell);
			return {cell, found: words.filter(isFound).length, total: words.length};
		})
		.filter(({found, total}) => total >= FEWEST_WORDS && 2 * found * commonTotal < total * commonFound)
		.sort((a, b) => b.total - b.found - (a.total - a.found))
		.slice(0, MOST_TILES);
}
