import {mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';

let root: string | undefined;

/** A new, empty folder. */
export function scratchFolder() {
	root ??= mkdtempSync(join(tmpdir(), 'boggle-test-'));
	return mkdtempSync(join(root, 'x'));
}

export function scratchFile(content, name = 'words.txt') {
	const path = join(scratchFolder(), name);
	writeFileSync(path, content);
	return path;
}

export function removeScratch() {
	if (root) rmSync(root, {recursive: true, force: true, maxRetries: 5});
	root = undefined;
}
