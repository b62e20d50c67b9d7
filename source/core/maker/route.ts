// Lays several words on one board by negotiated-congestion routing. Each word in turn takes its cheapest path, given
// the others'. Two may claim a cell for different tiles, but such a clash costs more each round until one gives way.

import {BLANK, type Board, MAX_SIDE, neighboursOf, type Path, type Shape, type Tile, tileAt} from '../board/board.ts';
import {range} from '../numbers.ts';
import {pick, type Random} from '../random.ts';

const MAX_STEPS = 300;
const MOST_CELLS = MAX_SIDE ** 2;

/** A lower bound, by step and then by cell, on the cost of the rest of a path. It ignores that no cell may repeat. */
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

/** The fallback path, back and forth along the rows, which holds any word that fits the board. */
const snake = ({columns}: Shape, length: number): Path =>
	range(length).map(step => (Math.floor(step / columns) % 2 === 0 ? step : step + columns - 1 - 2 * (step % columns)));

/** The cheapest path that a capped branch-and-bound search finds. `costs` is by step and then by cell. */
function cheapestPath(costs: Float64Array, length: number, shape: Shape): Path {
	const neighbours = neighboursOf(shape);
	const path: number[] = [];
	let cheapest: {path?: Path; cost: number} = {cost: Infinity};
	let steps = 0;

	/** Tries the cells from the most promising on. */
	function extend(cells: Path, spent: number): void {
		const row = path.length * neighbours.length;
		for (let tried = -Infinity; steps++ < MAX_STEPS; ) {
			let [next, bound] = [-1, cheapest.cost - spent];
			for (let index = 0; index < cells.length; index++) {
				const each = toEnd[row + cells[index]!]!;
				if (each <= tried || each >= bound || path.includes(cells[index]!)) continue;
				next = cells[index]!;
				bound = each;
			}
			if (next < 0) return;
			tried = bound;
			if (path.push(next) === length) cheapest = {path: [...path], cost: spent + costs[row + next]!};
			else extend(neighbours[next]!, spent + costs[row + next]!);
			path.pop();
		}
	}

	workOutToEnd(costs, length, neighbours);
	extend([...neighbours.keys()], 0);
	return cheapest.path ?? snake(shape, length);
}

// The costs of putting a tile on a cell. Sharing an equal tile costs 0.
const EMPTY_COST = 1;
const CLASH_COST = 1.5;
/** What each round of a clash adds, for good, to the cost of that tile on that cell. */
const CLASH_PENALTY = 0.06;
const REFUSED_COST = 3;
const NOISE = 1.2;
/** The chance that the next word to move is one in a clash. Otherwise it is any word, which may make room. */
const FOCUS = 0.8;

type Routing = {
	shape: Shape;
	random: Random;
	maxTries: number;
	/** The path of a word that must not be on the board, if there is one. One of its cells is then changed. */
	unwantedPath(board: Board): Path | undefined;
};

/** One word in the search: the table row of each of its tiles, and its path so far. */
type Placement = {rows: number[]; path: Path};

/** The words' paths, and the board that they make, which is blank elsewhere. */
export type Routes = {board: Board; paths: readonly Path[]};

/** Finds a path for every word, or gives up. The first words start from `begun`, and `tried` measures the work done. */
export function route(
	words: readonly (readonly Tile[])[],
	begun: readonly Path[],
	{shape, random, maxTries, unwantedPath}: Routing,
): {routes?: Routes; tried: number} {
	const size = shape.rows * shape.columns;
	const tiles = [...new Set(words.flat())];
	// `claims` and `penalties` have a row for each tile, with an entry for each cell.
	const rowOf = (tile: Tile) => size * tiles.indexOf(tile);
	const [claims, penalties] = [new Int32Array(size * tiles.length), new Float64Array(size * tiles.length)];
	const allClaims = new Int32Array(size);
	const costs = new Float64Array(size * size);
	const placements = words.map((word, index): Placement => ({rows: word.map(rowOf), path: begun[index] ?? []}));

	function claim({rows, path}: Placement, by: 1 | -1): void {
		path.forEach((cell, step) => {
			claims[rows[step]! + cell]! += by;
			allClaims[cell]! += by;
		});
	}

	function reroute(placement: Placement): void {
		const {rows} = placement;
		claim(placement, -1);
		for (let step = 0; step < rows.length; step++) {
			for (let cell = 0, at = rows[step]!; cell < size; cell++, at++) {
				const clashes = allClaims[cell]! - claims[at]!;
				const isShared = claims[at]! > 0 && clashes === 0;
				costs[step * size + cell] =
					(isShared ? 0 : EMPTY_COST) + CLASH_COST * clashes + penalties[at]! + NOISE * random();
			}
		}
		placement.path = cheapestPath(costs, rows.length, shape);
		claim(placement, 1);
	}

	/** Raises the penalty on every tile that is in a clash, and gives the words that have one. */
	function noteClashes(): Placement[] {
		return placements.filter(({rows, path}) => {
			const clashing = path.map((cell, step) => rows[step]! + cell).filter(at => claims[at] !== allClaims[at % size]);
			for (const at of clashing) penalties[at]! += CLASH_PENALTY;
			return clashing.length > 0;
		});
	}

	for (const [index, placement] of placements.entries()) (index < begun.length ? claim : reroute)(placement, 1);
	for (let tried = 1; tried <= maxTries; tried++) {
		let unsettled = noteClashes();
		if (unsettled.length === 0) {
			const tileOn = (cell: number) => tiles.find((_, tile) => claims[size * tile + cell] !== 0) ?? BLANK;
			const board = {...shape, tiles: range(size).map(tileOn)};
			const refused = unwantedPath(board);
			if (!refused) return {routes: {board, paths: placements.map(({path}) => path)}, tried};
			const cell = pick(random, refused);
			penalties[rowOf(tileAt(board, cell)) + cell]! += REFUSED_COST;
			unsettled = placements.filter(({path}) => path.includes(cell));
		}
		reroute(pick(random, random() < FOCUS ? unsettled : placements));
	}
	return {tried: maxTries};
}
