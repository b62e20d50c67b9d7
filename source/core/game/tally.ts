import {sum} from '../numbers.ts';
import {pointsFor} from '../solver/scoring.ts';
import type {Rules, SharedRule} from './rules.ts';
import type {Round} from './state.ts';

export type ScoredWord = {word: string; points: number};

/** `worth` is what it adds to the score, under the rule for shared words. */
export type TalliedWord = ScoredWord & {shared: boolean; worth: number};

export type Tally = {
	words: TalliedWord[];
	/** Every word counted. */
	straight: number;
	/** Shared words cancelled. */
	unique: number;
	/** As the rules count them. */
	score: number;
};

export const wordsOf = (entries: readonly {word: string}[]) => entries.map(({word}) => word);

export const totalPoints = (words: readonly {points: number}[]) => sum(words.map(({points}) => points));

export const withPoints = ({scoring, language}: Rules, words: readonly string[]) =>
	words.map(word => ({word, points: pointsFor(scoring, word, language)}));

const MULTIPLES: Record<SharedRule, {shared: number; alone: number}> = {
	cancel: {shared: 0, alone: 1},
	keep: {shared: 1, alone: 1},
	double: {shared: 1, alone: 2},
};

function tallyAfresh(rules: Rules, {turns}: Round): Tally[] {
	const finders = new Map<string, number>();
	for (const {word} of turns.flatMap(({found}) => found)) finders.set(word, (finders.get(word) ?? 0) + 1);
	return turns.map(({found}) => {
		const words = withPoints(rules, wordsOf(found)).map(entry => {
			const shared = finders.get(entry.word)! > 1;
			return {...entry, shared, worth: entry.points * MULTIPLES[rules.shared][shared ? 'shared' : 'alone']};
		});
		const unique = totalPoints(words.filter(({shared}) => !shared));
		return {words, straight: totalPoints(words), unique, score: sum(words.map(({worth}) => worth))};
	});
}

// Every view of every seat asks about all the rounds so far, which never change.
const tallied = new WeakMap<Round, {rules: Rules; tallies: Tally[]}>();

/** By seat. */
export function tallyRound(rules: Rules, round: Round): Tally[] {
	if (tallied.get(round)?.rules !== rules) tallied.set(round, {rules, tallies: tallyAfresh(rules, round)});
	return tallied.get(round)!.tallies;
}

/** By round, then by seat. */
export const roundScores = (rules: Rules, rounds: readonly Round[]) =>
	rounds.map(round => tallyRound(rules, round).map(({score}) => score));

export const totalsOf = (scores: readonly (readonly number[])[], players: number) =>
	Array.from({length: players}, (_, player) => sum(scores.map(round => round[player]!)));

/** The one player who leads with the target or more. While the leaders are level there is none. */
export function winnerOf({goal}: Rules, totals: readonly number[]): number | undefined {
	const top = Math.max(...totals);
	const alone = totals.indexOf(top) === totals.lastIndexOf(top);
	return goal.kind === 'target' && top >= goal.points && alone ? totals.indexOf(top) : undefined;
}
