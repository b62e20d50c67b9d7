import {type Board, type Path, type Shape, type Tile, tilesOf} from '../board/board.ts';
import {cached} from '../cache.ts';
import {isNonEmpty} from '../lists.ts';
import {best} from '../numbers.ts';
import {type Random, shuffle} from '../random.ts';
import {type Routes, route} from './route.ts';

/** Some of the words, on a board that is blank elsewhere. */
type Layout = Routes & {words: string[]};

// The work is counted in paths and not in time, so that a seed gives the same boards on any machine.
const PATHS_PER_WORD = 30;
const PATHS_PER_CHECK = 10;
const FAILURES_PER_BOARD = 5;
/** The budget of the search for fewer boards, in paths tried times cells on the board. */
const WORK = 480_000;

type Packing = {
	shape: Shape;
	qu: boolean;
	random: Random;
	unwantedPath(board: Board, words: readonly string[]): Path | undefined;
};

/** A lower bound on the cells that some words need: of each tile, the most that any one word has. */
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
export function shareOut(words: readonly string[], {shape, qu, random, unwantedPath}: Packing, effort = 1): Layout[] {
	const room = shape.rows * shape.columns;
	const spelled = new Map<string, Tile[]>();
	const tilesIn = (some: readonly string[]) => some.map(word => cached(spelled, word, () => tilesOf(word, qu)));
	let work = 0;

	function layOut(some: string[], begun: readonly Path[], check = unwantedPath): Layout | undefined {
		const maxTries = PATHS_PER_WORD * some.length;
		function checked(board: Board): Path | undefined {
			work += PATHS_PER_CHECK * room;
			return check(board, some);
		}
		const {routes, tried} = route(tilesIn(some), begun, {shape, random, maxTries, unwantedPath: checked});
		work += (tried + some.length) * room;
		return routes && {...routes, words: some};
	}

	/** Fills one board: first a longest word, then those that need the fewest new tiles for their length. */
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

	/** Fills up to `most` boards, and gives the words that are then left over. */
	function fillBoards(some: readonly string[], most: number) {
		const layouts: Layout[] = [];
		let left = some;
		while (left.length > 0 && layouts.length < most) {
			const layout = fillBoard(left);
			layouts.push(layout);
			left = left.filter(word => !layout.words.includes(word));
		}
		return {layouts, left};
	}

	const weightOf = (layout: Layout) => layout.words.join('').length;
	const fewestBoards = Math.ceil(fewestTiles(tilesIn(words)) / room);
	let {layouts} = fillBoards(words, Infinity);
	// Larger boards get a smaller budget: they take longer to fill, and moving a word seldom saves one.
	const budget = work + (effort * WORK * 16) / room;
	// The emptiest board's words are shared out again with those of others, until it has none left.
	while (isNonEmpty(layouts) && layouts.length > fewestBoards && work < budget) {
		const emptiest: Layout = best(layouts, layout => -weightOf(layout));
		const others = shuffle(random, layouts.toSpliced(layouts.indexOf(emptiest), 1));
		const redone = [emptiest, ...others.splice(0, random() < 0.5 ? 1 : 2)];
		const theirWords = redone.flatMap(layout => layout.words);
		const {layouts: fresh, left} = fillBoards(theirWords, redone.length);
		const isNoWorse = fresh.length < redone.length || fresh.some(layout => weightOf(layout) <= weightOf(emptiest));
		if (left.length === 0 && isNoWorse) layouts = [...others, ...fresh];
	}
	return layouts;
}
