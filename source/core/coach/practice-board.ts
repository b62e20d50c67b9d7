// Builds practice boards, around the words that are due or around a habit.

import {type Board, neighboursAt, type Path, spell, type Tile, tilesOf} from '../board/board.ts';
import {shake} from '../board/deal.ts';
import {findPath} from '../board/trace.ts';
import type {WordData} from '../game/dealing.ts';
import type {Rules} from '../game/rules.ts';
import {wordsOf} from '../game/tally.ts';
import {bestOfTries} from '../numbers.ts';
import {type Random, seededRandom, shuffle} from '../random.ts';
import {withoutWithheld} from '../solver/clean-boards.ts';
import {solve} from '../solver/solve.ts';
import type {Lexicon} from '../words/lexicon.ts';
import type {HabitKind} from './habits.ts';
import type {PracticeWord} from './practice.ts';

const STEPS_PER_WORD = 300;

/** Writes a word into `tiles` along a random path of empty cells and matching tiles, if it finds one. */
function lay(tiles: (Tile | undefined)[], board: Board, wanted: readonly Tile[], random: Random): void {
	let steps = 0;

	function extend(path: Path, cells: Path): Path | undefined {
		if (path.length === wanted.length) return path;
		if (steps++ > STEPS_PER_WORD) return undefined;
		const open = shuffle(random, cells).filter(cell => !path.includes(cell));
		// Sharing a tile leaves more room for the next word.
		const shared = open.filter(cell => tiles[cell] === wanted[path.length]);
		for (const cell of [...shared, ...open.filter(cell => !tiles[cell])]) {
			const whole = extend([...path, cell], neighboursAt(board, cell));
			if (whole) return whole;
		}
		return undefined;
	}

	for (const [step, cell] of (extend([], [...tiles.keys()]) ?? []).entries()) tiles[cell] = wanted[step];
}

/** Writes as many of the words as fit over a shaken board, the earlier ones first, and says which it then holds. */
function plant(shaken: Board, words: readonly string[], random: Random, qu = true) {
	const tiles = shaken.tiles.map((): Tile | undefined => undefined);
	for (const word of words) lay(tiles, shaken, tilesOf(word, qu), random);
	const board = {...shaken, tiles: shaken.tiles.map((tile, cell) => tiles[cell] ?? tile)};
	return {board, holds: words.filter(word => findPath(board, word))};
}

const CANDIDATES = 30;
const MAX_TARGETS = 8;
const ATTEMPTS = 12;

export type PracticeBoard = {board: Board; targets: string[]};

/**
 * A board that holds as many of the `due` words as fit, none along the path that it last had. The first is laid first,
 * so that no word waits for ever. Undefined if none can be laid.
 */
export function practiceBoard(
	due: readonly PracticeWord[],
	rules: Rules,
	seed: string,
	words: WordData,
): PracticeBoard | undefined {
	if (due.length === 0) return undefined;
	const random = seededRandom(seed, 'practice');
	function attempt(): PracticeBoard {
		const order = [...due.slice(0, 1), ...shuffle(random, due.slice(1, CANDIDATES))];
		const {board, holds} = plant(
			shake(rules.tiles, rules.size, random, words.lexicon.kit),
			wordsOf(order),
			random,
			rules.language.qu,
		);
		const moved = order.filter(({word, card}) => holds.includes(word) && spell(board, card?.path ?? []) !== word);
		return {board, targets: wordsOf(moved).slice(0, MAX_TARGETS)};
	}
	const worth = ({targets}: PracticeBoard) => targets.join('').length + (targets[0] === due[0]?.word ? 1000 : 0);
	return firstPlayable(() => bestOfTries(ATTEMPTS, attempt, worth), rules, seed, words);
}

/** Clears a practice board of withheld words, keeping as many targets as it can. */
function forFamily({board, targets}: PracticeBoard, seed: string, {withholding}: WordData): PracticeBoard {
	const random = seededRandom(seed, 'family');
	function attempt(): PracticeBoard {
		const clean = withoutWithheld(board, withholding(), random);
		return {board: clean ?? board, targets: targets.filter(word => clean && findPath(clean, word))};
	}
	return bestOfTries(4 * ATTEMPTS, attempt, ({targets}) => targets.length);
}

/** How often to start afresh. A rare habit may be on none of the boards shaken, and `forFamily` may lose every target. */
const MOST_BUILDS = 10;

/** The first board that `build` makes which the rules allow and which has a target, if any does. */
function firstPlayable(
	build: () => PracticeBoard,
	{family}: Rules,
	seed: string,
	words: WordData,
): PracticeBoard | undefined {
	for (let builds = 0; builds < MOST_BUILDS; builds++) {
		const built = build();
		const allowed = family && built.targets.length > 0 ? forFamily(built, seed, words) : built;
		if (allowed.targets.length > 0) return allowed;
	}
	return undefined;
}

const HABIT_SHAKES = 400;

/**
 * A board for practising a habit: of many shakes, the one with the most words of that kind, if any has one. It is
 * chosen by the frozen word list, so that a seed keeps its board, but its targets are today's common words.
 */
export function habitBoard(kind: HabitKind, rules: Rules, seed: string, words: WordData): PracticeBoard | undefined {
	function targetsOn(board: Board, lexicon: Lexicon): string[] {
		const common = solve(board, lexicon, rules).filter(entry => entry.common);
		const all = new Set(wordsOf(common));
		const chances = common.filter(entry => kind.isChance(entry, board, all)).sort((a, b) => a.level - b.level);
		return wordsOf(chances).slice(0, MAX_TARGETS);
	}
	const random = seededRandom(seed, 'habit');
	function attempt() {
		const board = shake(rules.tiles, rules.size, random, words.lexicon.kit);
		return {board, chances: targetsOn(board, words.dealing('puzzle')).length};
	}
	function build(): PracticeBoard {
		const {board} = bestOfTries(HABIT_SHAKES, attempt, ({chances}) => chances);
		return {board, targets: targetsOn(board, words.lexicon)};
	}
	return firstPlayable(build, rules, seed, words);
}
