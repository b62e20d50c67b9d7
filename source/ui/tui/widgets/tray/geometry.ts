import {columnOf, type Path, rowOf, type Shape, type Tile} from '../../../../core/board/board.ts';
import {range} from '../../../../core/numbers.ts';
import type {DieState} from '../theme.ts';

export type Extent = {width: number; height: number};

/** In cells: between the dice, and around them all. */
type Spacing = {gapX: number; gapY: number; padX: number; padY: number};

/** A `trimmed` die leaves half of its first and last rows empty. `font` is the scale of a big letter, or 0. */
export type DieSize = Extent & Spacing & {font: number; trimmed?: boolean};

export const SMALLEST_DIE: DieSize = {width: 5, height: 1, gapX: 1, gapY: 1, padX: 0, padY: 0, font: 0};

/** From the largest to the smallest. */
export const DIE_SIZES: readonly DieSize[] = [
	{width: 21, height: 10, gapX: 4, gapY: 1, padX: 2, padY: 1, font: 3},
	{width: 16, height: 7, gapX: 3, gapY: 1, padX: 2, padY: 1, font: 2},
	{width: 11, height: 5, gapX: 3, gapY: 1, padX: 2, padY: 1, font: 1},
	{width: 7, height: 3, gapX: 2, gapY: 1, padX: 1, padY: 0, font: 0},
	{width: 5, height: 3, gapX: 2, gapY: 0, padX: 1, padY: 0, font: 0, trimmed: true},
	SMALLEST_DIE,
];

/** The size of the tray's floor, on which the dice lie. */
export const floorExtent = ({rows, columns}: Shape, {width, height, gapX, gapY, padX, padY}: DieSize): Extent => ({
	width: columns * (width + gapX) - gapX + 2 * padX,
	height: rows * (height + gapY) - gapY + 2 * padY,
});

/** The size of the tray with its border. */
export function trayExtent(shape: Shape, size: DieSize): Extent {
	const {width, height} = floorExtent(shape, size);
	return {width: width + 2, height: height + 2};
}

/** The largest dice whose tray fits, or else the smallest. */
export function dieSizeWithin(shape: Shape, room: Extent): DieSize {
	const fits = ({width, height}: Extent) => width <= room.width && height <= room.height;
	return DIE_SIZES.find(size => fits(trayExtent(shape, size))) ?? SMALLEST_DIE;
}

/** The top left cell of the die at a place, on the floor. */
export const cornerOf = (shape: Shape, size: DieSize, place: number) => ({
	x: size.padX + columnOf(shape, place) * (size.width + size.gapX),
	y: size.padY + rowOf(shape, place) * (size.height + size.gapY),
});

/** The place under a cell of the tray. A drag ignores each die's corners, or diagonals would clip neighbours. */
export function placeAt(shape: Shape, size: DieSize, x: number, y: number, dragging: boolean): number | undefined {
	return range(shape.rows * shape.columns).find(place => {
		const corner = cornerOf(shape, size, place);
		const [left, top] = [x - 1 - corner.x, y - 1 - corner.y];
		if (left < 0 || top < 0 || left >= size.width || top >= size.height) return false;
		return !dragging || Math.abs((2 * left + 1) / size.width - 1) + Math.abs((2 * top + 1) / size.height - 1) <= 0.9;
	});
}

export type Die = {
	/** Letters, a blank, or nothing while it tumbles. */
	tile: Tile | '';
	state: DieState;
	/** Its place in the lit path, from 1. */
	step?: number;
	/** One character for the top right. */
	mark?: string;
	value?: number;
	cursor?: boolean;
	/** Cells by which a shake has moved it sideways. */
	nudge?: number;
};

/** What a tray shows. `dice` and `path` go by place, as the board is turned. `bare` leaves the small letters out. */
export type TrayPicture = {
	shape: Shape;
	size: DieSize;
	dice: readonly Die[];
	path: Path;
	ribbon: DieState;
	bare?: boolean;
};

/** The face of a die that is being shaken. */
export const TUMBLING = '·';
