import {readFileSync} from 'node:fs';
import {setTimeout} from 'node:timers/promises';
import {isLeaving} from './exit.ts';

/** `kill %1` sends SIGTERM and SIGCONT together. This long after continuing, it is known whether to go on. */
const SIGNALS_SETTLE_MS = 30;
const SAVE_PATIENCE_MS = 1000;

type Suspension = {
	/** Pauses and saves. It is all that happens on Windows, which has no job control. */
	pause(): Promise<unknown>;
	/** Just before the program stops. */
	release?(): void;
	/** When it runs again. */
	resume(): void;
	/** Whether it can only run in the foreground. */
	needsTerminal?: boolean;
};

/** Known on Linux only. A background job that touches the terminal's modes is stopped where no signal reaches it. */
function isInBackground(): boolean {
	try {
		const [, , group, , , foreground] = readFileSync('/proc/self/stat', 'latin1').split(') ').at(-1)!.split(' ');
		return Number(foreground) > 0 && foreground !== group;
	} catch {
		return false;
	}
}

/** Handles Ctrl+Z and what follows it. Returns the function to call for a Ctrl+Z that came as a key. */
export function handleSuspension({pause, release, resume, needsTerminal}: Suspension): () => Promise<unknown> {
	if (process.platform === 'win32') return pause;
	let suspending = false;

	async function settle(): Promise<void> {
		// The first wait may pass while the program is stopped. With no shell to take over, it never stops.
		await setTimeout(SIGNALS_SETTLE_MS);
		await setTimeout(SIGNALS_SETTLE_MS);
	}

	async function suspend(target: number): Promise<void> {
		if (suspending || isLeaving()) return;
		suspending = true;
		await Promise.race([pause(), setTimeout(SAVE_PATIENCE_MS)]);
		release?.();
		process.off('SIGTSTP', onSignal);
		while (!isLeaving()) {
			process.kill(target, 'SIGTSTP');
			await settle();
			if (!needsTerminal || !isInBackground()) break;
		}
		process.on('SIGTSTP', onSignal);
		suspending = false;
		if (!isLeaving()) resume();
	}

	const onSignal = () => suspend(process.pid);
	process.on('SIGTSTP', onSignal).on('SIGCONT', async () => {
		// After a stop that could not be caught.
		if (suspending || !needsTerminal) return;
		await settle();
		if (!isLeaving() && !suspending && !isInBackground()) resume();
	});
	// The whole group, so that `npm start` stops too and the shell takes over.
	return () => suspend(0);
}
