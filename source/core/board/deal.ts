import {range} from '../numbers.ts';
import {pick, type Random, shuffle} from '../random.ts';
import type {Kit} from '../words/kit.ts';
import {ALPHABET} from '../words/letters.ts';
import {type Board, type Size, squareBoard} from './board.ts';
import {BIG_DICE, CLASSIC_DICE, cast, MODERN_DICE, SUPER_BIG_DICE} from './dice.ts';

export const DICE_SETS = ['classic', 'modern'] as const;
export const TILE_SOURCES = [...DICE_SETS, 'letters'] as const;
export type TileSource = (typeof TILE_SOURCES)[number];

/** One honest shake. The larger sizes, and other languages, have one set of dice each. */
export function shake(source: TileSource, size: Size, random: Random, kit?: Pick<Kit, 'letters' | 'dice'>): Board {
	if (source === 'letters') {
		return squareBoard(
			size,
			range(size * size).map(() => pick(random, kit?.letters ?? ALPHABET)),
		);
	}
	const dice = kit
		? cast(kit.dice[size]!)
		: {4: source === 'modern' ? MODERN_DICE : CLASSIC_DICE, 5: BIG_DICE, 6: SUPER_BIG_DICE}[size];
	return squareBoard(
		size,
		shuffle(random, dice).map(die => pick(random, die).toLowerCase()),
	);
}
