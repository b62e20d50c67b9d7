import {existsSync, lstatSync, readlinkSync, realpathSync} from 'node:fs';
import {copyFile, open, readdir, readFile, rename, rm, stat} from 'node:fs/promises';
import {basename, dirname, join} from 'node:path';
import {PlayerError} from '../../core/faults.ts';
import {codeOf, isAbsent, retryWhileBusy} from './errors.ts';
import {withLock} from './lock.ts';

const TEMPORARY_MARK = '.tmp-';

/** The file that a path stands for, which need not exist yet. A link that leads nowhere is an error. */
export function followLinks(path: string): string {
	try {
		return realpathSync.native(path);
	} catch (error) {
		if (!isAbsent(error) || dirname(path) === path) throw error;
		// Its target may be on a disk that is not mounted, where a fresh file would later hide the real one.
		if (codeOf(error) === 'ENOENT' && lstatSync(path, {throwIfNoEntry: false})?.isSymbolicLink()) {
			throw new PlayerError({code: 'dead-link', name: basename(path), target: readlinkSync(path)});
		}
		return join(followLinks(dirname(path)), basename(path));
	}
}

/** The name of the file that a temporary one was meant to become. */
const intendedName = (name: string) =>
	name.includes(TEMPORARY_MARK) ? name.slice(0, name.indexOf(TEMPORARY_MARK)) : undefined;

/** Removes what killed writes of a file, or of its copies, left behind. Only under that file's lock. */
export async function sweep(path: string): Promise<void> {
	for (const file of new Set([path, followLinks(path)])) {
		const names = await readdir(dirname(file));
		const left = names.filter(name => intendedName(name)?.startsWith(basename(file)));
		for (const name of left) await rm(join(dirname(file), name), {force: true});
	}
}

async function flush(path: string): Promise<void> {
	// Windows flushes only what is open for writing.
	const file = await open(path, process.platform === 'win32' ? 'r+' : 'r');
	await file.sync().finally(() => file.close());
}

/** Writes a new file, with no more than these permissions. It must throw unless all of it was written. */
type Fill = (temporary: string, mode: number) => Promise<void>;

/** Puts a whole new file in a path's place, or throws and leaves the old one. The mode and the owner are kept. */
export async function replaceFile(path: string, fill: Fill): Promise<void> {
	const target = followLinks(path);
	const temporary = `${target}${TEMPORARY_MARK}${process.pid}-${Math.random().toString(36).slice(2)}`;
	const old = await stat(target).catch(error => (isAbsent(error) ? undefined : Promise.reject(error)));
	try {
		await fill(temporary, old ? 0o600 : 0o666);
		if (old) {
			const file = await retryWhileBusy(() => open(temporary, 'r+'));
			try {
				// Only root may give a file away, and only root needs to. Some disks have no modes at all.
				if (process.getuid?.() === 0) await file.chown(old.uid, old.gid).catch(() => {});
				await file.chmod(old.mode).catch(() => {});
				await file.sync();
			} finally {
				await file.close();
			}
		} else await retryWhileBusy(() => flush(temporary));
		await retryWhileBusy(() => rename(temporary, target));
	} catch (error) {
		await rm(temporary, {force: true}).catch(() => {});
		throw error;
	}
	// This makes the rename outlast a power cut, where the system can flush a folder.
	await flush(dirname(target)).catch(() => {});
}

export const copyWhole = (from: string, to: string) => replaceFile(to, temporary => copyFile(from, temporary));

/** Keeps a file's bytes under the first free name, unless an earlier try has kept them. Says where they are. */
export async function keepCopy(path: string, nameFor: (number: number) => string): Promise<string> {
	for (let number = 1; ; number++) {
		const copy = nameFor(number);
		if (!existsSync(copy)) return copyWhole(path, copy).then(() => copy);
		if ((await readFile(copy)).equals(await readFile(path))) return copy;
	}
}

const STORED_NAME = /^.*?\.json/;

/** Clears away the temporary files and locks of killed programs. It waits for no lock, and cannot fail. */
export async function tidy(folder: string): Promise<void> {
	const names = await readdir(folder).catch(() => []);
	const left = names.filter(name => intendedName(name) !== undefined || name.endsWith('.json.lock'));
	for (const name of new Set(left.flatMap(name => STORED_NAME.exec(name)?.[0] ?? []))) {
		const path = join(folder, name);
		await withLock(path, () => sweep(path), 0).catch(() => {});
	}
}
