// Searches for the highest-scoring board of a shape. It keeps a pool of hilltops, boards that no one change improves,
// and climbs again from boards made of parts of two of them.

import {
	type Board,
	columnOf,
	type Path,
	rotate,
	rowOf,
	type Shape,
	squareBoard,
	type Tile,
	tileAt,
} from '../board/board.ts';
import {cached} from '../cache.ts';
import {range} from '../numbers.ts';
import {pick, type Random, seededRandom} from '../random.ts';
import {bareQFor, type WordRules} from '../solver/scoring.ts';
import {type BoardScore, createScorer, solve} from '../solver/solve.ts';
import type {Lexicon} from '../words/lexicon.ts';

export type Candidate = BoardScore & {board: Board};
export type Search = {shape: Shape; rules: WordRules; seed: string};

const POOL_SIZE = 16;
/** A pool whose best board has stood for so many climbs is begun again. */
const PATIENCE = 80;
/** How many boards a climb tries before it sets out from the best. */
const STARTS = 100;
/** How many boards a climb keeps changing. A hilltop among the pool's first few gets a second, wide climb. */
const WIDTH = {usual: 5, wide: 100};
const FIRST_FEW = 3;
/** How often the second parent is a random board. */
const SHARE_OF_STRANGERS = 0.2;
/** Boards with these shares of tiles in common: are rivals for one place in the pool; would climb to the same top. */
const LIKENESS = {rivals: 0.7, twins: 0.85};
/** Each time a change is skipped it is judged this much more kindly, since the board around it moves on. */
const FORGIVENESS = 0.002;

/** A bag to draw from, with each tile about as often as this lexicon's longer words use it on random boards. */
function usualTiles(rules: WordRules, lexicon: Lexicon, random: Random): Tile[] {
	const {scoring, language} = rules;
	const tiles = [...language.letters].map(letter => (letter === 'q' ? bareQFor(scoring, language) : letter));
	const randomTile = () => pick(random, tiles);
	const used = range(300).flatMap(() => {
		const board = squareBoard(5, range(25).map(randomTile));
		return solve(board, lexicon, {...rules, minLength: 3})
			.filter(({word}) => word.length > 4)
			.flatMap(({path}) => path.map(cell => tileAt(board, cell)));
	});
	return [...tiles, ...used];
}

/** The turns and mirror images that keep a shape, each as the cell that every place takes its tile from. */
function symmetriesOf(shape: Shape): Path[] {
	const mirrored = (cell: number) => cell + shape.columns - 1 - 2 * columnOf(shape, cell);
	return range(4)
		.map(quarters => rotate(shape, quarters))
		.filter(({rows}) => rows === shape.rows)
		.flatMap(({cells}) => [cells, cells.map(mirrored)]);
}

/** The share of tiles that two boards have in the same places, when one is turned or mirrored to suit the other. */
const likeness = (a: Board, b: Board, symmetries: readonly Path[]) =>
	Math.max(...symmetries.map(cells => cells.filter((cell, place) => a.tiles[cell] === b.tiles[place]).length)) /
	a.tiles.length;

const topOf = (candidates: readonly Candidate[], count: number) =>
	candidates.toSorted((a, b) => b.score - a.score).slice(0, count);

/** Calls back with every change of one tile, and every swap of two. A change has the same name on any board. */
function eachChange(board: Board, alphabet: readonly Tile[], visit: (name: string, make: () => Tile[]) => void): void {
	for (const [cell, tile] of board.tiles.entries()) {
		for (const other of alphabet) if (other !== tile) visit(cell + tile + other, () => board.tiles.with(cell, other));
		for (const [earlier, other] of board.tiles.slice(0, cell).entries())
			if (other !== tile) visit(cell + tile + earlier + other, () => board.tiles.with(cell, other).with(earlier, tile));
	}
}

type Climb = {alphabet: readonly Tile[]; symmetries: readonly Path[]; scoreBoard(board: Board): BoardScore};

/**
 * Climbs to a hilltop, by trying every change to each of the best `width` boards so far, with mirror images counted
 * once. Most changes ruin any board, so one is not scored if what it last did would leave it below them all.
 */
