import type {Invitation} from '../../client/invitation.ts';
import {senderOf} from '../../core/challenge/challenge-code.ts';
import type {Tally} from '../../core/game/tally.ts';
import type {Rivalry} from '../../core/records/challenge-log.ts';
import {raceTotals, rivalryLine} from '../text/game-text.ts';
import {sharedLine, uniqueLine} from './review.ts';

const wordLines = (name: string, [you, friend]: readonly Tally[]) =>
	[uniqueLine('you', you!), uniqueLine(name, friend!), sharedLine('Found by both', you!) ?? []].flat();

export function raceLines(name: string, tallies: readonly Tally[], rivalry: Rivalry | undefined): string[] {
	const {straight, cancelled, verdict} = raceTotals(name, tallies);
	return [...(rivalry ? [rivalryLine(rivalry)] : []), ...wordLines(name, tallies), cancelled, verdict, straight];
}

/** Indented, so that a script does not take it for the result of the round that follows. */
export function comparisonLines({challenge, tallies, rivalry}: Invitation): string[] {
	if (!tallies) return [];
	const name = senderOf(challenge);
	return [
		`You have played this board before. Here is that round beside ${name}'s.`,
		...raceLines(name, tallies, rivalry).map(line => `  ${line}`),
		'The board now follows again. Whatever you find this time leaves the running score alone.',
		'',
	];
}
