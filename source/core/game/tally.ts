import {sum} from '../numbers.ts';
import {pointsFor} from '../solver/scoring.ts';
import type {Rules} from './rules.ts';
import type {Round} from './state.ts';

export type TalliedWord = {word: string; points: number; shared: boolean};

export type Tally = {
	words: TalliedWord[];
	/** Every word counted. */
	straight: number;
	/** Shared words cancelled. */
	unique: number;
	/** Whichever of the two the rules ask for. */
	score: number;
};

export const wordsOf = (found: readonly {word: string}[]) => found.map(({word}) => word);

export const totalPoints = (words: readonly {points: number}[]) => sum(words.map(({points}) => points));

export const withPoints = ({scoring}: Rules, words: readonly string[]) =>
	words.map(word => ({word, points: pointsFor(scoring, word)}));

/** By player. */
export function tallyRound(rules: Rules, round: Round): Tally[] {
	const finders = new Map<string, number>();
	for (const {word} of round.found.flat()) finders.set(word, (finders.get(word) ?? 0) + 1);
	return round.found.map(found => {
		const words = withPoints(rules, wordsOf(found)).map(entry => ({...entry, shared: finders.get(entry.word)! > 1}));
		const straight = totalPoints(words);
		const unique = totalPoints(words.filter(({shared}) => !shared));
		return {words, straight, unique, score: rules.cancelShared ? unique : straight};
	});
}

/** By round, then by player. */
export const roundScores = (rules: Rules, rounds: readonly Round[]) =>
	rounds.map(round => tallyRound(rules, round).map(({score}) => score));

export const totalsOf = (scores: readonly (readonly number[])[], players: number) =>
	Array.from({length: players}, (_, player) => sum(scores.map(round => round[player]!)));

/** The one player who leads with the target or more. While the leaders are level there is none. */
export function winnerOf({target}: Rules, totals: readonly number[]): number | undefined {
	const top = Math.max(...totals);
	const alone = totals.indexOf(top) === totals.lastIndexOf(top);
	return target !== null && top >= target && alone ? totals.indexOf(top) : undefined;
}
