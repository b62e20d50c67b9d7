import {BLANK, type Board, type Size, spell} from '../board/board.ts';
import {shake, type TileSource} from '../board/deal.ts';
import type {Random} from '../random.ts';
import {entryOf, isCommon, type Lexicon} from '../words/lexicon.ts';
import {standardMinLength} from './scoring.ts';
import {walkWords} from './walk.ts';

export const DENSITIES = ['any', 'low', 'medium', 'high'] as const;
export type Density = (typeof DENSITIES)[number];
export type Band = {fewest: number; most: number; longWord: number};

// The larger sizes' bands lie at about the same percentiles of honest shakes as those of 4×4.
// Seeds and daily boards depend on everything in this file, so none of it may change.
const COMMON_WORDS = {
	4: {low: [25, 39], medium: [45, 69], high: [90, 140]},
	5: {low: [50, 74], medium: [80, 124], high: [155, 240]},
	6: {low: [80, 114], medium: [120, 169], high: [205, 300]},
} as const;

const MAX_SHAKES = 4000;

export function bandFor(size: Size, density: Exclude<Density, 'any'>): Band {
	const [fewest, most] = COMMON_WORDS[size][density];
	return {fewest, most, longWord: density === 'low' ? 6 : 7};
}

function survey(board: Board, nodes: Int32Array, counts: (flags: number) => boolean) {
	const words = new Set<number>();
	const inWord = board.tiles.map(tile => tile === BLANK);
	let longest = 0;
	walkWords(board, nodes, standardMinLength(board.tiles.length), (node, path) => {
		if (!counts(nodes[node]!)) return;
		words.add(node);
		for (const cell of path) inWord[cell] = true;
		// A tile has two letters at most, so a short path cannot be the longest.
		if (path.length * 2 > longest) longest = Math.max(longest, spell(board, path).length);
	});
	return {count: words.size, longest, everyTileUsed: !inWord.includes(false)};
}

function isFair(board: Board, {nodes, custom}: Lexicon, band: Band): boolean {
	let found = survey(board, nodes, flags => isCommon(entryOf(flags)));
	if (custom && found.count === 0) found = survey(board, nodes, flags => !entryOf(flags).withheld);
	return (
		found.count >= band.fewest && found.count <= band.most && found.longest >= band.longWord && found.everyTileUsed
	);
}

/** Shakes until the board's common words are inside the band, or gives up. */
export function shakeFair(source: TileSource, size: Size, random: Random, lexicon: Lexicon, band: Band) {
	for (let shakes = 0; shakes < MAX_SHAKES; shakes++) {
		const board = shake(source, size, random);
		if (isFair(board, lexicon, band)) return board;
	}
	return undefined;
}
