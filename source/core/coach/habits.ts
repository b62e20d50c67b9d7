// Finds the kinds of word that a player keeps missing over many rounds, such as plurals of words that they found.

import type {Board} from '../board/board.ts';
import {cached} from '../cache.ts';
import type {Rules} from '../game/rules.ts';
import {wordsOf} from '../game/tally.ts';
import {isNonEmpty, lastOf} from '../lists.ts';
import {sum} from '../numbers.ts';
import type {Solved} from '../solver/solve.ts';
import {ENGLISH} from '../words/language.ts';
import {isAnagram} from '../words/letters.ts';
import {LONG_WORD, type Review, type Reviewed} from './review.ts';

/** Whether a word on a board is of a habit's kind, given the words that the player `had` found there. */
type IsChance = (entry: Solved, board: Board, had: ReadonlySet<string>) => boolean;

/** A kind of word that players overlook. `id` is an ending (`-ed`), a prefix (`re-`), `anagrams` or `corners`. */
export type HabitKind = {id: string; family: 'ending' | 'prefix' | 'anagrams' | 'corners'; isChance: IsChance};

/** The words that a word with an ending may come from: RATED from RATE, RATTED from RAT, and TRIED from TRY. */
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

const usesCorner: IsChance = ({path}, {rows, columns}) =>
	[0, columns - 1, (rows - 1) * columns, rows * columns - 1].some(corner => path.includes(corner));

const endingHabit = (ending: string): HabitKind => ({
	id: `-${ending}`,
	family: 'ending',
	isChance: ({word}, _, had) => stemsOf(word, ending).some(stem => had.has(stem)),
});

const prefixHabit = (prefix: string): HabitKind => ({
	id: `${prefix}-`,
	family: 'prefix',
	isChance: ({word}, _, had) => word.startsWith(prefix) && had.has(word.slice(prefix.length)),
});

const IN_ANY_LANGUAGE: HabitKind[] = [
	{id: 'anagrams', family: 'anagrams', isChance: ({word}, _, had) => hasAnagram(word, had)},
	{id: 'corners', family: 'corners', isChance: usesCorner},
];

const IN_ENGLISH = [...['s', 'ed', 'ing', 'er', 'est', 'y'].map(endingHabit), ...['re', 'un', 'de'].map(prefixHabit)];

/** The commonest endings of the other languages. */
const ENDINGS: Record<string, string> = {
	es: 's a o e an en ar ado',
	fr: 's e es er ez ent ait a',
	de: 'e en er es s t st te',
	nl: 'en s t te de er e je',
	pt: 's a o e am em ar ou',
	pl: 'a i y u ą ę em ów',
	sv: 's a t r en et ar er',
	ru: 'а ы и у е ом ой ов',
};

/** There an ending as often takes the place of another, so any other form on the stem will do: GATA suggests GATO. */
const inflectionHabit = (ending: string, endings: readonly string[]): HabitKind => ({
	id: `-${ending}`,
	family: 'ending',
	isChance: ({word}, _, had) =>
		word.endsWith(ending) &&
		word.length - ending.length >= 3 &&
		['', ...endings].some(other => other !== ending && had.has(word.slice(0, -ending.length) + other)),
});

const KINDS = new Map([
	[ENGLISH.id, [...IN_ENGLISH, ...IN_ANY_LANGUAGE]],
	...Object.entries(ENDINGS).map(([id, list]): [string, HabitKind[]] => [
		id,
		[...list.split(' ').map((ending, _, all) => inflectionHabit(ending, all)), ...IN_ANY_LANGUAGE],
	]),
]);

/** A habit as it is typed: without its dash, since a command line would take `-ed` for a flag. */
export const habitName = (id: string) => id.replace('-', '');

/** The habits that can be looked for in a game's language. */
export const habitKindsIn = ({language}: Pick<Rules, 'language'>) => KINDS.get(language.id) ?? IN_ANY_LANGUAGE;

