import {existsSync} from 'node:fs';
import {rm, writeFile} from 'node:fs/promises';
import {resolve} from 'node:path';
import {faultOf, PlayerError} from '../core/faults.ts';
import {codeOf} from './files/errors.ts';
import {replaceFile} from './files/replace-file.ts';

/** Writes a page to print. A file that is there is kept, unless it is to be replaced and the new one is whole. */
export async function writePage(path: string, page: string, replace: boolean): Promise<void> {
	try {
		if (replace && existsSync(path)) await replaceFile(path, (temporary, mode) => writeFile(temporary, page, {mode}));
		else await writeFile(path, page, {flag: 'wx'});
	} catch (error) {
		if (codeOf(error) === 'EEXIST') throw new PlayerError({code: 'file-exists', path});
		if (!replace && (error as NodeJS.ErrnoException).syscall === 'write') await rm(path, {force: true});
		throw new PlayerError({code: 'unwritable', path, cause: faultOf(error)});
	}
}

/** Writes a file in the current folder, under the first free name, and gives its path. */
export async function writeNewFile(stem: string, extension: string, text: string): Promise<string> {
	let path = resolve(`${stem}.${extension}`);
	for (let number = 2; existsSync(path); number++) path = resolve(`${stem}-${number}.${extension}`);
	await writePage(path, text, false);
	return path;
}
