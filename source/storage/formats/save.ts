import * as v from 'valibot';
import type {GameState} from '../../core/game/state.ts';
import type {Member, RoomRecord} from '../../host/room/record.ts';
import type {Save} from '../../host/store.ts';
import {roomPlan} from '../../protocol/room.ts';
import {between, count, date, handicapped, playerName, secretText, text} from '../../protocol/schemas/fields.ts';
import {gameId, runningTotals, savedGame} from '../../protocol/schemas/game.ts';
import {jsonBackend} from '../files/file-backend.ts';
import {formatOf, isObject} from '../files/format.ts';
import {type Owner, ownerSchema} from '../files/owner.ts';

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

// Version 1 held the turn of one player, in `phase`. Only what is reshaped is checked here; the schema does the rest.

const list = v.array(v.unknown());

const oldGame = v.looseObject({
	setup: v.looseObject({
		rules: v.looseObject({}),
		occasion: v.looseObject({}),
		players: v.array(v.looseObject({})),
	}),
	rounds: v.array(v.looseObject({found: list})),
	phase: v.object({
		name: v.picklist(['handover', 'paused', 'reveal', 'buzzed', 'overtime', 'finished']),
		turn: v.optional(v.looseObject({player: v.number()})),
	}),
});
type OldGame = v.InferOutput<typeof oldGame>;

function setupOf({rules, occasion, rotate, chosen, ...rest}: OldGame['setup']) {
	const {seconds, bonusSeconds, cancelShared, target, ...keptRules} = rules;
	const {kind, counts, ...details} = occasion;
	return {
		...rest,
		rules: {
			...keptRules,
			clock: seconds === null ? {kind: 'none'} : {kind: 'countdown', seconds, bonusSeconds},
			goal: target === null ? {kind: 'score'} : {kind: 'target', points: target},
			shared: cancelShared ? 'cancel' : 'keep',
			turns: rotate ? 'rotating' : 'in-order',
			hints: true,
		},
		kind: {name: kind, ranked: counts, ...details},
		boardKnown: chosen,
	};
}

function gameOf({setup, rounds, phase, hints, ...rest}: OldGame) {
	const people = [...setup.players.keys()].filter(seat => setup.players[seat]!.kind === 'person');
	const first = setup.rotate ? (rounds.length - 1) % people.length : 0;
	const order = [...people.slice(first), ...people.slice(0, first)];

	function progressOf(seat: number): object {
		const {name, turn} = phase;
		if (!turn) return name === 'buzzed' || name === 'overtime' ? {status: name, ending: 'buzzer'} : {};
		if (seat === turn.player) {
			return {status: name === 'paused' ? name : 'ready', elapsed: turn.elapsed, hint: turn.hint, ending: null};
		}
		return order.indexOf(seat) > order.indexOf(turn.player) ? {status: 'ready', ending: null} : {};
	}

	return {
		...rest,
		setup: setupOf(setup),
		rounds: rounds.map(({board, found, overtime}, round) => ({
			board,
			turns: found.map((words, seat) => ({
				status: 'ended',
				found: words,
				overtime: seat === people[0] ? overtime : [],
				elapsed: 0,
				since: null,
				hint: null,
				ending: people.includes(seat) ? 'choice' : null,
				...(round === rounds.length - 1 && people.includes(seat) && progressOf(seat)),
			})),
		})),
		hints: setup.players.map((_, seat) => (people.includes(seat) ? hints : 'none')),
	};
}

function saveFromVersion1(data: unknown): unknown {
	if (!isObject(data) || !v.is(oldGame, data.game)) return data;
	const {savedAt, owner, game} = data;
	return {
		savedAt,
		owner: isObject(owner) ? {pid: owner.pid, runningAt: savedAt, mark: null} : null,
		save: {id: game.id, game: gameOf(game), recorded: false},
	};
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
		// Neither is worth a game.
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
