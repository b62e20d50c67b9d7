import {readFileSync, readlinkSync} from 'node:fs';
import {uptime} from 'node:os';
import * as v from 'valibot';
import type {Whereabouts} from '../../core/faults.ts';
import {between, count, text} from '../../protocol/schemas/fields.ts';
import {codeOf} from './errors.ts';

/** A program that holds something, told apart from any later one that gets the same process id. */
export const ownerSchema = v.object({
	pid: between({min: 1, max: 2 ** 31 - 1}),
	/** A moment at which it was running, by the clock of that moment. */
	runningAt: count,
	/** On Linux, its boot and its start in ticks, which no change of the clock moves. */
	mark: v.nullable(text),
});
export type Owner = v.InferOutput<typeof ownerSchema>;

type Sighting = {startedAt: number; mark: string | null; state: string; terminal?: string};

const TICK_MS = 10;
/** How far a process's start may be out. Systems give it to the second, and not all round it down. */
const START_TOLERANCE_MS = 2000;

function terminalOf(pid: number): string | undefined {
	try {
		return /^\/dev\/(pts\/|tty)\d+$/.exec(readlinkSync(`/proc/${pid}/fd/0`))?.[0];
	} catch {
		return undefined;
	}
}

function sightInProc(pid: number): Sighting {
	// The command's name comes first, in brackets, and may hold anything.
	const [state = '', ...fields] = readFileSync(`/proc/${pid}/stat`, 'latin1')
		.replace(/^.*\) /s, '')
		.split(' ');
	const ticks = Number(fields[18]);
	return {
		startedAt: Date.now() - 1000 * uptime() + TICK_MS * ticks,
		mark: `${readFileSync('/proc/sys/kernel/random/boot_id', 'latin1').trim()} ${ticks}`,
		state,
		terminal: terminalOf(pid),
	};
}

function ask(program: string, args: string[]): string {
	const {execFileSync} = process.getBuiltinModule('node:child_process');
	const env = {...process.env, LC_ALL: 'C', TZ: 'UTC'};
	return execFileSync(program, args, {env, encoding: 'latin1', stdio: 'pipe', timeout: 5000, windowsHide: true}).trim();
}

export function sightWithPs(pid: number): Sighting {
	const [state = '', terminal, ...start] = ask('ps', [
		'-o',
		'stat=',
		'-o',
		'tty=',
		'-o',
		'lstart=',
		'-p',
		`${pid}`,
	]).split(/\s+/);
	const named = /^[\w/]+$/.test(terminal ?? '');
	return {
		startedAt: Date.parse(`${start.join(' ')} UTC`),
		mark: null,
		state: state.charAt(0),
		terminal: named ? `/dev/${terminal}` : undefined,
	};
}

function sightOnWindows(pid: number): Sighting {
	const script = `(Get-Process -Id ${pid}).StartTime.ToUniversalTime().ToString('o')`;
	return {startedAt: Date.parse(ask('powershell', ['-NoProfile', '-Command', script])), mark: null, state: 'R'};
}

function sight(pid: number): Sighting | undefined {
	try {
		return process.platform === 'linux'
			? sightInProc(pid)
			: process.platform === 'win32'
				? sightOnWindows(pid)
				: sightWithPs(pid);
	} catch {
		return undefined;
	}
}

function exists(pid: number): boolean {
	try {
		// Signal 0 only asks, on Windows too.
		return process.kill(pid, 0);
	} catch (error) {
		return codeOf(error) === 'EPERM';
	}
}

let self: Owner | undefined;

export function thisProgram(): Owner {
	const mark = () => (process.platform === 'linux' ? (sight(process.pid)?.mark ?? null) : null);
	self ??= {pid: process.pid, runningAt: Math.round(performance.timeOrigin), mark: mark()};
	return self;
}

/** Where an owner is, if it is another program and still runs. */
export function whereabouts(owner: Owner | null): Whereabouts | undefined {
	if (!owner || owner.pid === process.pid || !exists(owner.pid)) return undefined;
	const {pid, mark, runningAt} = owner;
	const seen = sight(pid);
	// With nothing more to go by, the process id has to do.
	if (!seen) return exists(pid) ? {pid, suspended: false} : undefined;
	const isAnother = mark && seen.mark ? mark !== seen.mark : seen.startedAt > runningAt + START_TOLERANCE_MS;
	return isAnother || seen.state === 'Z' ? undefined : {pid, suspended: seen.state === 'T', terminal: seen.terminal};
}
