// Keeps a log of the words that a player misses, and builds practice boards around those words or around a habit.

import {type Board, neighboursAt, type Path, type Tile, tilesOf} from '../board/board.ts';
import {shake} from '../board/deal.ts';
import {findPath} from '../board/trace.ts';
import type {WordData} from '../game/dealing.ts';
import type {Rules} from '../game/rules.ts';
import {wordsOf} from '../game/tally.ts';
import {bestOfTries} from '../numbers.ts';
import {type Random, seededRandom, shuffle} from '../random.ts';
import {cleaned} from '../solver/clean-boards.ts';
import {solve} from '../solver/solve.ts';
import {isCommon, type Lexicon, lookUp} from '../words/lexicon.ts';
import type {HabitKind} from './habits.ts';
import type {Review} from './review.ts';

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
export function plant(shaken: Board, words: readonly string[], random: Random, qu = true) {
	const tiles = shaken.tiles.map((): Tile | undefined => undefined);
	for (const word of words) lay(tiles, shaken, tilesOf(word, qu), random);
	const board = {...shaken, tiles: shaken.tiles.map((tile, cell) => tiles[cell] ?? tile)};
	return {board, holds: words.filter(word => findPath(board, word))};
}

/** A word to practise, once the log's count of rounds reaches `due`. */
export type MissedWord = {word: string; misses: number; due: number};

export type PracticeLog = {
	/** How many rounds have been noted. */
	rounds: number;
	/** The ids of the latest rounds, so that none is noted twice. */
	recent: string[];
	/** Most missed first. */
	words: MissedWord[];
};

export const EMPTY_PRACTICE_LOG: PracticeLog = {rounds: 0, recent: [], words: []};

const MAX_WORDS = 2000;
const RECENT_ROUNDS = 50;
// A missed target rests for some rounds, since straight after its review it would be remembered, not spotted.
const ROUNDS_OF_REST = 2;
const CANDIDATES = 30;
const MAX_TARGETS = 8;
const ATTEMPTS = 12;

/** The words of one round that update the log. */
export type RoundNotes = {found: string[]; missed: string[]; targets: string[]};

export const notesOf = ({all, targets}: Review): RoundNotes => ({
	found: wordsOf(all.filter(({status}) => status !== 'missed')),
	missed: wordsOf(all.filter(entry => entry.status === 'missed' && isCommon(entry))),
	targets: wordsOf(targets),
});

/** Adds a round to the log: found words leave it, and each missed common word counts one more miss. */
function noteRound(log: PracticeLog, roundId: string, notes: RoundNotes): PracticeLog {
	const rounds = log.rounds + 1;
	const older = new Map(log.words.map(entry => [entry.word, entry]));
	const missed = notes.missed.map(word => ({
		word,
		misses: (older.get(word)?.misses ?? 0) + 1,
		due: rounds + (notes.targets.includes(word) ? ROUNDS_OF_REST : 0),
	}));
	for (const word of [...notes.found, ...notes.missed]) older.delete(word);
	const words = [...missed, ...older.values()].sort((a, b) => b.misses - a.misses).slice(0, MAX_WORDS);
	return {rounds, recent: [...log.recent, roundId].slice(-RECENT_ROUNDS), words};
}

export function noteGame(log: PracticeLog, id: string, rounds: readonly RoundNotes[]): PracticeLog {
	if (log.recent.includes(`${id} ${rounds.length - 1}`)) return log;
	return rounds.reduce((noted, notes, round) => noteRound(noted, `${id} ${round}`, notes), log);
}

export type PracticeBoard = {board: Board; targets: string[]};

export const longEnough = (words: readonly MissedWord[], {minLength}: Rules) =>
	words.filter(({word}) => word.length >= minLength);

/** A board built around the most missed words, or nothing if none of them can be played under these rules. */
export function practiceBoard(
	log: PracticeLog,
	rules: Rules,
	seed: string,
	lexicon: Lexicon,
): PracticeBoard | undefined {
	const random = seededRandom(seed, 'practice');
	const playable = longEnough(log.words, rules).filter(({word}) => {
		const entry = lookUp(lexicon, word);
		return entry && isCommon(entry);
	});
	const due = playable.filter(entry => entry.due <= log.rounds);
	const pool = due.length > 0 ? due : playable;

	function attempt(): PracticeBoard {
		const mostMissed = shuffle(random, pool).sort((a, b) => b.misses - a.misses);
		const shaken = shake(rules.tiles, rules.size, random, lexicon.kit);
		const {board, holds} = plant(shaken, wordsOf(mostMissed.slice(0, CANDIDATES)), random, rules.language.qu);
		return {board, targets: holds.slice(0, MAX_TARGETS)};
	}
	const chosen = bestOfTries(ATTEMPTS, attempt, ({targets}) => targets.join('').length);
	return chosen.targets.length > 0 ? chosen : undefined;
}

/** A practice board with no withheld word, and the targets that it still holds. Undefined if it can keep none. */
export function forFamily(
	{board, targets}: PracticeBoard,
	seed: string,
	{withholding}: WordData,
): PracticeBoard | undefined {
	const random = seededRandom(seed, 'family');
	function attempt(): PracticeBoard {
		const clean = cleaned(board, withholding(), random);
		return {board: clean ?? board, targets: targets.filter(word => clean && findPath(clean, word))};
	}
	const chosen = bestOfTries(4 * ATTEMPTS, attempt, ({targets}) => targets.length);
	return chosen.targets.length > 0 ? chosen : undefined;
}

export const withoutWords = (log: PracticeLog, words: readonly string[]): PracticeLog => ({
	...log,
	words: log.words.filter(({word}) => !words.includes(word)),
});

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
	const {board} = bestOfTries(HABIT_SHAKES, attempt, ({chances}) => chances);
	const targets = targetsOn(board, words.lexicon);
	return targets.length > 0 ? {board, targets} : undefined;
}
