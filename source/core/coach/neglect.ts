import type {Board} from '../board/board.ts';
import {findPathThrough} from '../board/trace.ts';
import {range} from '../numbers.ts';
import {isFound, type Review, type Reviewed} from './review.ts';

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

/** The tiles that a player overlooked, the worst first: they found their words at under half their overall rate. */
export function neglectedTiles(board: Board, {all, commonFound, commonTotal}: Review): TileUse[] {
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
