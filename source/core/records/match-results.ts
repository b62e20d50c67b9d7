// A whole match as its leader keeps it: every player's words in every round.

import type {Reviewed} from '../coach/review.ts';
import {comparableName, isContestant} from '../game/players.ts';
import {totalsIn, winnersOf} from '../game/progress.ts';
import {type GameState, peopleOf, playerAt, turnOf} from '../game/state.ts';
import {roundScores, tallyOf, totalsOf, wordsOf} from '../game/tally.ts';
import {notationOf} from '../solver/scoring.ts';
import {bestFirst} from '../solver/solve.ts';

/** One player's round. `words` are all that were accepted, whether or not they were then cancelled. */
export type PlayerRound = {name: string; points: number; total: number; words: string[]; refused: string[]};

export type RoundResults = {board: string; players: PlayerRound[]; struck?: string[]};

/** Each round, with those who played it. */
export function resultsOf(state: GameState): RoundResults[] {
	const {rules, players} = state.setup;
	const scores = roundScores(rules, state.rounds);
	return state.rounds.map((round, index) => {
		const totals = totalsOf(scores.slice(0, index + 1), players.length);
		const struck = wordsOf(round.rulings?.filter(({ruling}) => ruling === 'struck') ?? []);
		return {
			board: notationOf(round.board, rules),
			...(struck.length > 0 && {struck}),
			players: players.flatMap((player, seat) => {
				const {status, refused = []} = turnOf(state, seat, round);
				if (status === 'absent' || !isContestant(player)) return [];
				const {score, words} = tallyOf(rules, round, seat);
				return [
					{name: player.name, points: score, total: totals[seat]!, words: wordsOf(words), refused: wordsOf(refused)},
				];
			}),
		};
	});
}

/** A board's planted words and then its common ones, with how many found each: the fewest first, then the most everyday. */
export function fewestFound(
	all: readonly Reviewed[],
	lists: readonly (readonly string[])[],
	planted: readonly string[] = [],
) {
	const sets = lists.map(words => new Set(words));
	const isPlanted = ({word}: Reviewed) => Number(planted.includes(word));
	return all
		.filter(entry => entry.common || isPlanted(entry))
		.map(entry => ({...entry, finders: sets.filter(words => words.has(entry.word)).length}))
		.sort((a, b) => isPlanted(b) - isPlanted(a) || a.finders - b.finders || a.level - b.level || bestFirst(a, b));
}

/** A name's line in the running table of a kept room. */
export type RunningTotal = {name: string; matches: number; wins: number; points: number};

export const MAX_RUNNING_TOTALS = 200;

/** Adds a decided match to a running table, which has the most points first. */
export function withMatch(table: readonly RunningTotal[], state: GameState): RunningTotal[] {
	const [totals, winners] = [totalsIn(state), winnersOf(state)];
	const byName = new Map(table.map(line => [comparableName(line.name), line]));
	for (const seat of peopleOf(state.setup)) {
		const player = playerAt(state, seat);
		if (!isContestant(player) || state.rounds.every(round => turnOf(state, seat, round).status === 'absent')) continue;
		const {matches = 0, wins = 0, points = 0} = byName.get(comparableName(player.name)) ?? {};
		byName.set(comparableName(player.name), {
			name: player.name,
			matches: matches + 1,
			wins: wins + Number(winners.includes(seat)),
			points: points + totals[seat]!,
		});
	}
	return [...byName.values()].sort((a, b) => b.points - a.points || b.wins - a.wins).slice(0, MAX_RUNNING_TOTALS);
}

/** The results of the `index`th round that a leader played. One who came late has none of the first, so the board must fit. */
export const roundResultsOn = (results: readonly RoundResults[], board: string, index: number) =>
	results.slice(index).find(round => round.board === board);
