import * as v from 'valibot';
import {BOT_LEVELS} from '../../core/game/players.ts';
import {LIMITS} from '../../core/game/rules.ts';
import type {GameState} from '../../core/game/state.ts';
import type {Member, RoomRecord} from '../room/record.ts';
import {choosableRules, count, date, handicapped, playerName, ruleChoices, secretText, text} from './fields.ts';
import {board} from './game.ts';

export const roomBots = v.pipe(v.array(v.picklist(BOT_LEVELS)), v.maxLength(LIMITS.roomBots.max));

export const roomPlan = v.object({
	choices: ruleChoices,
	bots: roomBots,
	handicaps: v.optional(
		v.pipe(
			v.array(v.object({name: playerName, minLength: choosableRules.minLength})),
			v.maxLength(LIMITS.roomPlayers.max),
		),
	),
	seed: v.nullable(v.string()),
	boards: v.array(board),
	dictionary: v.nullable(v.string()),
});

export const roomRecord = v.object({
	...roomPlan.entries,
	day: date,
	door: v.object({secret: v.pipe(v.string(), v.regex(/^[0-9A-Z]{6,12}$/)), address: text}),
	members: v.array(
		v.object({
			id: count,
			token: secretText,
			name: playerName,
			seat: v.nullable(count),
			...handicapped,
			left: v.boolean(),
			run: text,
			received: count,
		}),
	),
	nextId: count,
	barred: v.array(secretText),
});

/** Whether a room has a leader, and everyone in it has a seat in its game. */
export function fitsItsGame({room: {members}, game}: {room: RoomRecord; game: GameState | null}): boolean {
	const isSeated = ({seat}: Member) => (game ? game.setup.players[seat ?? -1]?.kind === 'person' : seat === null);
	return members.length > 0 && members.every(isSeated);
}
