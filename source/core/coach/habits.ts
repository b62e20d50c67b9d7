import type {Board} from '../board/board.ts';
import type {Rules} from '../game/rules.ts';
import {wordsOf} from '../game/tally.ts';
import {sum} from '../numbers.ts';
import type {Solved} from '../solver/solve.ts';
import {isAnagram} from '../words/letters.ts';
import {LONG_WORD, type Review, type Reviewed} from './review.ts';

/** Whether a word is a chance to show a habit, for a player who has some other words. */
type IsChance = (entry: Solved, board: Board, had: ReadonlySet<string>) => boolean;

/** `id` is `-ed`, `re-`, `anagrams` or `corners`. */
export type HabitKind = {id: string; family: 'ending' | 'prefix' | 'anagrams' | 'corners'; isChance: IsChance};

const ENDINGS = ['s', 'ed', 'ing', 'er', 'est', 'y'];
const PREFIXES = ['re', 'un', 'de'];

/** RATED may be from RATE, RATTED from RAT, and TRIED from TRY. */
function stemsOf(word: string, ending: string): string[] {
	if (!word.endsWith(ending)) return [];
	const stem = word.slice(0, -ending.length);
	if (ending === 's')
		return stem.endsWith('s') ? [] : [stem, stem.replace(/([sxzh])e$/, '$1'), stem.replace(/ie$/, 'y')];
	// SEED is not from SEE.
	return [stem, stem.endsWith('e') ? stem : `${stem}e`, stem.replace(/(.)\1$/, '$1'), stem.replace(/i$/, 'y')];
}

function hasAnagram(word: string, had: ReadonlySet<string>): boolean {
	for (const other of had) if (isAnagram(other, word)) return true;
	return false;
}

function usesCorner({path}: Solved, {rows, columns}: Board): boolean {
	return [0, columns - 1, (rows - 1) * columns, rows * columns - 1].some(corner => path.includes(corner));
}

const IN_ANY_LANGUAGE: HabitKind[] = [
	{id: 'anagrams', family: 'anagrams', isChance: ({word}, _, had) => hasAnagram(word, had)},
	{id: 'corners', family: 'corners', isChance: usesCorner},
];

export const HABIT_KINDS: readonly HabitKind[] = [
	...ENDINGS.map(
		(ending): HabitKind => ({
			id: `-${ending}`,
			family: 'ending',
			isChance: ({word}, _, had) => stemsOf(word, ending).some(stem => had.has(stem)),
		}),
	),
	...PREFIXES.map(
		(prefix): HabitKind => ({
			id: `${prefix}-`,
			family: 'prefix',
			isChance: ({word}, _, had) => word.startsWith(prefix) && had.has(word.slice(prefix.length)),
		}),
	),
	...IN_ANY_LANGUAGE,
];

/** Endings and prefixes are English ones. */
export const habitKindsIn = ({language}: Pick<Rules, 'language'>) => (language ? IN_ANY_LANGUAGE : HABIT_KINDS);

/** `cost` is the points lost beyond what the player's other words would predict. `example` is a recent miss. */
export type Habit = Pick<HabitKind, 'id' | 'family'> & {chances: number; missed: number; cost: number; example: string};

export type ReviewedRound = {board: Board; rules: Rules; review: Review};

export const RECENT_GAMES = 50;
const FEWEST_ROUNDS = 5;
const FEWEST_CHANCES = 10;
/** In standard deviations. A dozen habits are tried, and luck alone must seldom name one. */
const SURELY = 2.75;
/** A habit's words are found at no more than this part of the player's usual rate. */
const MARKEDLY = 0.6;
const MOST_HABITS = 3;

/** One common word of one round. `had` has the words that the player found in it. */
type Trial = Pick<ReviewedRound, 'board' | 'rules'> & {
	round: number;
	entry: Reviewed;
	found: boolean;
	had: ReadonlySet<string>;
};

const trialsIn = (rounds: readonly ReviewedRound[]) =>
	rounds.flatMap(({board, rules, review}, round) => {
		const had = new Set(wordsOf(review.found.filter(({withheld}) => !withheld)));
		return review.all
			.filter(({common}) => common)
			.map((entry): Trial => ({board, rules, round, entry, had, found: entry.status === 'found'}));
	});

/** By group: the words found over those expected, with `doubt` added to both so that a small group says little. */
function ratesBy(
	trials: readonly Trial[],
	groupOf: (trial: Trial) => number,
	expect: (trial: Trial) => number,
	doubt: {found: number; expected: number},
) {
	const groups = new Map<number, typeof doubt>();
	for (const trial of trials) {
		const group = groups.get(groupOf(trial)) ?? {...doubt};
		group.found += Number(trial.found);
		group.expected += expect(trial);
		groups.set(groupOf(trial), group);
	}
	return (trial: Trial) => {
		const {found, expected} = groups.get(groupOf(trial)) ?? doubt;
		return found / expected;
	};
}

/**
 * Everybody misses most long words, and more of them in a short round. So a habit's words are held against the
 * player's other words of the same length, in rounds that went as well.
 */
function weigh(kind: HabitKind, trials: readonly Trial[]): Habit | undefined {
	const [chances, others]: [Trial[], Trial[]] = [[], []];
	for (const trial of trials)
		if (habitKindsIn(trial.rules).includes(kind))
			(kind.isChance(trial.entry, trial.board, trial.had) ? chances : others).push(trial);
	if (chances.length < FEWEST_CHANCES || others.length < FEWEST_CHANCES) return undefined;
	const byLength = ratesBy(
		others,
		({entry}) => Math.min(entry.word.length, LONG_WORD),
		() => 1,
		{found: 0.1, expected: 1},
	);
	const byRound = ratesBy(others, ({round}) => round, byLength, {found: 3, expected: 3});
	const odds = chances.map(trial => Math.min(0.95, byLength(trial) * byRound(trial)));
	const misses = chances.filter(({found}) => !found);
	const [found, expected] = [chances.length - misses.length, sum(odds)];
	// The usual rate is itself a sample, and a small one where the habit takes in most words.
	const deviation = Math.sqrt(sum(odds.map(chance => chance * (1 - chance))) * (1 + chances.length / others.length));
	if (found > MARKEDLY * expected || expected - found < SURELY * deviation) return undefined;
	return {
		id: kind.id,
		family: kind.family,
		chances: chances.length,
		missed: misses.length,
		cost: Math.round(sum(chances.map(({entry, found}, index) => entry.points * (odds[index]! - Number(found))))),
		example: misses.at(-1)!.entry.word,
	};
}

/** The costliest first, from rounds that are oldest first. With too little to go on there are none. */
export function habitsOf(rounds: readonly ReviewedRound[]): Habit[] {
	const played = rounds.filter(({review}) => review.found.length > 0);
	if (played.length < FEWEST_ROUNDS) return [];
	const trials = trialsIn(played);
	return HABIT_KINDS.flatMap(kind => weigh(kind, trials) ?? [])
		.sort((a, b) => b.cost - a.cost)
		.slice(0, MOST_HABITS);
}
