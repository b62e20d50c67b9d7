// Keeps a home to one server at a time. Two would write over each other's rooms, and expire them.

import {rm} from 'node:fs/promises';
import {join} from 'node:path';
import {faultOf, PlayerError, type Whereabouts} from '../core/faults.ts';
import {jsonBackend} from './files/file-backend.ts';
import {decode, formatOf, versionOf} from './files/format.ts';
import {withLock} from './files/lock.ts';
import {makeFolder} from './files/make-folder.ts';
import {type Owner, ownerSchema, thisProgram, whereabouts} from './files/owner.ts';
import {sweep} from './files/replace-file.ts';
import {writeStored} from './files/stored-file.ts';

const SERVER_OWNER = formatOf<Owner | null>()({
	what: 'rooms',
	migrations: [],
	schema: ownerSchema,
	entries: {},
	empty: null,
	backend: jsonBackend,
});

/** The server that a file names. A damaged file names nobody, and holds nothing worth keeping. */
export async function readServerOwner(path: string): Promise<Owner | null> {
	const content = await jsonBackend.read(path).catch(error => {
		if (!(error instanceof SyntaxError)) throw error;
	});
	if (!content) return null;
	if (content.version > versionOf(SERVER_OWNER)) throw new PlayerError({code: 'newer'});
	return decode(SERVER_OWNER, content)?.value ?? null;
}

/** Writes this program's name in the file, or else gives the running server that is named there. Only under its lock. */
async function takeOver(path: string): Promise<Whereabouts | undefined> {
	const other = whereabouts(await readServerOwner(path));
	if (other) return other;
	await sweep(path).catch(() => {});
	await writeStored(path, SERVER_OWNER, thisProgram());
	return undefined;
}

/** Makes a home this server's, or throws a `PlayerError` that says why not. Gives the function that lets it go. */
export async function claimServerHome(home: string): Promise<() => Promise<void>> {
	const path = join(home, 'server-owner.json');
	const unwritable = (path: string) => (error: unknown) => {
		throw new PlayerError({code: 'unwritable', path, cause: faultOf(error)});
	};
	await makeFolder(home).catch(unwritable(home));
	const other = await withLock(path, () => takeOver(path)).catch(unwritable(path));
	if (other) throw new PlayerError({code: 'home-in-use', path: home, pid: other.pid});
	// A file that stays names a program that has ended, and so stops nobody.
	return () => rm(path, {force: true}).catch(() => {});
}