function climb(starts: readonly Board[], width: number, {alphabet, symmetries, scoreBoard}: Climb): Candidate {
	const scores = new Map<string, BoardScore>();
	const effects = new Map<string, number>();
	const changed = new Set<Candidate>();
	let climbers: Candidate[] = [];

	function tryBoard(board: Board): number {
		const {score, count} = cached(scores, board.tiles.join(''), () => scoreBoard(board));
		const isSame = (climber: Candidate) => climber.score === score && likeness(climber.board, board, symmetries) === 1;
		if (score > (climbers[width - 1]?.score ?? -1) && !climbers.some(isSame))
			climbers = topOf([...climbers, {board, score, count}], width);
		return score;
	}

	starts.forEach(tryBoard);
	for (let next = climbers[0]; next; next = climbers.find(climber => !changed.has(climber))) {
		const {board, score} = next;
		changed.add(next);
		eachChange(board, alphabet, (name, make) => {
			const effect = effects.get(name) ?? Infinity;
			const isHopeless = effect * score < climbers.at(-1)!.score;
			effects.set(name, isHopeless ? effect + FORGIVENESS : tryBoard({...board, tiles: make()}) / (score || 1));
		});
	}
	return climbers[0]!;
}

/** A board with the tiles of one on one side of a random line near the middle, and those of another on the other. */
function crossed(a: Board, b: Board, random: Random): Board {
	const [angle, offset] = [2 * Math.PI * random(), random() - 0.5];
	const sideOf = (cell: number) =>
		(columnOf(a, cell) - (a.columns - 1) / 2) * Math.cos(angle) + (rowOf(a, cell) - (a.rows - 1) / 2) * Math.sin(angle);
	return {...a, tiles: a.tiles.map((tile, cell) => (sideOf(cell) < offset ? tile : tileAt(b, cell)))};
}

/** Searches for ever, and gives each board that beats all before it. */
export function* betterBoards({shape, rules, seed}: Search, lexicon: Lexicon): Generator<Candidate, never> {
	const random = seededRandom(seed, 'best');
	const scoreBoard = createScorer(lexicon, rules);
	const usual = usualTiles(rules, lexicon, random);
	const symmetries = symmetriesOf(shape);
	let pool: Candidate[] = [];

	const randomBoard = (): Board => ({
		...shape,
		tiles: range(shape.rows * shape.columns).map(() => pick(random, usual)),
	});
	const isLike = (board: Board, share: number) => (other: Candidate) =>
		likeness(other.board, board, symmetries) >= share;

	function parent(): Board {
		const {board} = pick(random, pool);
		return {...shape, tiles: pick(random, symmetries).map(cell => tileAt(board, cell))};
	}

	function children(): Board[] {
		const [first, mate] = [parent(), random() < SHARE_OF_STRANGERS ? randomBoard : parent];
		const boards = range(STARTS).map(() => crossed(first, mate(), random));
		return [...boards.filter(board => !pool.some(isLike(board, LIKENESS.twins))), randomBoard()];
	}

	function nextHilltop(): Candidate {
		const isFull = pool.length === POOL_SIZE;
		const starts = isFull ? children() : range(STARTS).map(randomBoard);
		// Rare letters are seldom worth trying, so a climb has only those of a few boards.
		const alphabet = [
			...new Set([randomBoard(), ...(isFull ? [parent(), parent()] : [randomBoard()])].flatMap(({tiles}) => tiles)),
		];
		const found = climb(starts, WIDTH.usual, {alphabet, symmetries, scoreBoard});
		const isPromising = isFull && found.score > pool[FIRST_FEW - 1]!.score && !pool.some(isLike(found.board, 1));
		return isPromising ? climb([found.board], WIDTH.wide, {alphabet, symmetries, scoreBoard}) : found;
	}

	for (let record = -1, stale = 0; ; stale++) {
		if (stale > PATIENCE) pool = [];
		const hilltop = nextHilltop();
		if (hilltop.score > (pool[0]?.score ?? -1)) stale = 0;
		const rivals = pool.filter(isLike(hilltop.board, LIKENESS.rivals));
		if (rivals.every(({score}) => score < hilltop.score))
			pool = topOf([...pool.filter(other => !rivals.includes(other)), hilltop], POOL_SIZE);
		if (hilltop.score <= record) continue;
		record = hilltop.score;
		yield hilltop;
	}
}
