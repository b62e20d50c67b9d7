import {closeSync, fstatSync} from 'node:fs';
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
/** True once only unread output keeps the program from ending. */
let awaitingReader = false;
let isService = false;

/** How long unread output may hold up a service's exit, or one that a signal asked for. */
const LAST_OUTPUT_MS = 1000;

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

/** Calls back once all output is taken, which exiting would cut short, or else when `patience` runs out. */
function afterOutput(finish: () => void, patience?: number): void {
	awaitingReader = true;
	if (patience !== undefined) setTimeout(finish, patience);
	process.stdout.write('', () => process.stderr.write('', finish));
}

/** Closes any terminal that has hung up. Node would abort at exit, on failing to restore its modes. */
function closeLostTerminals(): void {
	const {isatty} = process.getBuiltinModule('node:tty');
	for (const fd of [0, 1, 2]) if (fstatSync(fd).isCharacterDevice() && !isatty(fd)) closeSync(fd);
}

function exitWith(code: number): void {
	function exit(): void {
		if (isService && process.platform !== 'win32') closeLostTerminals();
		process.exit(code);
	}
	afterOutput(exit, isService ? LAST_OUTPUT_MS : undefined);
}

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

/** Ends the program for a signal, even one that was only waiting for somebody to read its last lines. */
function leaveBy(signal: NodeJS.Signals): void {
	const die = () => dieBy(signal);
	if (awaitingReader) die();
	else void leave(() => afterOutput(die, LAST_OUTPUT_MS), INTERRUPTS.includes(signal));
}

/** Handles failed writes. A reader that stops early, such as `head`, is no failure; a closed terminal is a hang-up. */
export function watchOutput(): void {
	process.stderr.on('error', () => {});
	process.stdout.on('error', (error: NodeJS.ErrnoException) => {
		if (isService) return;
		if (error.code === 'EPIPE') void leave(() => process.exit(0));
		else void (error.code === 'EIO' ? hangUp() : exitWithError(error));
	});
}

let onSignal = leaveBy;

/** Registers a cleanup to run however the program ends: by choice, by a signal or by a crash. */
export function onExit(cleanup: Cleanup): void {
	if (cleanups.push(cleanup) > 1) return;
	for (const signal of [...INTERRUPTS, 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => onSignal(signal));
	process.on('uncaughtException', exitWithError).on('unhandledRejection', exitWithError);
}

/**
 * Makes this a program whose usual end is a signal, and which its output can neither end nor hold up. `status` is
 * asked for the exit status once the cleanups have run.
 */
export function runAsService(status: () => number): void {
	isService = true;
	// Node forgets that `nohup` had it ignore a hang-up. The sign that remains is that no output goes to a terminal.
	const outlivesTerminal = process.platform !== 'win32' && !process.stdout.isTTY && !process.stderr.isTTY;
	onSignal = signal => {
		if (signal !== 'SIGHUP' || !outlivesTerminal) void leave(() => exitWith(status()));
	};
}

/** Treats the end of the input as a hang-up. On the full screen, input ends only when the terminal closes. */
export function hangUpWith(input: NodeJS.ReadStream): void {
	input.on('end', hangUp).on('error', hangUp);
}