/** A habit that a player has. `cost` is the points lost beyond their usual rate, and `example` is the latest miss. */
export type Habit = Pick<HabitKind, 'id' | 'family'> & {chances: number; missed: number; cost: number; example: string};

export type ReviewedRound = {board: Board; rules: Rules; review: Review};

export const RECENT_GAMES = 50;
const FEWEST_ROUNDS = 5;
const FEWEST_CHANCES = 10;
/** The shortfall that makes a habit, in standard deviations. It is high because a dozen habits are tested at once. */
const MIN_Z_SCORE = 2.75;
/** A habit's words must also be found at no more than this share of the player's usual rate. */
const MAX_RELATIVE_RATE = 0.6;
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
			.filter(({common, status}) => common && status !== 'overtime')
			.map((entry): Trial => ({board, rules, round, entry, had, found: entry.status === 'found'}));
	});

/** Gives a trial's group's ratio of words found to words expected. `prior` pulls a small group toward a default. */
function ratesBy(
	trials: readonly Trial[],
	groupOf: (trial: Trial) => number,
	expect: (trial: Trial) => number,
	prior: {found: number; expected: number},
) {
	const groups = new Map<number, typeof prior>();
	for (const trial of trials) {
		const group = cached(groups, groupOf(trial), () => ({...prior}));
		group.found += Number(trial.found);
		group.expected += expect(trial);
	}
	return (trial: Trial) => {
		const {found, expected} = groups.get(groupOf(trial)) ?? prior;
		return found / expected;
	};
}

/**
 * Tests whether a player has a habit. Everybody misses most long words, and more of them in a short round, so the
 * habit's words are compared with the player's other words of the same length, in rounds that went as well.
 */
function detectHabit(kind: HabitKind, trials: readonly Trial[]): Habit | undefined {
	const [chances, others]: [Trial[], Trial[]] = [[], []];
	for (const trial of trials)
		if (habitKindsIn(trial.rules).includes(kind))
			(kind.isChance(trial.entry, trial.board, trial.had) ? chances : others).push(trial);
	if (chances.length < FEWEST_CHANCES || others.length < FEWEST_CHANCES) return undefined;
	const lengthOf = ({entry}: Trial) => Math.min(entry.word.length, LONG_WORD);
	const byLength = ratesBy(others, lengthOf, () => 1, {found: 0.1, expected: 1});
	const byRound = ratesBy(others, ({round}) => round, byLength, {found: 3, expected: 3});
	const oddsOf = (trial: Trial) => Math.min(0.95, byLength(trial) * byRound(trial));
	const odds = chances.map(oddsOf);
	const misses = chances.filter(({found}) => !found);
	const [found, expected] = [chances.length - misses.length, sum(odds)];
	// The last factor allows for error in the usual rate, whose sample is small if the habit covers most words.
	const deviation = Math.sqrt(sum(odds.map(chance => chance * (1 - chance))) * (1 + chances.length / others.length));
	if (!isNonEmpty(misses) || found > MAX_RELATIVE_RATE * expected || expected - found < MIN_Z_SCORE * deviation)
		return undefined;
	const cost = Math.round(sum(chances.map(trial => trial.entry.points * (oddsOf(trial) - Number(trial.found)))));
	const example = lastOf(misses).entry.word;
	return {id: kind.id, family: kind.family, chances: chances.length, missed: misses.length, cost, example};
}

/** A player's habits, the costliest first, or none if there is too little data. `rounds` must be oldest first. */
export function habitsOf(rounds: readonly ReviewedRound[]): Habit[] {
	const played = rounds.filter(({review}) => review.found.length > 0);
	if (played.length < FEWEST_ROUNDS) return [];
	const trials = trialsIn(played);
	return [...new Set(played.flatMap(({rules}) => habitKindsIn(rules)))]
		.flatMap(kind => detectHabit(kind, trials) ?? [])
		.sort((a, b) => b.cost - a.cost)
		.slice(0, MOST_HABITS);
}
