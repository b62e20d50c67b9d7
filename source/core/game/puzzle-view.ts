import {type Board, spell} from '../board/board.ts';
import {range, sum} from '../numbers.ts';
import type {Solved} from '../solver/solve.ts';
import {walkWords} from '../solver/walk.ts';
import {type Lexicon, lookUp} from '../words/lexicon.ts';
import {elapsedAt} from './clock.ts';
import {findsIn, isRoundOver} from './progress.ts';
import {solutionIn} from './solution.ts';
import {currentRound, type GameState} from './state.ts';
import {wordsOf} from './tally.ts';

/** One common word. Until it is found, or the puzzle is given up, only its length is told. */
export type Slot = {length: number; word?: string; by?: number};

export type PuzzleProgress = {
	/** By length, and then from A to Z. */
	slots: Slot[];
	/** The rare words that were found, oldest first. */
	bonuses: {word: string; by: number}[];
	latest?: {word: string; by: number};
	/** By cell, how many unfound words can start there. It is told once a part of them is found. */
	starts?: number[];
	/** The cells that no unfound word can use. */
	spent: number[];
	/** These are for all its players together. */
	hints: number;
	wrong: number;
	/** Milliseconds when the view was made. */
	elapsed: number;
};

/** The share of its words that earns the counts on the tiles. */
const SHARE_FOR_STARTS = 1 / 3;

type Reach = {starts: Set<number>; cells: Set<number>};

const reaches = new WeakMap<readonly Solved[], Map<string, Reach>>();

/** By word, over all the paths that spell it: the player may be about to find any of them. */
function reachesOf(board: Board, solution: readonly Solved[], lexicon: Lexicon, minLength: number): Map<string, Reach> {
	const known = reaches.get(solution);
	if (known) return known;
	const byWord = new Map(solution.map(({word}): [string, Reach] => [word, {starts: new Set(), cells: new Set()}]));
	walkWords(board, lexicon, minLength, (_, path) => {
		const reach = byWord.get(spell(board, path));
		reach?.starts.add(path[0]!);
		for (const cell of path) reach?.cells.add(cell);
	});
	reaches.set(solution, byWord);
	return byWord;
}

export const foundCount = ({slots}: Pick<PuzzleProgress, 'slots'>) => slots.filter(({by}) => by !== undefined).length;

export const isComplete = (puzzle: Pick<PuzzleProgress, 'slots'>) => foundCount(puzzle) === puzzle.slots.length;

/** `inPlay` says that the board is to be seen, and its words to be sought. */
export function viewPuzzle(
	state: GameState,
	seat: number,
	now: number,
	lexicon: Lexicon,
	inPlay: boolean,
): PuzzleProgress {
	const {rules} = state.setup;
	const round = currentRound(state);
	const solution = solutionIn(state, lexicon);
	const answers = wordsOf(solution.filter(({common}) => common)).sort((a, b) => a.length - b.length);
	// Somebody else's rude word is not shown to a family.
	const finds = findsIn(state)
		.filter(({word, by}) => by === seat || answers.includes(word) || !lookUp(lexicon, word)?.withheld)
		.map(({word, by}) => ({word, by}));
	const finderOf = new Map(finds.map(({word, by}) => [word, by]));
	const reach = reachesOf(round.board, solution, lexicon, rules.minLength);
	const unfound = answers.filter(word => !finderOf.has(word)).map(word => reach.get(word)!);
	const cells = inPlay ? range(round.board.tiles.length) : [];
	const showsStarts = inPlay && answers.length - unfound.length >= SHARE_FOR_STARTS * answers.length;
	const isOver = isRoundOver(round);
	return {
		slots: answers.map(word => ({
			length: word.length,
			...((isOver || finderOf.has(word)) && {word, by: finderOf.get(word)}),
		})),
		bonuses: finds.filter(({word}) => !answers.includes(word)),
		latest: finds.at(-1),
		starts: showsStarts ? cells.map(cell => unfound.filter(({starts}) => starts.has(cell)).length) : undefined,
		spent: cells.filter(cell => !unfound.some(each => each.cells.has(cell))),
		hints: sum(round.turns.map(({hintsTaken = 0}) => hintsTaken)),
		wrong: new Set(round.turns.flatMap(({wrong = []}) => wrong)).size,
		elapsed: Math.max(...round.turns.map(turn => elapsedAt(turn, now))),
	};
}
