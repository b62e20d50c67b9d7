import {readFileSync} from 'node:fs';
import {setTimeout} from 'node:timers/promises';
import {isLeaving} from './exit.ts';

/** How long to wait for a SIGTERM after being continued, since `kill %1` sends it together with SIGCONT. */
const SIGNALS_SETTLE_MS = 30;
const SAVE_TIMEOUT_MS = 1000;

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

/** True for a background job, on Linux only. One that set the terminal's modes would stop where no signal reaches it. */
function isInBackground(): boolean {
	try {
		const stat = readFileSync('/proc/self/stat', 'latin1');
		const [, , group, , , foreground] = stat.slice(stat.lastIndexOf(') ') + 2).split(' ');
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
		await Promise.race([pause(), setTimeout(SAVE_TIMEOUT_MS)]);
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
		// Takes the terminal back after a stop that could not be caught, such as SIGSTOP.
		if (suspending || !needsTerminal) return;
		await settle();
		if (!isLeaving() && !suspending && !isInBackground()) resume();
	});
	// The whole group, so that `npm start` stops too and the shell takes over.
	return () => suspend(0);
}
