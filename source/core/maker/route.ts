// Lays several words on one board, as wires are laid on a chip. Each word in turn takes its cheapest path, given the
// others'. Two may claim a cell for different tiles, but such a claim gets dearer until one of them gives way.

import {BLANK, type Board, MAX_SIDE, neighboursOf, type Path, type Shape, type Tile} from '../board/board.ts';
import {range} from '../numbers.ts';
import {pick, type Random} from '../random.ts';

const MAX_STEPS = 300;
const MOST_CELLS = MAX_SIDE ** 2;

/** By step and then by cell: the least that the rest of a path can cost from there, if cells could be used twice. */
const toEnd = new Float64Array(MOST_CELLS * MOST_CELLS);

function workOutToEnd(costs: Float64Array, length: number, neighbours: readonly Path[]): void {
	const size = neighbours.length;
	toEnd.set(costs.subarray(0, length * size));
	for (let row = (length - 2) * size; row >= 0; row -= size) {
		for (let cell = 0; cell < size; cell++) {
			const around = neighbours[cell]!;
			let least = Infinity;
			for (let index = 0; index < around.length; index++) least = Math.min(least, toEnd[row + size + around[index]!]!);
			toEnd[row + cell]! += least;
		}
	}
}

/** Back and forth along the rows, which holds any word that is not too long. */
const snake = ({columns}: Shape, length: number): Path =>
	range(length).map(step => (Math.floor(step / columns) % 2 === 0 ? step : step + columns - 1 - 2 * (step % columns)));

/** The cheapest that a bounded search finds. `costs` is by step and then by cell. */
function cheapestPath(costs: Float64Array, length: number, shape: Shape): Path {
	const neighbours = neighboursOf(shape);
	const path: number[] = [];
	let cheapest: {path?: Path; cost: number} = {cost: Infinity};
	let steps = 0;

	/** Tries the cells from the most promising on. */
	function extend(cells: Path, spent: number): void {
		const row = path.length * neighbours.length;
		for (let tried = -Infinity; steps++ < MAX_STEPS; ) {
			let [next, promise] = [-1, cheapest.cost - spent];
			for (let index = 0; index < cells.length; index++) {
				const each = toEnd[row + cells[index]!]!;
				if (each <= tried || each >= promise || path.includes(cells[index]!)) continue;
				next = cells[index]!;
				promise = each;
			}
			if (next < 0) return;
			tried = promise;
			if (path.push(next) === length) cheapest = {path: [...path], cost: spent + costs[row + next]!};
			else extend(neighbours[next]!, spent + costs[row + next]!);
			path.pop();
		}
	}

	workOutToEnd(costs, length, neighbours);
	extend([...neighbours.keys()], 0);
	return cheapest.path ?? snake(shape, length);
}

// Costs, against 0 for sharing a tile.
const EMPTY_COST = 1;
const CLASH_COST = 1.5;
/** What each further round of a clash adds. */
const GRUDGE = 0.06;
const REFUSED_COST = 3;
const NOISE = 1.2;
/** How often the word that moves is one in a clash. Any other may make room. */
const FOCUS = 0.8;

type Routing = {
	shape: Shape;
	random: Random;
	/** How many paths may be tried. */
	patience: number;
	/** Cells that may not all stay as they are, if there are any. */
	objection(board: Board): Path | undefined;
};

/** The words' paths, and the board that they make, which is blank elsewhere. */
export type Routes = {board: Board; paths: readonly Path[]};

/** It goes on from the paths that the first words have. `tried` counts the paths that it took. */
export function route(
	words: readonly (readonly Tile[])[],
	begun: readonly Path[],
	{shape, random, patience, objection}: Routing,
): {routes?: Routes; tried: number} {
	const size = shape.rows * shape.columns;
	const tiles = [...new Set(words.flat())];
	// By tile and then by cell, so that a tile is known by where its row starts.
	const rowsOf = words.map(word => word.map(tile => size * tiles.indexOf(tile)));
	const [claims, grudges] = [new Int32Array(size * tiles.length), new Float64Array(size * tiles.length)];
	const allClaims = new Int32Array(size);
	const costs = new Float64Array(size * size);
	const paths = words.map((_, index) => begun[index] ?? []);

	function claim(index: number, by: 1 | -1): void {
		paths[index]!.forEach((cell, step) => {
			claims[rowsOf[index]![step]! + cell]! += by;
			allClaims[cell]! += by;
		});
	}

	function reroute(index: number): void {
		const rows = rowsOf[index]!;
		claim(index, -1);
		for (let step = 0; step < rows.length; step++) {
			for (let cell = 0, at = rows[step]!; cell < size; cell++, at++) {
				const clashes = allClaims[cell]! - claims[at]!;
				const isShared = claims[at]! > 0 && clashes === 0;
				costs[step * size + cell] =
					(isShared ? 0 : EMPTY_COST) + CLASH_COST * clashes + grudges[at]! + NOISE * random();
			}
		}
		paths[index] = cheapestPath(costs, rows.length, shape);
		claim(index, 1);
	}

	/** Holds each clash against those in it, and says which words they are. */
	function noteClashes(): number[] {
		return range(words.length).filter(index => {
			const clashing = paths[index]!.map((cell, step) => rowsOf[index]![step]! + cell).filter(
				at => claims[at] !== allClaims[at % size],
			);
			for (const at of clashing) grudges[at]! += GRUDGE;
			return clashing.length > 0;
		});
	}

	for (const index of words.keys()) (index < begun.length ? claim : reroute)(index, 1);
	for (let tried = 1; tried <= patience; tried++) {
		let unsettled = noteClashes();
		if (unsettled.length === 0) {
			const board = {
				...shape,
				tiles: range(size).map(cell => tiles.find((_, tile) => claims[size * tile + cell]! > 0) ?? BLANK),
			};
			const refused = objection(board);
			if (!refused) return {routes: {board, paths}, tried};
			const cell = pick(random, refused);
			grudges[size * tiles.indexOf(board.tiles[cell]!) + cell]! += REFUSED_COST;
			unsettled = range(words.length).filter(index => paths[index]!.includes(cell));
		}
		reroute(pick(random, random() < FOCUS ? unsettled : range(words.length)));
	}
	return {tried: patience};
}
