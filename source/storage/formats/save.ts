import * as v from 'valibot';
import {count} from '../../host/schemas/fields.ts';
import {gameId, savedGame} from '../../host/schemas/game.ts';
import type {Save} from '../../host/store.ts';
import {jsonBackend} from '../file-backend.ts';
import type {Format} from '../format.ts';
import {type Owner, ownerSchema} from '../owner.ts';
import {saveFromVersion1} from './save-version-1.ts';

export type SaveFile = {savedAt: number; owner: Owner | null; save: Save};

const ofAList = (index: string | number) => `word ${Number(index) + 1} of a list`;

export const SAVE: Format<SaveFile | null> = {
	what: 'saved game',
	migrations: [saveFromVersion1],
	schema: v.object({
		// Neither is worth a game.
		savedAt: v.fallback(count, 0),
		owner: v.fallback(v.nullable(ownerSchema), null),
		save: v.object({id: gameId, game: savedGame, recorded: v.boolean()}),
	}),
	entries: {'save.game.rounds.*.turns.*.found.*': ofAList, 'save.game.rounds.*.turns.*.overtime.*': ofAList},
	empty: null,
	backend: jsonBackend,
};
