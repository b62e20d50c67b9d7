import {isWithin} from '../numbers.ts';
import {LIMITS, type Rules} from './rules.ts';

export const BOT_LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** A word and when it was entered, in milliseconds on its player's clock. */
export type TimedWord = {readonly word: string; readonly at: number};

/** A handicap: a longer shortest word than the rules ask for. */
type Handicapped = {readonly minLength?: number};

export type Player = Handicapped &
	(
		| {readonly kind: 'person'; readonly name: string}
		| {readonly kind: 'bot'; readonly name: string; readonly level: BotLevel}
		| {readonly kind: 'recording'; readonly name: string; readonly guesses: readonly TimedWord[]}
	);

/** The player who gave no name. Saves and reports hold this one as an id, and `nameOf` words it for the screen. */
export const YOU: Player = {kind: 'person', name: 'You'};

export const isUnnamed = ({name}: {name: string}) => name === YOU.name;

// Five a level, since a match can have five opponents of one level.
const BOT_NAMES: Record<BotLevel, string[]> = {
	easy: ['Pip', 'Dot', 'Bean', 'Moss', 'Wisp'],
	medium: ['Marlow', 'Juniper', 'Tansy', 'Rowan', 'Clover'],
	hard: ['Flint', 'Sable', 'Corvin', 'Briar', 'Onyx'],
	expert: ['Quill', 'Lexa', 'Vellum', 'Sphinx', 'Oracle'],
};

export type PlayerSpec = Handicapped & ({readonly name: string} | {readonly level: BotLevel});

export type LineUpFault =
	| {code: 'count'; count: number}
	| {code: 'no-person'}
	| {code: 'empty-name'}
	| {code: 'long-name'; name: string}
	| {code: 'control-character'}
	| {code: 'same-name'; name: string};

/** Control characters, line breaks, and the marks that reorder the text around them. */
export const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u;

/** For text from outside: it stays text, and never steers the terminal. */
export const printable = (text: string) => text.replace(new RegExp(UNPRINTABLE, 'gu'), '?');

/** What is left of a name when all that does not tell two people apart is taken out. */
export const asSeen = (name: string) =>
	name
		.normalize('NFKC')
		.toLowerCase()
		.replace(/\p{Cf}/gu, '')
		.replace(/\s+/g, ' ');

export const sameName = (a: string, b: string) => asSeen(a) === asSeen(b);

export function nameFault(untrimmed: string): LineUpFault | undefined {
	const name = untrimmed.trim();
	if (UNPRINTABLE.test(name)) return {code: 'control-character'};
	if (!/[^\s\p{Cf}\p{M}]/u.test(name)) return {code: 'empty-name'};
	return [...name].length > LIMITS.nameLength.max ? {code: 'long-name', name} : undefined;
}

/** The name, numbered if somebody has it. On everyone else's screen, "You" would be wrong too. */
export function distinctName(wanted: string, taken: readonly string[]): string {
	let name = wanted.trim();
	for (let number = 2; [YOU.name, ...taken].some(other => sameName(other, name)); number++) {
		name = `${[...wanted.trim()].slice(0, LIMITS.nameLength.max - ` ${number}`.length).join('')} ${number}`;
	}
	return name;
}

export function checkLineUp(seats: readonly PlayerSpec[]): LineUpFault | undefined {
	const names = seats.flatMap(seat => ('name' in seat ? [seat.name.trim()] : []));
	if (seats.length < LIMITS.players.min || seats.length > LIMITS.players.max)
		return {code: 'count', count: seats.length};
	if (names.length === 0) return {code: 'no-person'};
	for (const [index, name] of names.entries()) {
		const fault = nameFault(name);
		if (fault) return fault;
		if (names.slice(0, index).some(other => sameName(other, name))) return {code: 'same-name', name};
	}
	return undefined;
}

/** Gives each opponent a name that nobody at the table has. */
export function seatPlayers(seats: readonly PlayerSpec[]): Player[] {
	const taken = seats.flatMap(seat => ('name' in seat ? [seat.name.trim()] : []));
	return seats.map(seat => {
		const handicap = seat.minLength === undefined ? {} : {minLength: seat.minLength};
		if ('name' in seat) return {kind: 'person', name: seat.name.trim(), ...handicap};
		const names = [...BOT_NAMES[seat.level], ...Object.values(BOT_NAMES).flat()];
		const name = names.find(name => !taken.some(other => sameName(other, name))) ?? distinctName(names[0]!, taken);
		taken.push(name);
		return {kind: 'bot', name, level: seat.level, ...handicap};
	});
}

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
