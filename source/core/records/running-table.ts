import {comparableName, isContestant} from '../game/players.ts';
import {totalsIn, winnersOf} from '../game/progress.ts';
import {type GameState, hasPlayed, peopleOf, playerAt} from '../game/state.ts';
/** A name's line in the running table of a kept room. */
export type RunningTotal = {name: string; matches: number; wins: number; points: number};

export const MAX_RUNNING_TOTALS = 200;

/** Adds a decided match to a running table, which has the most points first. */
export function withMatch(table: readonly RunningTotal[], state: GameState): RunningTotal[] {
	const [totals, winners] = [totalsIn(state), winnersOf(state)];
	const byName = new Map(table.map(line => [comparableName(line.name), line]));
	for (const seat of peopleOf(state.setup)) {
		const player = playerAt(state, seat);
		if (!isContestant(player) || !hasPlayed(state, seat)) continue;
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
