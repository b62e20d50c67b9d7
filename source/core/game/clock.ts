import {sum} from '../numbers.ts';
import type {TimedWord} from './players.ts';
import {bonusFor, type Rules} from './rules.ts';
import type {Turn} from './state.ts';

export const elapsedAt = ({elapsed, since}: Turn, now: number) => elapsed + (since === null ? 0 : now - since);

/** When a player with these words runs out of time, in milliseconds on their own clock. */
export const deadlineFor = (rules: Rules, found: readonly TimedWord[]) =>
	rules.seconds === null ? Infinity : 1000 * (rules.seconds + sum(found.map(({word}) => bonusFor(rules, word))));
