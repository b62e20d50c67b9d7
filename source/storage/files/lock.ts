import {stat, utimes} from 'node:fs/promises';
import {dirname} from 'node:path';
import {setTimeout} from 'node:timers/promises';
import {codeOf, retryWhileBusy} from './errors.ts';
import {makeFolder} from './make-folder.ts';

/** A lock left by a killed program is taken over after this long. */
const STALE_MS = 5000;
const PATIENCE_MS = 15_000;
/** How far ahead a lock's date may be. The library itself dates a new one up to a second ahead. */
const AHEAD_MS = 2000;

/** Dates a lock as of now if the clock was set back since, or it would not go stale until the clock caught up. */
async function redateIfAhead(lock: string): Promise<void> {
	const now = new Date();
	if ((await stat(lock)).mtimeMs > now.getTime() + AHEAD_MS) await utimes(lock, now, now);
}

async function acquire(path: string, patience: number): Promise<() => Promise<void>> {
	const {default: lockfile} = await import('proper-lockfile');
	const giveUp = performance.now() + patience;
	// The library's own retries would also wait out a read-only or full disk.
	for (;;) {
		try {
			// A lock lost while suspended is no reason to crash: writes are atomic without it.
			return await retryWhileBusy(() =>
				lockfile.lock(path, {realpath: false, stale: STALE_MS, onCompromised: () => {}}),
			);
		} catch (error) {
			if (codeOf(error) !== 'ELOCKED' || performance.now() >= giveUp) throw error;
			await redateIfAhead(`${path}.lock`).catch(() => {});
			await setTimeout(10 + Math.random() * 40);
		}
	}
}

export async function withLock<Value>(
	path: string,
	work: () => Promise<Value>,
	patience = PATIENCE_MS,
): Promise<Value> {
	await makeFolder(dirname(path));
	const release = await acquire(path, patience);
	try {
		return await work();
	} finally {
		await release().catch(() => {});
	}
}
