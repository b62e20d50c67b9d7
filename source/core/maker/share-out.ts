import {type Board, type Path, type Shape, type Tile, tilesOf} from '../board/board.ts';
import {best} from '../numbers.ts';
import {type Random, shuffle} from '../random.ts';
import {type Routes, route} from './route.ts';

/** Some of the words, on a board that is blank elsewhere. */
type Layout = Routes & {words: string[]};

// The work is counted in paths and not in time, so that a seed gives the same boards on any machine.
const PATHS_PER_WORD = 30;
const PATHS_PER_CHECK = 10;
const FAILURES_PER_BOARD = 5;
/** Paths times cells. */
const WORK = 480_000;

type Packing = {
	shape: Shape;
	qu: boolean;
	random: Random;
	objection(board: Board, words: readonly string[]): Path | undefined;
};

/** No layout has fewer tiles than the most of each that any one word needs. */
function fewestTiles(words: readonly (readonly Tile[])[]): number {
	const needed = new Set<string>();
	for (const tiles of words) {
		const seen = new Map<Tile, number>();
		for (const tile of tiles) {
			seen.set(tile, (seen.get(tile) ?? 0) + 1);
			needed.add(tile + seen.get(tile));
		}
	}
	return needed.size;
}

/** Shares words out among as few boards as a bounded search finds. */
export function shareOut(words: readonly string[], {shape, qu, random, objection}: Packing, effort = 1): Layout[] {
	const room = shape.rows * shape.columns;
	const spelled = new Map(words.map(word => [word, tilesOf(word, qu)]));
	const tilesIn = (some: readonly string[]) => some.map(word => spelled.get(word)!);
	let work = 0;

	function layOut(some: string[], begun: readonly Path[], objects = objection): Layout | undefined {
		const patience = PATHS_PER_WORD * some.length;
		function checked(board: Board): Path | undefined {
			work += PATHS_PER_CHECK * room;
			return objects(board, some);
		}
		const {routes, tried} = route(tilesIn(some), begun, {shape, random, patience, objection: checked});
		work += (tried + some.length) * room;
		return routes && {...routes, words: some};
	}

	/** It begins with a long word, and goes on to those that need the fewest new tiles for their length. */
	function fillBoard(left: readonly string[]): Layout {
		const first = [best(shuffle(random, left), ({length}) => length)!];
		let layout = layOut(first, []) ?? layOut(first, [], () => undefined)!;
		const refused = new Set<string>();
		while (refused.size < FAILURES_PER_BOARD) {
			const candidates = left
				.filter(word => !layout.words.includes(word) && !refused.has(word))
				.map(word => ({word, needs: fewestTiles(tilesIn([...layout.words, word]))}))
				.filter(({needs}) => needs <= room)
				.map(({word, needs}) => ({word, fit: 0.6 * word.length - needs + 1.5 * random()}));
			const next = best(candidates, ({fit}) => fit)?.word;
			if (next === undefined) break;
			const fuller = layOut([...layout.words, next], layout.paths);
			if (fuller) layout = fuller;
			else refused.add(next);
		}
		return layout;
	}

	function fillBoards(some: readonly string[], most: number): Layout[] | undefined {
		const layouts: Layout[] = [];
		for (let left = some; left.length > 0; left = left.filter(word => !layouts.at(-1)!.words.includes(word))) {
			if (layouts.length === most) return undefined;
			layouts.push(fillBoard(left));
		}
		return layouts;
	}

	const weightOf = (layout: Layout) => layout.words.join('').length;
	const lightest = (layouts: readonly Layout[]) => best(layouts, layout => -weightOf(layout))!;
	const fewestBoards = Math.ceil(fewestTiles(tilesIn(words)) / room);
	let layouts = fillBoards(words, Infinity)!;
	// On larger boards a word more or less seldom saves one, and filling them takes longer.
	const budget = work + (effort * WORK * 16) / room;
	// The emptiest board's words are shared out again with those of others, until it has none left.
	while (layouts.length > fewestBoards && work < budget) {
		const emptiest = lightest(layouts);
		const others = shuffle(
			random,
			layouts.filter(layout => layout !== emptiest),
		);
		const redone = [emptiest, ...others.splice(0, random() < 0.5 ? 1 : 2)];
		const fresh = fillBoards(
			redone.flatMap(layout => layout.words),
			redone.length,
		);
		if (fresh && (fresh.length < redone.length || weightOf(lightest(fresh)) <= weightOf(emptiest)))
			layouts = [...others, ...fresh];
	}
	return layouts;
}
