import {type Board, type Shape, squareBoard, type Tile} from '../board/board.ts';
import {range} from '../numbers.ts';
import {pick, type Random, seededRandom} from '../random.ts';
import {bareQFor} from '../solver/scoring.ts';
import {type BoardScore, createScorer, solve, type WordRules} from '../solver/solve.ts';
import {ENGLISH} from '../words/language.ts';
import type {Lexicon} from '../words/lexicon.ts';

export type Candidate = BoardScore & {board: Board};

export type Search = {shape: Shape; rules: WordRules; seed: string};

// At a heat of 0.05, a board that scores 5% less is taken about one time in three. Many short runs do best.
const HEAT = {first: 0.06, last: 0.025};
const STEPS_PER_CELL = 1000;
const SHARE_OF_SWAPS = 0.6;
const REMEMBERED = 200_000;

/** Each tile as often as the words use it. A list of another language, or of one's own, gets its own mix. */
function usualTiles({rules: {scoring, language = ENGLISH}}: Search, lexicon: Lexicon, random: Random): Tile[] {
	const tiles = [...language.letters].map(letter => (letter === 'q' ? bareQFor(scoring, language) : letter));
	const used = range(300).flatMap(() => {
		const board = squareBoard(
			5,
			range(25).map(() => pick(random, tiles)),
		);
		return solve(board, lexicon, {minLength: 3, scoring, language})
			.filter(({word}) => word.length > 4)
			.flatMap(({path}) => path.map(cell => board.tiles[cell]!));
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

	function scoreOf(tiles: readonly Tile[]): BoardScore {
		const key = tiles.join();
		if (known.size > REMEMBERED) known.clear();
		if (!known.has(key)) known.set(key, scoreBoard({...shape, tiles}));
		return known.get(key)!;
	}

	function changed(tiles: readonly Tile[]): readonly Tile[] {
		const [a, b] = [pick(random, cells), pick(random, cells)];
		return random() < SHARE_OF_SWAPS ? tiles.with(a, tiles[b]!).with(b, tiles[a]!) : tiles.with(a, pick(random, usual));
	}

	for (let record = -1; ; ) {
		let current: {tiles: readonly Tile[]; score: number} = {tiles: cells.map(() => pick(random, usual)), score: 0};
		for (let step = 0; step < steps; step++) {
			const heat = HEAT.first * (HEAT.last / HEAT.first) ** (step / steps);
			const tiles = changed(current.tiles);
			const {score, count} = scoreOf(tiles);
			if (score >= current.score * random() ** heat) current = {tiles, score};
			if (score <= record) continue;
			record = score;
			yield {board: {...shape, tiles}, score, count};
		}
	}
}
