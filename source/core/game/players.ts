import {LIMITS} from './rules.ts';

export const BOT_LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** A word and when it was entered, in milliseconds on its player's clock. */
export type TimedWord = {readonly word: string; readonly at: number};

export type Player =
	| {readonly kind: 'person'; readonly name: string}
	| {readonly kind: 'bot'; readonly name: string; readonly level: BotLevel}
	| {readonly kind: 'recording'; readonly name: string; readonly guesses: readonly TimedWord[]};

export const YOU: Player = {kind: 'person', name: 'You'};

// Five a level, since a match can have five opponents of one level.
const BOT_NAMES: Record<BotLevel, string[]> = {
	easy: ['Pip', 'Dot', 'Bean', 'Moss', 'Wisp'],
	medium: ['Marlow', 'Juniper', 'Tansy', 'Rowan', 'Clover'],
	hard: ['Flint', 'Sable', 'Corvin', 'Briar', 'Onyx'],
	expert: ['Quill', 'Lexa', 'Vellum', 'Sphinx', 'Oracle'],
};

export type PlayerSpec = {readonly name: string} | {readonly level: BotLevel};

export type LineUpFault =
	| {code: 'count'; count: number}
	| {code: 'no-person'}
	| {code: 'empty-name'}
	| {code: 'long-name'; name: string}
	| {code: 'control-character'}
	| {code: 'same-name'; name: string};

/** Control characters, line breaks, and the marks that reorder the text around them. */
export const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u;

const sameName = (a: string, b: string) => a.normalize('NFKC').toLowerCase() === b.normalize('NFKC').toLowerCase();

export function checkLineUp(seats: readonly PlayerSpec[]): LineUpFault | undefined {
	const names = seats.flatMap(seat => ('name' in seat ? [seat.name.trim()] : []));
	if (seats.length < LIMITS.players.min || seats.length > LIMITS.players.max)
		return {code: 'count', count: seats.length};
	if (names.length === 0) return {code: 'no-person'};
	for (const [index, name] of names.entries()) {
		if (UNPRINTABLE.test(name)) return {code: 'control-character'};
		if (!/[^\s\p{Cf}\p{M}]/u.test(name)) return {code: 'empty-name'};
		if ([...name].length > LIMITS.nameLength.max) return {code: 'long-name', name};
		if (names.slice(0, index).some(other => sameName(other, name))) return {code: 'same-name', name};
	}
	return undefined;
}

/** Gives each opponent a name that nobody at the table has. */
export function seatPlayers(seats: readonly PlayerSpec[]): Player[] {
	const taken = seats.flatMap(seat => ('name' in seat ? [seat.name.trim()] : []));
	return seats.map(seat => {
		if ('name' in seat) return {kind: 'person', name: seat.name.trim()};
		const names = [...BOT_NAMES[seat.level], ...Object.values(BOT_NAMES).flat()];
		const name = names.find(name => !taken.some(other => sameName(other, name)))!;
		taken.push(name);
		return {kind: 'bot', name, level: seat.level};
	});
}
