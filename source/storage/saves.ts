import {readdirSync} from 'node:fs';
import {rm} from 'node:fs/promises';
import {uptime} from 'node:os';
import {join} from 'node:path';
import type {Saves} from '../host/store.ts';
import {causeOf, codeOf} from './causes.ts';
import {type Owner, SAVE} from './save-format.ts';
import {type Notify, storedFile} from './stored-file.ts';

const bootSeconds = () => Math.round(Date.now() / 1000 - uptime());
const BOOT_TOLERANCE_SECONDS = 30;

function isPlayedElsewhere(owner: Owner | null): boolean {
	if (!owner || owner.pid === process.pid || Math.abs(owner.boot - bootSeconds()) > BOOT_TOLERANCE_SECONDS)
		return false;
	try {
		// Signal 0 only asks whether the process exists, on Windows too.
		return process.kill(owner.pid, 0);
	} catch {
		return false;
	}
}

/** A file for each game, so that starting one never replaces another. */
export function openSaves(folder: string, notify: Notify): Saves {
	const pathOf = (id: string) => join(folder, `${id}.json`);

	function savedIds(): string[] {
		try {
			return readdirSync(folder).flatMap(name => (name.endsWith('.json') ? [name.slice(0, -'.json'.length)] : []));
		} catch (error) {
			const absent = codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR';
			if (!absent) notify({code: 'unreadable', what: 'saved games', path: folder, cause: causeOf(error)});
			return [];
		}
	}

	return {
		async list() {
			const ids = savedIds();
			const saves = await Promise.all(ids.map(id => storedFile(pathOf(id), SAVE, notify).read()));
			// A copy under another name could never be removed, and would be offered for ever.
			return saves
				.flatMap((save, index) => (save && save.game.id === ids[index] && !isPlayedElsewhere(save.owner) ? [save] : []))
				.sort((a, b) => b.savedAt - a.savedAt)
				.map(({game}) => game);
		},
		async put(game, open) {
			const owner = open ? {pid: process.pid, boot: bootSeconds()} : null;
			const file = storedFile(pathOf(game.id), SAVE, notify);
			return (await file.update(() => ({savedAt: Date.now(), owner, game}))).saved;
		},
		// A save that cannot be removed is harmless: finishing it again records nothing.
		remove: id => rm(pathOf(id), {force: true}).catch(() => {}),
	};
}
