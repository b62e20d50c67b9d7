import {existsSync} from 'node:fs';
import {rm, writeFile} from 'node:fs/promises';
import {resolve} from 'node:path';
import {PlayerError} from '../core/result.ts';
import {causeOf, codeOf} from './files/errors.ts';
import {replaceFile} from './files/replace-file.ts';

/** A file that is there is kept whole, unless it is to be replaced and the new one is written in full. */
export async function writePage(path: string, page: string, replace: boolean): Promise<void> {
	try {
		if (replace && existsSync(path)) await replaceFile(path, (temporary, mode) => writeFile(temporary, page, {mode}));
		else await writeFile(path, page, {flag: 'wx'});
	} catch (error) {
		if (codeOf(error) === 'EEXIST') throw new PlayerError(`${path} is already there.`);
		if (!replace && (error as NodeJS.ErrnoException).syscall === 'write') await rm(path, {force: true});
		throw new PlayerError(`Could not write ${path}: ${causeOf(error)}.`);
	}
}

/** In the current folder, under the first name that is free. Gives its path. */
export async function writeNewPage(page: string): Promise<string> {
	let path = resolve('boggle-sheets.html');
	for (let number = 2; existsSync(path); number++) path = resolve(`boggle-sheets-${number}.html`);
	await writePage(path, page, false);
	return path;
}
