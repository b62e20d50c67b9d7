import * as v from 'valibot';
import type {Save} from '../../host/store.ts';
import {between, count, text} from '../../protocol/schemas/fields.ts';
import {gameId, savedGame} from '../../protocol/schemas/game.ts';
import {jsonBackend} from '../files/file-backend.ts';
import {formatOf, isObject, unchanged} from '../files/format.ts';
import {type Owner, ownerSchema} from '../files/owner.ts';
import {fitsItsGame, roomRecord} from './room.ts';
import {saveFromVersion1} from './save-version-1.ts';

export type SaveFile = {savedAt: number; owner: Owner | null; save: Save};

const gameSave = v.object({id: gameId, game: savedGame, recorded: v.boolean()});

const port = between({min: 1, max: 65_535});

const roomSave = v.pipe(
	v.object({
		id: gameId,
		room: roomRecord,
		game: v.nullable(savedGame),
		listening: v.object({listen: v.nullable(text), port, sshPort: v.nullable(port)}),
	}),
	v.check(save => fitsItsGame(save)),
);

const ofAList = (index: string | number) => `word ${Number(index) + 1} of a list`;

export const SAVE = formatOf<SaveFile | null>()({
	what: 'saved game',
	// From version 3, a puzzle has its answers.
	migrations: [saveFromVersion1, unchanged],
	schema: v.object({
		// Neither is worth a game.
		savedAt: v.fallback(count, 0),
		owner: v.fallback(v.nullable(ownerSchema), null),
		save: v.lazy(save => (isObject(save) && 'room' in save ? roomSave : gameSave)),
	}),
	entries: {
		'save.game.rounds.*.turns.*.found.*': ofAList,
		'save.game.rounds.*.turns.*.overtime.*': ofAList,
		'save.game.rounds.*.turns.*.list.*': ofAList,
	},
	empty: null,
	backend: jsonBackend,
	secret: true,
});
