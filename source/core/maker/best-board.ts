// Searches for the highest-scoring board of a shape, by simulated annealing.

import {type Board, type Shape, squareBoard, type Tile, tileAt} from '../board/board.ts';
import {cached} from '../cache.ts';
import {range} from '../numbers.ts';
import {pick, type Random, seededRandom} from '../random.ts';
import {bareQFor, type WordRules} from '../solver/scoring.ts';
import {type BoardScore, createScorer, solve} from '../solver/solve.ts';
import type {Lexicon} from '../words/lexicon.ts';

export type Candidate = BoardScore & {board: Board};

export type Search = {shape: Shape; rules: WordRules; seed: string};

// At 0.05, a board that scores 5% less is accepted about one time in three. Many short runs do best.
const TEMPERATURE = {first: 0.06, last: 0.025};
const STEPS_PER_CELL = 1000;
const SHARE_OF_SWAPS = 0.6;
const MAX_CACHED_SCORES = 200_000;

/** A bag to draw from, with each tile about as often as this lexicon's longer words use it on random boards. */
function usualTiles({rules: {scoring, language}}: Search, lexicon: Lexicon, random: Random): Tile[] {
	const tiles = [...language.letters].map(letter => (letter === 'q' ? bareQFor(scoring, language) : letter));
	const randomTile = () => pick(random, tiles);
	const used = range(300).flatMap(() => {
		const board = squareBoard(5, range(25).map(randomTile));
		return solve(board, lexicon, {minLength: 3, scoring, language})
			.filter(({word}) => word.length > 4)
			.flatMap(({path}) => path.map(cell => tileAt(board, cell)));
	});
	return [...tiles, ...used];
}

/** Anneals one random board after another, for ever, and gives each board that beats all before it. */
export function* betterBoards(search: Search, lexicon: Lexicon): Generator<Candidate, never> {
	const {shape, rules, seed} = search;
	const random = seededRandom(seed, 'best');
	const scoreBoard = createScorer(lexicon, rules);
	const usual = usualTiles(search, lexicon, random);
	const cells = range(shape.rows * shape.columns);
	const steps = STEPS_PER_CELL * cells.length;
	const known = new Map<string, BoardScore>();

	function scoreOf(board: Board): BoardScore {
		if (known.size > MAX_CACHED_SCORES) known.clear();
		return cached(known, board.tiles.join(), () => scoreBoard(board));
	}

	function changed(board: Board): readonly Tile[] {
		const [a, b] = [pick(random, cells), pick(random, cells)];
		if (random() >= SHARE_OF_SWAPS) return board.tiles.with(a, pick(random, usual));
		return board.tiles.with(a, tileAt(board, b)).with(b, tileAt(board, a));
	}

	for (let record = -1; ; ) {
		let current: Candidate = {board: {...shape, tiles: cells.map(() => pick(random, usual))}, score: 0, count: 0};
		for (let step = 0; step < steps; step++) {
			const temperature = TEMPERATURE.first * (TEMPERATURE.last / TEMPERATURE.first) ** (step / steps);
			const board = {...shape, tiles: changed(current.board)};
			const {score, count} = scoreOf(board);
			if (score >= current.score * random() ** temperature) current = {board, score, count};
			if (score <= record) continue;
			record = score;
			yield {board, score, count};
		}
	}
}
