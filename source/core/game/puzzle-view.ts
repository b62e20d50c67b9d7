import {type Board, spell} from '../board/board.ts';
import {cached} from '../cache.ts';
import {isNonEmpty} from '../lists.ts';
import {range, sum} from '../numbers.ts';
import type {Solved} from '../solver/solve.ts';
import {walkWords} from '../solver/walk.ts';
import {isWithheld, type Lexicon} from '../words/lexicon.ts';
import {elapsedAt} from './clock.ts';
import {findsIn, isRoundOver} from './progress.ts';
import {solutionIn} from './solution.ts';
import {currentRound, type GameState} from './state.ts';
import {wordsOf} from './tally.ts';

/** One answer of a puzzle. Until it is found, or the puzzle is given up, only its length is shown. */
export type Slot = {length: number; word?: string; by?: number; spelling?: string};

export type PuzzleProgress = {
	/** By length, and then from A to Z. */
	slots: Slot[];
	/** The rare words that were found, oldest first. */
	bonuses: {word: string; by: number; spelling?: string}[];
	latest?: {word: string; by: number};
	/** By cell, how many unfound words can start there. Absent until enough of the answers are found. */
	starts?: number[];
	/** The cells that no unfound word can use. */
	spent: number[];
	/** The hints taken, the wrong words and the time are for all the puzzle's players together. */
	hints: number;
	wrong: number;
	/** The milliseconds played when the view was made. */
	elapsed: number;
};

/** The share of the answers that must be found before `starts` is shown. */
const SHARE_FOR_STARTS = 1 / 3;

type Reach = {starts: Set<number>; cells: Set<number>};

const reaches = new WeakMap<readonly Solved[], Map<string, Reach>>();

/** By word, the cells that it can start on and can use. Every path counts, since the player may find any of them. */
function reachesOf(board: Board, solution: readonly Solved[], lexicon: Lexicon, minLength: number): Map<string, Reach> {
	const byWord = new Map(solution.map(({word}): [string, Reach] => [word, {starts: new Set(), cells: new Set()}]));
	walkWords(board, lexicon, minLength, (_, path) => {
		const reach = byWord.get(spell(board, path));
		if (!reach || !isNonEmpty(path)) return;
		reach.starts.add(path[0]);
		for (const cell of path) reach.cells.add(cell);
	});
	return byWord;
}

export const foundCount = ({slots}: Pick<PuzzleProgress, 'slots'>) => slots.filter(({by}) => by !== undefined).length;

export const isComplete = (puzzle: Pick<PuzzleProgress, 'slots'>) => foundCount(puzzle) === puzzle.slots.length;

/** A seat's view of a puzzle's progress. The clues on the tiles are given only while the board is `inPlay`. */
export function viewPuzzle(
	state: GameState,
	seat: number,
	now: number,
	lexicon: Lexicon,
	inPlay: boolean,
): PuzzleProgress {
	const round = currentRound(state);
	const solution = solutionIn(state, lexicon);
	const answers = wordsOf(solution.filter(({common}) => common)).sort((a, b) => a.length - b.length);
	// Another player's withheld (offensive) word is left out, unless it is an answer.
	const finds = findsIn(state)
		.filter(({word, by}) => by === seat || answers.includes(word) || !isWithheld(lexicon, word))
		.map(({word, by}) => ({word, by}));
	const finderOf = new Map(finds.map(({word, by}) => [word, by]));
	const reach = cached(reaches, solution, () => reachesOf(round.board, solution, lexicon, state.setup.rules.minLength));
	const unfound = answers.filter(word => !finderOf.has(word)).map(word => reach.get(word)!);
	const cells = inPlay ? range(round.board.tiles.length) : [];
	const showsStarts = inPlay && answers.length - unfound.length >= SHARE_FOR_STARTS * answers.length;
	const isOver = isRoundOver(round);
	const accentsOf = (word: string) => lexicon.spellingOf && {spelling: lexicon.spellingOf(word)};
	return {
		slots: answers.map(word => ({
			length: word.length,
			...((isOver || finderOf.has(word)) && {word, by: finderOf.get(word), ...accentsOf(word)}),
		})),
		bonuses: finds.flatMap(find => (answers.includes(find.word) ? [] : [{...find, ...accentsOf(find.word)}])),
		latest: finds.at(-1),
		starts: showsStarts ? cells.map(cell => unfound.filter(({starts}) => starts.has(cell)).length) : undefined,
		spent: cells.filter(cell => !unfound.some(each => each.cells.has(cell))),
		hints: sum(round.turns.map(({hintsTaken = 0}) => hintsTaken)),
		wrong: new Set(round.turns.flatMap(({wrong = []}) => wrong)).size,
		elapsed: Math.max(...round.turns.map(turn => elapsedAt(turn, now))),
	};
}
