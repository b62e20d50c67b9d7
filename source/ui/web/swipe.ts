// Turns the movement of a finger into presses and drags on tiles.

import type {DraftAction} from '../../client/draft.ts';
import {columnOf, rowOf, type Shape} from '../../core/board/board.ts';
import {range} from '../../core/numbers.ts';

/** A place on the board, in tiles from its top left corner. */
export type Point = {x: number; y: number};

/** The board as it is turned: `cells[place]` is the cell that is shown at each place. */
export type Grid = Shape & {cells: readonly number[]};

/** A swipe takes a tile only this near its centre, so that a diagonal passes between the two tiles beside it. */
const REACH = 0.42;
/** A touch that moves less than this is a tap. */
const TAP_TRAVEL = 0.3;
/** A fast finger is reported only now and then, so the line between reports is looked at in steps of this length. */
const STEP = 0.1;

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export const centreOf = (shape: Shape, place: number): Point => ({
	x: columnOf(shape, place) + 0.5,
	y: rowOf(shape, place) + 0.5,
});

function cellUnder({rows, columns, cells}: Grid, {x, y}: Point): number | undefined {
	return x >= 0 && x < columns && y >= 0 && y < rows ? cells[Math.floor(y) * columns + Math.floor(x)] : undefined;
}

const isNearCentre = (point: Point) =>
	distance(point, {x: Math.floor(point.x) + 0.5, y: Math.floor(point.y) + 0.5}) <= REACH;

/** One touch, from landing to lifting. */
export class Swipe {
	/** Whether it has reached a second tile. */
	hasBegun = false;
	readonly #grid: Grid;
	readonly #origin: Point;
	readonly #first: number | undefined;
	#point: Point;
	#cell: number | undefined;

	constructor(grid: Grid, origin: Point) {
		this.#grid = grid;
		this.#origin = origin;
		this.#point = origin;
		this.#first = cellUnder(grid, origin);
		this.#cell = this.#first;
	}

	/** The first touch counts anywhere in its cell. */
	land(): DraftAction[] {
		return this.#first === undefined ? [] : [{type: 'press', cell: this.#first}];
	}

	moveTo(to: Point): DraftAction[] {
		const from = this.#point;
		this.#point = to;
		const steps = Math.ceil(distance(from, to) / STEP);
		return range(steps).flatMap(step => {
			const share = (step + 1) / steps;
			return this.#pass({x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share});
		});
	}

	#pass(point: Point): DraftAction[] {
		const cell = cellUnder(this.#grid, point);
		const isTap = !this.hasBegun && distance(this.#origin, point) < TAP_TRAVEL;
		if (cell === undefined || cell === this.#cell || isTap || !isNearCentre(point)) return [];
		// A swipe is a whole word, so it does not go on from tiles that were tapped before it.
		const start: DraftAction[] = this.hasBegun ? [] : [{type: 'type', text: ''}, ...this.land()];
		[this.hasBegun, this.#cell] = [true, cell];
		return [...start, {type: 'drag', cell}];
	}
}
