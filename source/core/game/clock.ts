import {sum} from '../numbers.ts';
import {bonusFor, type Rules} from './rules.ts';
import type {Turn} from './state.ts';

/** When all play at once, a word that was on its way at the bell has this long to arrive. */
export const GRACE_MS = 500;

export const elapsedAt = ({elapsed, since}: Turn, now: number) => elapsed + (since === null ? 0 : now - since);

/** When a turn's clock shows zero, in milliseconds on that clock. */
export const deadlineFor = (rules: Rules, {found}: Turn) =>
	rules.clock.kind === 'countdown'
		? 1000 * (rules.clock.seconds + sum(found.map(({word}) => bonusFor(rules, word))))
		: Infinity;

/** When its words stop counting. */
export const cutOffFor = (rules: Rules, turn: Turn) =>
	deadlineFor(rules, turn) + (rules.turns === 'together' ? GRACE_MS : 0);

export const stopClock = (turn: Turn, now: number): Turn => ({...turn, elapsed: elapsedAt(turn, now), since: null});
