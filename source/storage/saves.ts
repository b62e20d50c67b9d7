import {readdirSync} from 'node:fs';
import {rm} from 'node:fs/promises';
import {join} from 'node:path';
import {faultOf} from '../core/faults.ts';
import {fail, succeed} from '../core/result.ts';
import type {Notify} from '../host/notices.ts';
import type {Saves} from '../host/store.ts';
import {isAbsent, retryWhileBusy} from './files/errors.ts';
import {withLock} from './files/lock.ts';
import {thisProgram, whereabouts} from './files/owner.ts';
import {followLinks} from './files/replace-file.ts';
import {storedFile} from './files/stored-file.ts';
import {SAVE} from './formats/save.ts';

/** The saved games, a file each, so that starting one never replaces another. */
export function openSaves(folder: string, notify: Notify): Saves {
	const pathOf = (id: string) => join(folder, `${id}.json`);
	const fileOf = (id: string) => storedFile(pathOf(id), SAVE, notify);

	function savedIds(): string[] {
		try {
			return readdirSync(followLinks(folder)).flatMap(name =>
				name.endsWith('.json') ? [name.slice(0, -'.json'.length)] : [],
			);
		} catch (error) {
			if (!isAbsent(error)) notify({code: 'unreadable', what: 'saves', path: folder, cause: faultOf(error)});
			return [];
		}
	}

	return {
		async list() {
			const ids = savedIds();
			const files = await Promise.all(ids.map(id => fileOf(id).read()));
			// A copy under another name could never be removed, and would be offered for ever.
			return files
				.flatMap((file, index) => (file && file.save.id === ids[index] ? [file] : []))
				.sort((a, b) => b.savedAt - a.savedAt)
				.map(({save, owner}) => ({save, openAt: whereabouts(owner)}));
		},

		async claim(id) {
			// A suspended owner may be holding the lock, so it is looked for before waiting for that.
			let openAt = whereabouts((await fileOf(id).read())?.owner ?? null);
			if (openAt) return fail({openAt});
			const {value} = await fileOf(id).update(file => {
				openAt = whereabouts(file?.owner ?? null);
				return file && !openAt ? {...file, owner: thisProgram()} : file;
			});
			return value && !openAt ? succeed(value.save) : fail({openAt});
		},

		async put(save, open) {
			const owner = open ? thisProgram() : null;
			return (await fileOf(save.id).update(() => ({savedAt: Date.now(), owner, save}))).saved;
		},

		// Under the lock, or a claim that had just read the file would write it back.
		// A save that cannot be removed is harmless: finishing it again records nothing.
		remove: id => withLock(pathOf(id), () => retryWhileBusy(() => rm(pathOf(id), {force: true}))).catch(() => {}),
	};
}
