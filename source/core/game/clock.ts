import {sum} from '../numbers.ts';
import {bonusFor, type Rules, secondsOf} from './rules.ts';
import type {Turn} from './state.ts';
import {wordsOf} from './tally.ts';

/** When all play at once, a word that was on its way at the bell has this long to arrive. */
const GRACE_MS = 500;

export const elapsedAt = ({elapsed, since}: Turn, now: number) => elapsed + (since === null ? 0 : now - since);

/** The milliseconds for which a freezing clock has stood, or is about to. */
const frozenFor = (still: number, {found}: Turn) =>
	sum(found.map(({at}, index) => Math.min(still, (found[index + 1]?.at ?? Infinity) - at)));

/** When a turn's clock shows zero, in milliseconds of play. */
export function deadlineFor(rules: Rules, turn: Turn): number {
	const {clock} = rules;
	const secondsFor = (words: readonly string[] = []) => sum(words.map(word => bonusFor(rules, word)));
	switch (clock.kind) {
		case 'countdown':
			return 1000 * Math.max(0, clock.seconds + secondsFor(wordsOf(turn.found)) - secondsFor(turn.wrong));
		case 'refill':
			return 1000 * clock.seconds + (turn.found.at(-1)?.at ?? 0);
		case 'freeze':
			return 1000 * clock.seconds + frozenFor(1000 * clock.stillSeconds, turn);
		default:
			return Infinity;
	}
}

/** How much longer a frozen clock stands. */
export const stillFor = ({clock}: Rules, {found}: Turn, elapsed: number) =>
	clock.kind === 'freeze' && found.length > 0 ? Math.max(0, found.at(-1)!.at + 1000 * clock.stillSeconds - elapsed) : 0;

/** What the clock shows, or null if it counts no time. */
export const remainingAt = (rules: Rules, turn: Turn, elapsed: number) =>
	secondsOf(rules) === null ? null : Math.max(0, deadlineFor(rules, turn) - elapsed - stillFor(rules, turn, elapsed));

export const countsWrongWords = ({clock}: Rules) =>
	'tries' in clock || clock.kind === 'stopwatch' || (clock.kind === 'countdown' && clock.penalty === true);

/** Undefined unless the clock counts tries. */
export const triesLeft = ({clock}: Rules, {found, wrong = []}: Turn) =>
	'tries' in clock ? clock.tries - wrong.length - (clock.kind === 'budget' ? found.length : 0) : undefined;

/** A recording's times are whole seconds. Where the deadline follows from them, each may have cost it up to one. */
export const roundingIn = ({clock}: Rules, {found}: Turn) =>
	clock.kind === 'refill' ? 1000 : clock.kind === 'freeze' ? 1000 * found.length : 0;

/** When its words stop counting. */
export const cutOffFor = (rules: Rules, turn: Turn) =>
	deadlineFor(rules, turn) + (rules.turns === 'together' ? GRACE_MS : 0);

export const stopClock = (turn: Turn, now: number): Turn => ({...turn, elapsed: elapsedAt(turn, now), since: null});
