import {readdir, rm, stat, writeFile} from 'node:fs/promises';
import {join} from 'node:path';
import {setImmediate} from 'node:timers/promises';
import * as v from 'valibot';
import {type Fault, faultOf, PlayerError} from '../core/faults.ts';
import type {Notify} from '../host/notices.ts';
import type {ServerSave, ServerSaves} from '../host/store.ts';
import {serverUrl} from '../protocol/schemas/fields.ts';
import {gameId} from '../protocol/schemas/game.ts';
import {jsonBackend} from './files/file-backend.ts';
import {formatOf, unchanged} from './files/format.ts';
import {makeFolder} from './files/make-folder.ts';
import {storedFile, writeStored} from './files/stored-file.ts';
import {savedGame} from './formats/game.ts';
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

/** Large enough to need a block of its own on any disk. */
const PROBE_BYTES = 4096;

async function writeProbe(folder: string): Promise<void> {
	const path = join(folder, 'write-probe');
	try {
		await writeFile(path, Buffer.alloc(PROBE_BYTES, '.'), {flush: true});
	} finally {
		await rm(path, {force: true}).catch(() => {});
	}
}

/** Makes the folder for a server's rooms. Throws a `PlayerError` unless they can be listed and saved there. */
export async function prepareServerSaves(folder: string): Promise<void> {
	try {
		await makeFolder(folder);
		await readdir(folder);
		await writeProbe(folder);
	} catch (error) {
		throw new PlayerError({code: 'unwritable', path: folder, cause: faultOf(error)});
	}
}

/** A server's saved rooms, a file each. Only that server writes one, so it takes no lock and is not read back. */
export function openServerSaves(folder: string, notify: Notify): ServerSaves {
	const pathOf = (id: string) => join(folder, `${id}.json`);
	/** An empty file that marks a kept room, so that a sweep need read none. */
	const markOf = (id: string) => join(folder, `${id}.kept`);
	let lastFault: Fault | undefined;

	async function attempt(write: () => Promise<void>): Promise<boolean> {
		try {
			await makeFolder(folder);
			await write();
			return true;
		} catch (error) {
			lastFault = faultOf(error);
			notify({code: 'unsaved', what: 'rooms', path: folder, cause: lastFault});
			return false;
		}
	}

	return {
		get lastFault() {
			return lastFault;
		},

		async list() {
			const names = await readdir(folder).catch((): string[] => []);
			const ids = names.flatMap(name => /^(\w+)\.json$/.exec(name)?.[1] ?? []);
			const ageOf = (id: string) =>
				stat(pathOf(id)).then(
					({mtimeMs}) => [{id, age: Date.now() - mtimeMs, kept: names.includes(`${id}.kept`)}],
					() => [],
				);
			return (await Promise.all(ids.map(ageOf))).flat();
		},

		async read(id) {
			// Reading is synchronous, so many rooms in a row would hold up play.
			await setImmediate();
			const save = await storedFile(pathOf(id), SERVER_SAVE, notify).read();
			return save?.id === id ? save : undefined;
		},

		put: save =>
			attempt(async () => {
				const {keep} = save.room;
				if (keep !== undefined) await (keep ? writeFile(markOf(save.id), '') : rm(markOf(save.id), {force: true}));
				await writeStored(pathOf(save.id), SERVER_SAVE, save);
			}),

		probe: () => attempt(() => writeProbe(folder)),

		// One that cannot be removed is tried again when it expires.
		async remove(id) {
			for (const path of [pathOf(id), markOf(id)]) await rm(path, {force: true}).catch(() => {});
		},
	};
}
