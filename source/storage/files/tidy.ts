import {readdir} from 'node:fs/promises';
import {join} from 'node:path';
import {withLock} from './lock.ts';
import {intendedName, sweep} from './replace-file.ts';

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
