// A whole match as its leader keeps it: every player's words in every round.

import type {Reviewed} from '../coach/review.ts';
import {isContestant} from '../game/players.ts';
import {type GameState, turnOf} from '../game/state.ts';
import {roundScores, tallyOf, totalsAfter, wordsOf} from '../game/tally.ts';
import {notationOf} from '../solver/scoring.ts';
import {bestFirst} from '../solver/solve.ts';

/** One player's round. `words` are all that were accepted, whether or not they were then cancelled. */
type PlayerRound = {name: string; points: number; total: number; words: string[]; refused: string[]};

export type RoundResults = {board: string; players: PlayerRound[]; struck?: string[]};

/** Each round, with those who played it. */
export function resultsOf(state: GameState): RoundResults[] {
	const {rules, players} = state.setup;
	const scores = roundScores(rules, state.rounds);
	return state.rounds.map((round, index) => {
		const totals = totalsAfter(scores, index, players.length);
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

/** The results of the `index`th round that a leader played. One who came late has none of the first, so the board must fit. */
export const roundResultsOn = (results: readonly RoundResults[], board: string, index: number) =>
	results.slice(index).find(round => round.board === board);
