import type {NonEmpty} from '../lists.ts';
import {isWithin} from '../numbers.ts';
import {LIMITS, type Rules} from './rules.ts';

export const BOT_LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** A word and when it was entered, in milliseconds on its player's clock. */
export type TimedWord = {readonly word: string; readonly at: number};

/** A handicap: a longer shortest word than the rules ask for. */
type Handicapped = {readonly minLength?: number};

export type Player = Handicapped &
	/** One who was `removed` from a room is out of the standings, and so is one who `presents` it, who has no turns. */
	(
		| {readonly kind: 'person'; readonly name: string; readonly removed?: true; readonly presents?: true}
		| {readonly kind: 'bot'; readonly name: string; readonly level: BotLevel}
		| {readonly kind: 'recording'; readonly name: string; readonly guesses: readonly TimedWord[]}
	);

/** The player who gave no name. Saves and reports hold this one as an id, and `nameOf` words it for the screen. */
export const YOU: Player = {kind: 'person', name: 'You'};

/** Stand-in names, stored as ids like `YOU`: a challenge's sender with no initials, and a guest with no name or login. */
export const [UNNAMED_SENDER, UNNAMED_GUEST] = ['Friend', 'Player'];

export const isRemoved = (player: {kind: string; removed?: true}) => player.removed === true;

export const isPresenter = (player: {kind: string; presents?: true}) => player.presents === true;

/** Whether a player is in the standings. */
export const isContestant = (player: {kind: string}) => !isRemoved(player) && !isPresenter(player);

export const isUnnamed = ({name}: {name: string}) => name === YOU.name;

// Five a level, since a match can have five opponents of one level.
const BOT_NAMES: Record<BotLevel, NonEmpty<string>> = {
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

/** Makes untrusted text safe to show, by replacing the characters that could control the terminal. */
export const printable = (text: string) => text.replace(new RegExp(UNPRINTABLE, 'gu'), '?');

/** A name without the differences that do not tell two people apart: case, spacing and invisible characters. */
export const comparableName = (name: string) =>
	name
		.normalize('NFKC')
		.toLowerCase()
		.replace(/\p{Cf}/gu, '')
		.replace(/\s+/g, ' ');

export const sameName = (a: string, b: string) => comparableName(a) === comparableName(b);

export function nameFault(untrimmed: string): LineUpFault | undefined {
	const name = untrimmed.trim();
	if (UNPRINTABLE.test(name)) return {code: 'control-character'};
	if (!/[^\s\p{Cf}\p{M}]/u.test(name)) return {code: 'empty-name'};
	return [...name].length > LIMITS.nameLength.max ? {code: 'long-name', name} : undefined;
}

/** The wanted name, with a number added if it is taken. "You" counts as taken, since it would confuse the others. */
export function distinctName(wanted: string, taken: readonly string[]): string {
	let name = wanted.trim();
	for (let number = 2; [YOU.name, ...taken].some(other => sameName(other, name)); number++) {
		name = `${[...wanted.trim()].slice(0, LIMITS.nameLength.max - ` ${number}`.length).join('')} ${number}`;
	}
	return name;
}

const namesIn = (seats: readonly PlayerSpec[]) => seats.flatMap(seat => ('name' in seat ? [seat.name.trim()] : []));

export function checkLineUp(seats: readonly PlayerSpec[]): LineUpFault | undefined {
	const names = namesIn(seats);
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

/** Turns a line-up into players, and gives each bot a name that nobody else has. */
export function seatPlayers(seats: readonly PlayerSpec[]): Player[] {
	const taken = namesIn(seats);
	return seats.map(seat => {
		const handicap = seat.minLength === undefined ? {} : {minLength: seat.minLength};
		if ('name' in seat) return {kind: 'person', name: seat.name.trim(), ...handicap};
		const names: NonEmpty<string> = [...BOT_NAMES[seat.level], ...Object.values(BOT_NAMES).flat()];
		const name = names.find(name => !taken.some(other => sameName(other, name))) ?? distinctName(names[0], taken);
		taken.push(name);
		return {kind: 'bot', name, level: seat.level, ...handicap};
	});
}

/** A handicap for a name. It may be given before anybody with that name has joined. */
export type Handicap = {readonly name: string; readonly minLength: number};

/** The handicap that changes nothing, since no rules allow shorter words. */
export const NO_HANDICAP = LIMITS.minLength.min;

/** Reads a handicap written as `Ann=5`. */
export function parseHandicap(text: string): Handicap | undefined {
	const [, name = '', digits] = /^(.*)=\s*(\d+)\s*$/s.exec(text) ?? [];
	const minLength = Number(digits);
	return !nameFault(name) && isWithin(minLength, LIMITS.minLength) ? {name: name.trim(), minLength} : undefined;
}

/** The handicap given for a name. Of several, the last wins. */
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
