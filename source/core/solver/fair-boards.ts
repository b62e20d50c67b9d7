import {BLANK, type Board, type Size, spell} from '../board/board.ts';
import {shake, type TileSource} from '../board/deal.ts';
import type {Random} from '../random.ts';
import type {Band, Kit} from '../words/language.ts';
import {type Entry, entryOf, isCommon, type Lexicon} from '../words/lexicon.ts';
import {standardMinLength} from './scoring.ts';
import {identityOf, walkWords} from './walk.ts';

export const DENSITIES = ['any', 'low', 'medium', 'high'] as const;
export type Density = (typeof DENSITIES)[number];

// The larger sizes' bands lie at about the same percentiles of honest shakes as those of 4×4.
// Seeds and daily boards depend on everything in this file, so none of it may change.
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
		if (!counts(entryOf(lexicon.nodes[node]!))) return;
		words.add(identityOf(lexicon, board, node, path));
		for (const cell of path) inWord[cell] = true;
		// A tile has two letters at most, so a short path cannot be the longest.
		if (path.length * 2 > longest) longest = Math.max(longest, spell(board, path).length);
	});
	return {count: words.size, longest, spareTiles: inWord.filter(used => !used).length};
}

export const isInBand = ({count, longest, spareTiles}: Survey, band: Band) =>
	count >= band.fewest && count <= band.most && longest >= band.longWord && spareTiles <= (band.spareTiles ?? 0);

/** Where a player's own list has no common word on a board, all its words count. */
function surveyCommon(board: Board, lexicon: Lexicon, minLength?: number): Survey {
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

// The puzzle of a seed or a date depends on everything in this file, so none of it may change.

const BANDS: Record<Size, Band> = {
	4: {fewest: 20, most: 45, longWord: 7},
	5: {fewest: 40, most: 75, longWord: 8},
	6: {fewest: 60, most: 115, longWord: 8},
};
const MAX_PUZZLE_SHAKES = 3000;

/** Zero inside the band. An idle tile or the lack of a long word weighs as much as several words too many. */
const distance = ({count, longest, spareTiles}: Survey, {fewest, most, longWord}: Band) =>
	Math.max(0, fewest - count, count - most) + 5 * (spareTiles + Math.max(0, longWord - longest));

/** A board that can be finished. Under rules that no shake meets, such as a long shortest word, it is the nearest. */
export function shakePuzzle(
	source: TileSource,
	size: Size,
	minLength: number,
	random: Random,
	lexicon: Lexicon,
): Board {
	let nearest: {board: Board; distance: number} | undefined;
	for (let shakes = 0; shakes < MAX_PUZZLE_SHAKES && nearest?.distance !== 0; shakes++) {
		const board = shake(source, size, random, lexicon.kit);
		const away = distance(surveyCommon(board, lexicon, minLength), BANDS[size]);
		if (!nearest || away < nearest.distance) nearest = {board, distance: away};
	}
	return nearest!.board;
}
