import {range} from '../numbers.ts';

/** One or two lower-case letters, or `BLANK`. */
export type Tile = string;
export const BLANK = '#';

export type Shape = {readonly rows: number; readonly columns: number};

/** A grid of tiles. A cell is an index into `tiles`, which run row by row. */
export type Board = Shape & {readonly tiles: readonly Tile[]};
export type Path = readonly number[];

export const MIN_SIDE = 3;
export const MAX_SIDE = 6;

export const SIZES = [4, 5, 6] as const;
export type Size = (typeof SIZES)[number];

export const squareBoard = (size: number, tiles: readonly Tile[]): Board => ({rows: size, columns: size, tiles});

export const rowOf = ({columns}: Shape, cell: number) => Math.floor(cell / columns);
export const columnOf = ({columns}: Shape, cell: number) => cell % columns;

export const rowsOf = (board: Board) =>
	range(board.rows).map(row => board.tiles.slice(row * board.columns, (row + 1) * board.columns));

export const tileAt = ({tiles}: Board, cell: number) => tiles[cell]!;

export function spell({tiles}: Board, path: Path): string {
	let word = '';
	for (let step = 0; step < path.length; step++) word += tiles[path[step]!];
	return word;
}

export const touches = (shape: Shape, a: number, b: number) =>
	a !== b && Math.abs(rowOf(shape, a) - rowOf(shape, b)) < 2 && Math.abs(columnOf(shape, a) - columnOf(shape, b)) < 2;

const neighboursByShape: (readonly Path[])[] = [];

/** For each cell, the cells that it touches, in rising order. */
export function neighboursOf(shape: Shape): readonly Path[] {
	const key = shape.rows * (MAX_SIDE + 1) + shape.columns;
	if (!neighboursByShape[key]) {
		const cells = range(shape.rows * shape.columns);
		neighboursByShape[key] = cells.map(a => cells.filter(b => touches(shape, a, b)));
	}
	return neighboursByShape[key];
}

export const neighboursAt = (shape: Shape, cell: number) => neighboursOf(shape)[cell]!;

/** The smallest of `SIZES` whose square holds this shape. */
export const sizeOf = ({rows, columns}: Shape) => Math.max(4, rows, columns) as Size;

/** Turns a grid clockwise by some quarter turns. `cells[place]` is the cell that is then shown at that place. */
export function rotate({rows, columns}: Shape, quarters: number): Shape & {cells: number[]} {
	if (quarters === 0) return {rows, columns, cells: range(rows * columns)};
	const before = rotate({rows, columns}, quarters - 1);
	const upwards = (column: number) => before.cells.filter((_, place) => columnOf(before, place) === column).reverse();
	return {rows: before.columns, columns: before.rows, cells: range(before.columns).flatMap(upwards)};
}

/** Splits a word into the tiles that spell it. `qu` says whether QU is one tile. */
export const tilesOf = (word: string, qu = true): Tile[] => word.match(qu ? /qu|./g : /./g) ?? [];
