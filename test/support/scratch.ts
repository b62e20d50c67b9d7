import {existsSync, mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {DEFAULT_SETTINGS} from '../../source/core/records/settings.ts';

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

/** Makes a home one that has had the lesson's offer, so that a launch with no command shows the menu. */
export function pastLesson(home = scratchFolder()) {
	const path = join(home, 'settings.json');
	const data = {...DEFAULT_SETTINGS, lessonOffered: true};
	if (!existsSync(path)) writeFileSync(path, JSON.stringify({version: 3, data}));
	return home;
}

export function removeScratch() {
	if (root) rmSync(root, {recursive: true, force: true, maxRetries: 5});
	root = undefined;
}
