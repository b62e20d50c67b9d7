import type {Board, Size} from '../board/board.ts';
import {shake, type TileSource} from '../board/deal.ts';
import type {Random} from '../random.ts';
import type {Band} from '../words/kit.ts';
import type {Lexicon} from '../words/lexicon.ts';
import {type Survey, surveyCommon} from './density.ts';

// The puzzle of a seed or a date depends on everything in this file, so none of it may change.

const BANDS: Record<Size, Band> = {
	4: {fewest: 20, most: 45, longWord: 7},
	5: {fewest: 40, most: 75, longWord: 8},
	6: {fewest: 60, most: 115, longWord: 8},
};
const MAX_SHAKES = 3000;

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
	for (let shakes = 0; shakes < MAX_SHAKES && nearest?.distance !== 0; shakes++) {
		const board = shake(source, size, random, lexicon.kit);
		const away = distance(surveyCommon(board, lexicon, minLength), BANDS[size]);
		if (!nearest || away < nearest.distance) nearest = {board, distance: away};
	}
	return nearest!.board;
}
