import {BLANK, type Board, type Path, type Shape, type Tile, tilesOf} from '../board/board.ts';
import {cached} from '../cache.ts';
import {isNonEmpty} from '../lists.ts';
import {best, range} from '../numbers.ts';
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
	/** Spreads the words over at least so many boards, if there are as many words. */
	fewestBoards?: number;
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

/** How many moves of a word may fail before the spreading stops. */
const FAILED_MOVES = 40;

/** Shares words out among as few boards as a bounded search finds, and then as evenly. */
export function shareOut(
	words: readonly string[],
	{shape, qu, random, unwantedPath, ...wanted}: Packing,
	effort = 1,
): Layout[] {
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

	/** Moves words from fuller boards to emptier ones. Where one will not fit, it tries again with another given in return. */
	function spread(begun: readonly Layout[]): Layout[] {
		const all = [...begun];
		for (let failures = 0; failures < FAILED_MOVES; ) {
			const poor = best(shuffle(random, all), ({words}) => -words.length)!;
			const [rich] = shuffle(
				random,
				all.filter(({words}) => words.length > poor.words.length + 1),
			);
			if (!rich) break;
			const returned = shuffle(random, poor.words).slice(0, failures % 3 === 2 ? 1 : 0);
			const kept = poor.words.filter(word => !returned.includes(word));
			const ease = (word: string) => 3 * random() - fewestTiles(tilesIn([...kept, word]));
			const ranked = rich.words
				.map(word => ({word, ease: ease(word)}))
				.sort((a, b) => b.ease - a.ease)
				.map(({word}) => word);
			const [moved, left] = [ranked.slice(0, 1 + returned.length), ranked.slice(1 + returned.length)];
			const pathsOf = (layout: Layout, some: readonly string[]) =>
				some.map(word => layout.paths[layout.words.indexOf(word)]!);
			const redone = (layout: Layout, some: string[], added: string[]) =>
				fewestTiles(tilesIn([...some, ...added])) <= room && layOut([...some, ...added], pathsOf(layout, some));
			const richer = redone(poor, kept, moved);
			const poorer = richer && redone(rich, left, returned);
			if (richer && poorer) [all[all.indexOf(poor)], all[all.indexOf(rich)]] = [richer, poorer];
			else failures++;
		}
		return all.filter(({words}) => words.length > 0);
	}

	const weightOf = (layout: Layout) => layout.words.join('').length;
	const fewestBoards = Math.max(
		Math.ceil(fewestTiles(tilesIn(words)) / room),
		Math.min(wanted.fewestBoards ?? 1, words.length),
	);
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
	const empty = (): Layout => ({board: {...shape, tiles: Array<Tile>(room).fill(BLANK)}, paths: [], words: []});
	const spare = Math.min(wanted.fewestBoards ?? 1, words.length) - layouts.length;
	return spread([...layouts, ...range(Math.max(0, spare)).map(empty)]);
}
