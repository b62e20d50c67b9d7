import {mkdir} from 'node:fs/promises';
import {dirname} from 'node:path';
import {codeOf} from './errors.ts';

/** Makes a folder and its parents, or throws the true cause. Node reports a full or read-only disk as a missing file. */
export async function makeFolder(path: string): Promise<void> {
	try {
		await mkdir(path, {recursive: true});
	} catch (error) {
		if (codeOf(error) !== 'ENOENT' || dirname(path) === path) throw error;
		await makeFolder(dirname(path));
		await mkdir(path);
	}
}
