import {isWithin} from '../numbers.ts';
import {nameFault, sameName} from './players.ts';
import {LIMITS, type Rules} from './rules.ts';

/** A handicap as it is asked for, before anybody need have that name. */
export type Handicap = {readonly name: string; readonly minLength: number};

/** No rules ask for less, so it changes nothing. */
export const NO_HANDICAP = LIMITS.minLength.min;

/** From `Ann=5`. */
export function parseHandicap(text: string): Handicap | undefined {
	const [, name = '', digits] = /^(.*)=\s*(\d+)\s*$/s.exec(text) ?? [];
	const minLength = Number(digits);
	return !nameFault(name) && isWithin(minLength, LIMITS.minLength) ? {name: name.trim(), minLength} : undefined;
}

/** The last that was asked for a name. */
export const minLengthAskedFor = (handicaps: readonly Handicap[], name: string) =>
	handicaps.findLast(handicap => sameName(handicap.name, name))?.minLength;

export const unclaimed = (handicaps: readonly Handicap[], players: readonly {name: string}[]) =>
	handicaps.filter(handicap => !players.some(({name}) => sameName(name, handicap.name)));

/** A player's shortest word, if it is longer than everyone's. */
export const handicapOf = (rules: Rules, {minLength = NO_HANDICAP}: {minLength?: number}) =>
	minLength > rules.minLength ? minLength : undefined;

/** The rules as they hold for one player. */
export function rulesOfPlayer(rules: Rules, player: {minLength?: number}): Rules {
	const minLength = handicapOf(rules, player);
	return minLength ? {...rules, minLength} : rules;
}
