import {mkdir} from 'node:fs/promises';
import {dirname} from 'node:path';
import {setTimeout} from 'node:timers/promises';
import {codeOf} from './causes.ts';

/** A lock left by a killed program is taken over after this long. */
const STALE_MS = 5000;
const PATIENCE_MS = 15_000;

async function acquire(path: string): Promise<() => Promise<void>> {
	const {default: lockfile} = await import('proper-lockfile');
	const giveUp = performance.now() + PATIENCE_MS;
	// The library's own retries would also wait out a read-only or full disk.
	for (;;) {
		try {
			// A lock lost while suspended is no reason to crash: writes are atomic without it.
			return await lockfile.lock(path, {realpath: false, stale: STALE_MS, onCompromised: () => {}});
		} catch (error) {
			if (codeOf(error) !== 'ELOCKED' || performance.now() > giveUp) throw error;
			await setTimeout(10 + Math.random() * 40);
		}
	}
}

export async function withLock<Value>(path: string, work: () => Promise<Value>): Promise<Value> {
	await mkdir(dirname(path), {recursive: true});
	const release = await acquire(path);
	try {
		return await work();
	} finally {
		await release().catch(() => {});
	}
}
