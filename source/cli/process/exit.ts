import {constants} from 'node:os';
import {CommanderError} from 'commander';
import {PlayerError} from '../../core/faults.ts';
import {printable} from '../../core/game/players.ts';
import {BadInvite} from '../../host/network.ts';
import {errorText} from '../../ui/text/faults.ts';
import {say} from '../locale.ts';

/** A wrong call, which exits with 2. Its message is a finished phrase. */
export class UsageError extends Error {}

/** A call that could not be carried out, which exits with 1. Its message is a finished phrase. */
export class CommandError extends Error {}

/** Writes one line to standard error. */
export const warn = (message: string) => {
	process.stderr.write(`boggle: ${printable(message.trim().replace(/\s*\n\s*/g, ' '))}\n`);
};

/** What the keys that interrupt a program send: Ctrl+C, and on Windows Ctrl+Break. */
export const INTERRUPTS: readonly NodeJS.Signals[] = ['SIGINT', 'SIGBREAK'];

/** `byChoice` is false when the program is ended from outside, or by a fault. */
type Cleanup = (byChoice: boolean) => void | Promise<void>;

const cleanups: Cleanup[] = [];
let leaving = false;

export const isLeaving = () => leaving;

/** The only way that the program ends. Cleanups run last to first, so the screen is back before anything is printed. */
async function leave(finish: () => void, byChoice = true): Promise<void> {
	if (leaving) return;
	leaving = true;
	for (const cleanup of cleanups.toReversed()) {
		try {
			await cleanup(byChoice);
		} catch {
			// The terminal may be gone, and the game must still be saved.
		}
	}
	finish();
}

// Writes to a pipe can be asynchronous, and exiting would cut them short.
const exitWith = (code: number) => process.stdout.write('', () => process.stderr.write('', () => process.exit(code)));

export const exitNormally = () => leave(() => exitWith(0));

export function exitWithError(error: unknown): Promise<void> {
	const isWorded = error instanceof UsageError || error instanceof CommandError;
	const isExpected = isWorded || error instanceof PlayerError;
	return leave(() => {
		// Commander throws once it has printed help or the version.
		if (error instanceof CommanderError) return exitWith(error.exitCode === 0 ? 0 : 2);
		const reason = isWorded ? error.message : errorText(say, error);
		warn(isExpected ? reason : say.programExit.unexpected({reason}));
		return exitWith(error instanceof UsageError || error instanceof BadInvite ? 2 : 1);
	}, isExpected);
}

function dieBy(signal: NodeJS.Signals): void {
	// Raised again so that the parent sees the signal. After SIGHUP, `process.exit` would abort.
	process.removeAllListeners(signal);
	if (process.platform === 'win32') process.exit(128 + constants.signals[signal]);
	process.kill(process.pid, signal);
}

const hangUp = () => leave(() => dieBy('SIGHUP'), false);

/** Handles failed writes. A reader that stops early, such as `head`, is no failure; a closed terminal is a hang-up. */
export function watchOutput(): void {
	process.stderr.on('error', () => {});
	process.stdout.on('error', (error: NodeJS.ErrnoException) => {
		if (error.code === 'EPIPE') void leave(() => process.exit(0));
		else void (error.code === 'EIO' ? hangUp() : exitWithError(error));
	});
}

/**
 * Registers a cleanup to run however the program ends: by choice, by a signal or by a crash. `onSignal` is for a
 * program whose usual end is a signal.
 */
export function onExit(cleanup: Cleanup, onSignal?: () => unknown): void {
	if (cleanups.push(cleanup) > 1) return;
	for (const signal of [...INTERRUPTS, 'SIGTERM', 'SIGHUP'] as const)
		process.on(signal, onSignal ?? (() => leave(() => dieBy(signal), INTERRUPTS.includes(signal))));
	process.on('uncaughtException', exitWithError).on('unhandledRejection', exitWithError);
}

/** Treats the end of the input as a hang-up. On the full screen, input ends only when the terminal closes. */
export function hangUpWith(input: NodeJS.ReadStream): void {
	input.on('end', hangUp).on('error', hangUp);
}
