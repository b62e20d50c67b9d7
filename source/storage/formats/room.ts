// A room as it is saved, by its own host or by a server.

import * as v from 'valibot';
import type {GameState} from '../../core/game/state.ts';
import type {Member, RoomRecord} from '../../host/room/record.ts';
import {roomPlan} from '../../protocol/room.ts';
import {count, date, handicapped, playerName, secretText, text} from '../../protocol/schemas/fields.ts';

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
