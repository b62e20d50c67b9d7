// What a room's big screen celebrates: a round's best words, and a match's awards. Neither has a withheld word.

import {best, sum} from '../numbers.ts';
import {bestFirst} from '../solver/solve.ts';
import type {Definition, Dictionary} from '../words/dictionary.ts';
import {isWithheld, type Lexicon} from '../words/lexicon.ts';
import {isContestant} from './players.ts';
import {solutionIn} from './solution.ts';
import {currentRound, type GameState} from './state.ts';
import {roundScores, type ScoredWord, type Tally, tallyRound, totalsAfter} from './tally.ts';

export const HIGHLIGHT_KINDS = ['popular', 'alone', 'missed'] as const;

/** The word that most found, one that only one found, or the best common word that nobody found. */
export type Highlight = ScoredWord & {
	kind: (typeof HIGHLIGHT_KINDS)[number];
	finders: number[];
	definition?: Definition;
};

const MOST_FOUND_ALONE = 3;

const showable = ({words}: Tally, lexicon: Lexicon) => words.filter(({word}) => !isWithheld(lexicon, word));

/** The latest round's highlights in the order shown. Each word found alone is another player's, and the best comes last. */
export function highlightsOf(state: GameState, {lexicon, define}: Dictionary): Highlight[] {
	const found = new Map<string, ScoredWord & {finders: number[]}>();
	const lists = tallyRound(state.setup.rules, currentRound(state)).map(tally => showable(tally, lexicon));
	for (const [seat, words] of lists.entries())
		for (const {word, points} of words)
			found.set(word, {word, points, finders: [...(found.get(word)?.finders ?? []), seat]});
	const ranked = [...found.values()].sort(bestFirst);
	const popular = best(
		ranked.filter(({finders}) => finders.length > 1),
		({finders}) => finders.length,
	);
	const alone = ranked.filter(({finders}) => finders.length === 1);
	const eachOnesBest = alone.filter(entry => alone.find(({finders}) => finders[0] === entry.finders[0]) === entry);
	const [missed] = solutionIn(state, lexicon)
		.filter(({word, common}) => common && !found.has(word) && !isWithheld(lexicon, word))
		.sort(bestFirst);
	return [
		...(popular ? [{...popular, kind: 'popular'} as const] : []),
		...eachOnesBest
			.slice(0, MOST_FOUND_ALONE)
			.map(entry => ({...entry, kind: 'alone'}) as const)
			.reverse(),
		...(missed
			? [
					{
						kind: 'missed' as const,
						word: missed.word,
						points: missed.points,
						finders: [],
						definition: define(missed.word),
					},
				]
			: []),
	];
}

/** The kinds of award. The last two are given only if they honour somebody who has nothing yet. */
export const AWARD_KINDS = ['longest', 'own-words', 'comeback', 'most-words', 'best-round'] as const;

/** `value` counts letters, words, places climbed or points. `words` are its holders' longest. */
export type Award = {kind: (typeof AWARD_KINDS)[number]; seats: number[]; value: number; words?: string[]};

/** An award that more players than this would share is not given. */
const MOST_HOLDERS = 3;
const MOST_AWARDS = 4;

/** The awards of a decided match. */
export function awardsOf(
	{setup: {rules, players}, rounds}: GameState,
	winners: readonly number[],
	lexicon: Lexicon,
): Award[] {
	const seats = players.flatMap((player, seat) => (isContestant(player) ? [seat] : []));
	const scores = roundScores(rules, rounds);
	const talliesOf = (seat: number) => rounds.flatMap(round => tallyRound(rules, round)[seat] ?? []);
	const wordsOf = (seat: number) => talliesOf(seat).flatMap(tally => showable(tally, lexicon));
	const longestOf = (seat: number) => best(wordsOf(seat), ({word}) => word.length)?.word ?? '';
	const standings = scores.map((_, round) => totalsAfter(scores, round, players.length));
	const placeIn = (totals: readonly number[], seat: number) => totals.filter(total => total > totals[seat]!).length;
	// A latecomer has not fallen behind in the rounds before they came.
	const climbOf = (seat: number) =>
		Math.max(
			...standings.map((totals, round) =>
				rounds[round]?.turns[seat]?.status === 'absent' ? 0 : placeIn(totals, seat),
			),
		) - placeIn(standings.at(-1)!, seat);
	const measures: Record<Award['kind'], (seat: number) => number> = {
		longest: seat => longestOf(seat).length,
		'own-words': seat => wordsOf(seat).filter(({shared}) => !shared).length,
		comeback: climbOf,
		'most-words': seat => sum(talliesOf(seat).map(({words}) => words.length)),
		'best-round': seat => (rounds.length > 1 ? Math.max(...scores.map(round => round[seat] ?? 0)) : 0),
	};
	const awards: Award[] = [];
	for (const [order, kind] of AWARD_KINDS.entries()) {
		const values = seats.map(measures[kind]);
		const value = Math.max(...values);
		const holders = seats.filter((_, index) => values[index] === value);
		const honoured = [...winners, ...awards.flatMap(({seats}) => seats)];
		const isWanted = order < 3 || holders.some(seat => !honoured.includes(seat));
		if (value <= 0 || holders.length > MOST_HOLDERS || holders.length === seats.length || !isWanted) continue;
		const words = [...new Set(kind === 'longest' ? holders.map(longestOf) : [])];
		awards.push({kind, seats: holders, value, ...(words.length > 0 && {words})});
	}
	return awards.slice(0, MOST_AWARDS);
}
