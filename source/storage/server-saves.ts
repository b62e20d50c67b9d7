import {mkdir, readdir, rm, stat} from 'node:fs/promises';
import {join} from 'node:path';
import * as v from 'valibot';
import {faultOf} from '../core/faults.ts';
import type {ServerSave, ServerSaves} from '../host/store.ts';
import {serverUrl} from '../protocol/schemas/fields.ts';
import {gameId, savedGame} from '../protocol/schemas/game.ts';
import {jsonBackend} from './files/file-backend.ts';
import {formatOf, unchanged} from './files/format.ts';
import {type Notify, storedFile, writeStored} from './files/stored-file.ts';
import {fitsItsGame, roomRecord} from './formats/save.ts';

const SERVER_SAVE = formatOf<ServerSave | null>()({
	what: 'room',
	// From version 2, a puzzle has its answers.
	migrations: [unchanged],
	schema: v.pipe(
		v.object({id: gameId, room: roomRecord, game: v.nullable(savedGame), running: v.boolean()}),
		v.check(save => fitsItsGame(save) && v.is(serverUrl, save.room.door.address)),
	),
	entries: {},
	empty: null,
	backend: jsonBackend,
	secret: true,
});

/** A server's saved rooms, a file each. Only that server writes one, so it takes no lock and is not read back. */
export function openServerSaves(folder: string, notify: Notify): ServerSaves {
	const pathOf = (id: string) => join(folder, `${id}.json`);
	return {
		async list() {
			const names = await readdir(folder).catch(() => []);
			const ids = names.flatMap(name => /^(\w+)\.json$/.exec(name)?.[1] ?? []);
			const ageOf = (id: string) =>
				stat(pathOf(id)).then(
					({mtimeMs}) => [{id, age: Date.now() - mtimeMs}],
					() => [],
				);
			return (await Promise.all(ids.map(ageOf))).flat();
		},

		async read(id) {
			const save = await storedFile(pathOf(id), SERVER_SAVE, notify).read();
			return save?.id === id ? save : undefined;
		},

		async put(save) {
			try {
				await mkdir(folder, {recursive: true});
				await writeStored(pathOf(save.id), SERVER_SAVE, save);
				return true;
			} catch (error) {
				notify({code: 'unsaved', what: 'rooms', path: folder, cause: faultOf(error)});
				return false;
			}
		},

		// One that cannot be removed is tried again when it expires.
		remove: id => rm(pathOf(id), {force: true}).catch(() => {}),
	};
}
