import * as v from 'valibot';
import type {GameState} from '../../core/game/state.ts';
import type {Member, RoomRecord} from '../../host/room/record.ts';
import type {Save} from '../../host/store.ts';
import {roomPlan} from '../../protocol/room.ts';
import {between, count, date, handicapped, playerName, secretText, text} from '../../protocol/schemas/fields.ts';
import {gameId, runningTotals} from '../../protocol/schemas/game.ts';
import {jsonBackend} from '../files/file-backend.ts';
import {formatOf, isObject} from '../files/format.ts';
import {type Owner, ownerSchema} from '../files/owner.ts';
import {savedGame} from './game.ts';
import {saveFromVersion1} from './save-version-1.ts';

// A room as it is saved, by its own host or by a server.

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
			isNameFixed: v.optional(v.boolean()),
			left: v.boolean(),
			onPage: v.optional(v.boolean()),
			run: text,
			received: count,
		}),
	),
	opener: v.optional(secretText),
	nextId: count,
	barred: v.array(secretText),
	lockedTo: v.optional(v.array(secretText)),
	runningTable: v.optional(runningTotals),
});

/** Whether a room has a leader, and everyone in it has a seat in its game. */
export function fitsItsGame({room: {members}, game}: {room: RoomRecord; game: GameState | null}): boolean {
	const isSeated = ({seat}: Member) => (game ? game.setup.players[seat ?? -1]?.kind === 'person' : seat === null);
	return members.length > 0 && members.every(isSeated);
}

const datedGame = v.looseObject({
	day: date,
	setup: v.looseObject({kind: v.looseObject({name: v.literal('daily'), date, ranked: v.literal(false)})}),
});

/** Version 2 did not tell a late attempt from a replay. One begun after its date is taken to be late. */
function withLateMark(data: unknown): unknown {
	if (!isObject(data) || !isObject(data.save) || !v.is(datedGame, data.save.game)) return data;
	const {game} = data.save;
	if (game.setup.kind.date >= game.day) return data;
	return {
		...data,
		save: {...data.save, game: {...game, setup: {...game.setup, kind: {...game.setup.kind, late: true}}}},
	};
}

type SaveFile = {savedAt: number; owner: Owner | null; save: Save};

const gameSave = v.object({id: gameId, game: savedGame, recorded: v.boolean()});

const inviteSave = v.object({
	id: gameId,
	invite: v.pipe(text, v.url()),
	day: date,
	kept: v.optional(v.boolean()),
	token: v.optional(secretText),
	game: v.null(),
});

const port = between({min: 1, max: 65_535});

const roomSave = v.pipe(
	v.object({
		id: gameId,
		room: roomRecord,
		game: v.nullable(savedGame),
		listening: v.object({
			listen: v.nullable(text),
			port,
			sshPort: v.nullable(port),
			web: v.optional(v.boolean()),
			webUrl: v.optional(v.pipe(text, v.url())),
		}),
	}),
	v.check(save => fitsItsGame(save)),
);

export const SAVE = formatOf<SaveFile | null>()({
	what: 'save',
	// From version 3, a puzzle has its answers, and a save may be the invite to a room on a server.
	migrations: [saveFromVersion1, withLateMark],
	schema: v.object({
		// A bad date or owner falls back to a default, so that the game is not lost over it.
		savedAt: v.fallback(count, 0),
		owner: v.fallback(v.nullable(ownerSchema), null),
		save: v.lazy(save =>
			!isObject(save) ? gameSave : 'room' in save ? roomSave : 'invite' in save ? inviteSave : gameSave,
		),
	}),
	entries: {
		'save.game.rounds.*.turns.*.found.*': 'listed-word',
		'save.game.rounds.*.turns.*.overtime.*': 'listed-word',
		'save.game.rounds.*.turns.*.list.*': 'listed-word',
	},
	empty: null,
	backend: jsonBackend,
	secret: true,
});
