import {MAX_SIDE, neighboursOf, type Path, type Shape} from '../board/board.ts';
import {range} from '../numbers.ts';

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
export function cheapestPath(costs: Float64Array, length: number, shape: Shape): Path {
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
