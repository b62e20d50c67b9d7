// Deals boards whose words suit a density or a puzzle. Seeds and daily boards depend on all of it: change no result.

import {BLANK, type Board, type Size, spell} from '../board/board.ts';
import {shake, type TileSource} from '../board/deal.ts';
import {best} from '../numbers.ts';
import type {Random} from '../random.ts';
import type {Band, Kit} from '../words/language.ts';
import {type Entry, entryAt, isCommon, type Lexicon} from '../words/lexicon.ts';
import {standardMinLength} from './scoring.ts';
import {identityOf, walkWords} from './walk.ts';

export const DENSITIES = ['any', 'low', 'medium', 'high'] as const;
export type Density = (typeof DENSITIES)[number];

// How many common words an English board has, by size and density. Each size has about the same percentiles.
const COMMON_WORDS = {
	4: {low: [25, 39], medium: [45, 69], high: [90, 140]},
	5: {low: [50, 74], medium: [80, 124], high: [155, 240]},
	6: {low: [80, 114], medium: [120, 169], high: [205, 300]},
} as const;

const MAX_SHAKES = 4000;

export function bandFor(size: Size, density: Exclude<Density, 'any'>, kit?: Kit): Band {
	if (kit) return kit.bands[size]![density];
	const [fewest, most] = COMMON_WORDS[size][density];
	return {fewest, most, longWord: density === 'low' ? 6 : 7};
}

export type Survey = {count: number; longest: number; spareTiles: number};

/** Measures a board by the words that `counts` accepts: how many, the longest, and how many tiles none of them uses. */
export function survey(
	board: Board,
	lexicon: Lexicon,
	counts: (entry: Entry) => boolean = isCommon,
	minLength = standardMinLength(board.tiles.length),
): Survey {
	const words = new Set<number | string>();
	const inWord = board.tiles.map(tile => tile === BLANK);
	let longest = 0;
	walkWords(board, lexicon, minLength, (node, path) => {
		if (!counts(entryAt(lexicon, node))) return;
		words.add(identityOf(lexicon, board, node, path));
		for (const cell of path) inWord[cell] = true;
		// A tile has two letters at most, so a short path cannot be the longest.
		if (path.length * 2 > longest) longest = Math.max(longest, spell(board, path).length);
	});
	return {count: words.size, longest, spareTiles: inWord.filter(used => !used).length};
}

export const isInBand = ({count, longest, spareTiles}: Survey, band: Band) =>
	count >= band.fewest && count <= band.most && longest >= band.longWord && spareTiles <= (band.spareTiles ?? 0);

/** Surveys the common words. If a player's own list has none on the board, all its words count. */
export function surveyCommon(board: Board, lexicon: Lexicon, minLength?: number): Survey {
	const found = survey(board, lexicon, isCommon, minLength);
	return lexicon.custom && found.count === 0 ? survey(board, lexicon, ({withheld}) => !withheld, minLength) : found;
}

/** Shakes until the board's common words are inside the band, or gives up. */
export function shakeFair(source: TileSource, size: Size, random: Random, lexicon: Lexicon, band: Band) {
	for (let shakes = 0; shakes < MAX_SHAKES; shakes++) {
		const board = shake(source, size, random, lexicon.kit);
		if (isInBand(surveyCommon(board, lexicon), band)) return board;
	}
	return undefined;
}

const PUZZLE_BANDS: Record<Size, Band> = {
	4: {fewest: 20, most: 45, longWord: 7},
	5: {fewest: 40, most: 75, longWord: 8},
	6: {fewest: 60, most: 115, longWord: 8},
};
const MAX_PUZZLE_SHAKES = 3000;

/** How far a board is from a band. Each unused tile, and each letter that its longest word lacks, counts as 5 words. */
const distance = ({count, longest, spareTiles}: Survey, {fewest, most, longWord}: Band) =>
	Math.max(0, fewest - count, count - most) + 5 * (spareTiles + Math.max(0, longWord - longest));

/** Shakes until a board suits a puzzle. If none does, as with a long shortest word, it gives the nearest. */
export function shakePuzzle(
	source: TileSource,
	size: Size,
	minLength: number,
	random: Random,
	lexicon: Lexicon,
): Board {
	function attempt() {
		const board = shake(source, size, random, lexicon.kit);
		return {board, away: distance(surveyCommon(board, lexicon, minLength), PUZZLE_BANDS[size])};
	}
	let nearest = attempt();
	for (let shakes = 1; shakes < MAX_PUZZLE_SHAKES && nearest.away > 0; shakes++)
		nearest = best([nearest, attempt()], ({away}) => -away);
	return nearest.board;
}
