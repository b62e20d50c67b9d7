import {isNonEmpty, lastOf} from '../lists.ts';
import {sum} from '../numbers.ts';
import {bonusFor, type Rules, secondsOf} from './rules.ts';
import type {Turn} from './state.ts';
import {wordsOf} from './tally.ts';

/** When all play at once, a word that was still on the network when time ran out has this long to arrive. */
const GRACE_MS = 500;

export const elapsedAt = ({elapsed, since}: Turn, now: number) => elapsed + (since === null ? 0 : now - since);

/** The milliseconds that a turn's words stop a `freeze` clock for, including the rest of the latest stop. */
const frozenFor = (still: number, {found}: Turn) =>
	sum(found.map(({at}, index) => Math.min(still, (found[index + 1]?.at ?? Infinity) - at)));

/** When a turn's clock shows zero, in milliseconds of play. */
export function deadlineFor(rules: Rules, turn: Turn): number {
	const {clock} = rules;
	const secondsFor = (words: readonly string[] = []) => sum(words.map(word => bonusFor(rules, word)));
	switch (clock.kind) {
		case 'countdown':
			if (clock.bonusSeconds.length === 0) return 1000 * clock.seconds + (turn.added ?? 0);
			return 1000 * Math.max(0, clock.seconds + secondsFor(wordsOf(turn.found)) - secondsFor(turn.wrong));
		case 'refill':
			return 1000 * clock.seconds + (turn.found.at(-1)?.at ?? 0);
		case 'freeze':
			return 1000 * clock.seconds + frozenFor(1000 * clock.stillSeconds, turn);
		default:
			return Infinity;
	}
}

/** The milliseconds until a `freeze` clock runs again, or 0. */
export const stillFor = ({clock}: Rules, {found}: Turn, elapsed: number) =>
	clock.kind === 'freeze' && isNonEmpty(found)
		? Math.max(0, lastOf(found).at + 1000 * clock.stillSeconds - elapsed)
		: 0;

/** What the clock shows, or null if it counts no time. */
export const remainingAt = (rules: Rules, turn: Turn, elapsed: number) =>
	secondsOf(rules) === null ? null : Math.max(0, deadlineFor(rules, turn) - elapsed - stillFor(rules, turn, elapsed));

export const countsWrongWords = ({clock}: Rules) =>
	'tries' in clock || clock.kind === 'stopwatch' || (clock.kind === 'countdown' && clock.penalty === true);

/** The tries that a turn has left, or undefined if its clock does not count tries. */
export const triesLeft = ({clock}: Rules, {found, wrong = []}: Turn) =>
	'tries' in clock ? clock.tries - wrong.length - (clock.kind === 'budget' ? found.length : 0) : undefined;

/** Slack for a recorded round's deadline. Its times were rounded down to seconds, which shortens these two clocks. */
export const roundingSlack = ({clock}: Rules, {found}: Turn) =>
	clock.kind === 'refill' ? 1000 : clock.kind === 'freeze' ? 1000 * found.length : 0;

/** When a turn's words stop counting: its deadline, plus any grace for the network. */
export const cutOffFor = (rules: Rules, turn: Turn) =>
	deadlineFor(rules, turn) + (rules.turns === 'together' ? GRACE_MS : 0);

export const stopClock = (turn: Turn, now: number): Turn => ({...turn, elapsed: elapsedAt(turn, now), since: null});
