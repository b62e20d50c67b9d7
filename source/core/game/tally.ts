import {cached} from '../cache.ts';
import {sum} from '../numbers.ts';
import {pointsFor} from '../solver/scoring.ts';
import {bestFirst} from '../solver/solve.ts';
import type {Rules, SharedRule} from './rules.ts';
import type {Round} from './state.ts';

export type ScoredWord = {word: string; points: number};

/** A word in a round's result. `worth` is what it adds to the score, under the rule for shared words. */
export type TalliedWord = ScoredWord & {shared: boolean; worth: number};

export type Tally = {
	words: TalliedWord[];
	/** The points with every word counted. */
	straight: number;
	/** The points with shared words cancelled. */
	unique: number;
	/** The points under this game's rule for shared words. */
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
	const [seen, repeated] = [new Set<string>(), new Set<string>()];
	for (const {word} of turns.flatMap(({found}) => found)) (seen.has(word) ? repeated : seen).add(word);
	return turns.map(({found, status}) => {
		// The words of somebody who has lost their seat score nothing, and still cancel what they did.
		const words = withPoints(rules, status === 'absent' ? [] : wordsOf(found)).map(({word, points}) => {
			const shared = repeated.has(word);
			return {word, points, shared, worth: points * MULTIPLES[rules.shared][shared ? 'shared' : 'alone']};
		});
		const unique = totalPoints(words.filter(({shared}) => !shared));
		return {words, straight: totalPoints(words), unique, score: sum(words.map(({worth}) => worth))};
	});
}

// Cached by round, since every view asks about all the finished rounds, which never change.
const tallied = new WeakMap<Round, {rules: Rules; tallies: Tally[]}>();

/** Each seat's words and points in a round. */
export function tallyRound(rules: Rules, round: Round): Tally[] {
	const make = () => ({rules, tallies: tallyAfresh(rules, round)});
	return cached(tallied, round, make, known => known.rules === rules).tallies;
}

export const tallyOf = (rules: Rules, round: Round, seat: number) => tallyRound(rules, round)[seat]!;

/** The scores by round, then by seat. */
export const roundScores = (rules: Rules, rounds: readonly Round[]) =>
	rounds.map(round => tallyRound(rules, round).map(({score}) => score));

export const totalsOf = (scores: readonly (readonly number[])[], players: number) =>
	Array.from({length: players}, (_, player) => sum(scores.map(round => round[player]!)));

export const totalsAfter = (scores: readonly (readonly number[])[], round: number, players: number) =>
	totalsOf(scores.slice(0, round + 1), players);

/** A player's words in the order shown: those that nobody else found, and then the shared ones. */
export const inRevealOrder = ({words}: Tally) =>
	words.toSorted((a, b) => Number(a.shared) - Number(b.shared) || bestFirst(a, b));
