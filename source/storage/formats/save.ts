import * as v from 'valibot';
import {BOT_LEVELS} from '../../core/game/players.ts';
import {LEADER_ID, type Member} from '../../host/room/record.ts';
import {between, count, date, playerName, ruleChoices, secretText, text} from '../../host/schemas/fields.ts';
import {board, gameId, savedGame} from '../../host/schemas/game.ts';
import type {Save} from '../../host/store.ts';
import {jsonBackend} from '../file-backend.ts';
import {type Format, isObject} from '../format.ts';
import {type Owner, ownerSchema} from '../owner.ts';
import {saveFromVersion1} from './save-version-1.ts';

export type SaveFile = {savedAt: number; owner: Owner | null; save: Save};

const gameSave = v.object({id: gameId, game: savedGame, recorded: v.boolean()});

const room = v.object({
	choices: ruleChoices,
	bots: v.array(v.picklist(BOT_LEVELS)),
	seed: v.nullable(v.string()),
	boards: v.array(board),
	dictionary: v.nullable(v.string()),
	day: date,
	door: v.object({
		secret: v.pipe(v.string(), v.regex(/^[0-9A-Z]{6}$/)),
		port: between({min: 1, max: 65_535}),
		listen: v.nullable(text),
		address: text,
	}),
	members: v.array(
		v.object({
			id: count,
			token: secretText,
			name: playerName,
			seat: v.nullable(count),
			left: v.boolean(),
			run: text,
			received: count,
		}),
	),
	nextId: count,
	barred: v.array(secretText),
});

const roomSave = v.pipe(
	v.object({id: gameId, room, game: v.nullable(savedGame)}),
	v.check(({room: {members}, game}) => {
		const isSeated = ({seat}: Member) => (game ? game.setup.players[seat ?? -1]?.kind === 'person' : seat === null);
		return members[0]?.id === LEADER_ID && members.every(isSeated);
	}),
);

const ofAList = (index: string | number) => `word ${Number(index) + 1} of a list`;

export const SAVE: Format<SaveFile | null> = {
	what: 'saved game',
	migrations: [saveFromVersion1],
	schema: v.object({
		// Neither is worth a game.
		savedAt: v.fallback(count, 0),
		owner: v.fallback(v.nullable(ownerSchema), null),
		save: v.lazy(save => (isObject(save) && 'room' in save ? roomSave : gameSave)),
	}),
	entries: {'save.game.rounds.*.turns.*.found.*': ofAList, 'save.game.rounds.*.turns.*.overtime.*': ofAList},
	empty: null,
	backend: jsonBackend,
	secret: true,
};
