import assert from 'node:assert';
import {cpSync, existsSync, readdirSync, readFileSync, utimesSync} from 'node:fs';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';
import {openStore} from '../../source/storage/store.ts';
import {DIST, until} from './program.ts';
import {scratchFolder} from './scratch.ts';

export const fixtureFolder = version =>
	fileURLToPath(new URL(`../storage/fixtures/version-${version}`, import.meta.url));

/** A scratch home with the files that a version wrote. */
export function homeFrom(version) {
	const home = scratchFolder();
	cpSync(fixtureFolder(version), home, {recursive: true});
	return home;
}

/** The real store, which must have nothing to report. */
/** A store that must give no notice, with its English progress files at hand. */
export function quietStore(home) {
	const store = openStore(home, DIST, notice => assert.fail(JSON.stringify(notice)));
	return {...store, ...store.progressIn('en')};
}

export const savesIn = home =>
	existsSync(join(home, 'saves')) ? readdirSync(join(home, 'saves')).filter(name => name.endsWith('.json')) : [];

export function untilSaved(home, text) {
	const holds = name =>
		existsSync(join(home, 'saves', name)) && readFileSync(join(home, 'saves', name), 'utf8').includes(text);
	return until(
		() => savesIn(home).some(holds),
		() => `a save with ${text}`,
	);
}

/** Lets time pass for the locks of a killed program, which would otherwise take seconds to go stale. */
export function ageLocks(home) {
	const past = new Date(Date.now() - 60_000);
	for (const name of readdirSync(home, {recursive: true}))
		if (name.endsWith('.lock')) utimesSync(join(home, name), past, past);
}
