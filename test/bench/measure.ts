import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import pty from '@lydell/node-pty';
import {range} from '../../source/core/numbers.ts';
import {fixtureFolder} from '../support/homes.ts';
import {CLI, environment} from '../support/program.ts';
import {pastLesson, scratchFolder} from '../support/scratch.ts';

export const quantile = (values, share) =>
	values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
export const median = values => quantile(values, 0.5);

export const report = (what, figure) => console.log(`${what.padEnd(54)}${figure}`);

export function timed(work) {
	const start = performance.now();
	work();
	return performance.now() - start;
}

const PATIENCE_MS = 30_000;

export const FRAME_END = '\x1b[?2026l';

/** A pseudo-terminal without an emulator, so that nothing of ours stands between a write and its time. */
export function openProgram(
	file,
	args,
	{home = scratchFolder(), columns = 80, rows = 24, patience = PATIENCE_MS} = {},
) {
	if (args.length === 1 && args[0] === CLI) pastLesson(home);
	const started = performance.now();
	const child = pty.spawn(file, args, {cols: columns, rows, env: environment(home)});
	const exited = new Promise(resolve => child.onExit(resolve));
	let seen = '';
	let check = () => {};
	child.onData(data => {
		seen += data;
		check();
	});
	const until = (text, since) =>
		new Promise((resolve, reject) => {
			const timer = setTimeout(() => reject(new Error(`Gave up waiting for ${JSON.stringify(text)}.`)), patience);
			check = () => {
				if (!seen.includes(text)) return;
				resolve({ms: performance.now() - since, bytes: Buffer.byteLength(seen)});
				clearTimeout(timer);
			};
			check();
		});
	return {
		pid: child.pid,
		first: text => until(text, started),
		send(keys, text = FRAME_END) {
			seen = '';
			const answered = until(text, performance.now());
			child.write(keys);
			return answered;
		},
		close() {
			child.kill('SIGKILL');
			return exited;
		},
	};
}

export const open = (nodeArgs, options?) => openProgram(process.execPath, nodeArgs, options);

export const openGame = (args, {cli = CLI, ...options} = {}) => open([cli, ...args], options);

/** A home with a history of version 1, which is one file however long it is. */
export function homeWithHistory(games) {
	const home = scratchFolder();
	const [, record] = JSON.parse(readFileSync(join(fixtureFolder(1), 'history.json'), 'utf8')).data;
	writeFileSync(
		join(home, 'history.json'),
		JSON.stringify({version: 1, data: range(games).map(id => ({...record, id: `game-${id}`}))}),
	);
	return home;
}

/** Medians of several measures, taken in turn so that a slow moment falls on all alike. */
export async function interleaved(runs, measures) {
	const values = measures.map(() => []);
	for (const _ of range(runs)) for (const [index, measure] of measures.entries()) values[index].push(await measure());
	return values.map(median);
}

export async function timeToFirst(text, args, options?) {
	const program = openGame(args, options);
	const {ms} = await program.first(text);
	await program.close();
	return ms;
}

export const HAS_PROC = process.platform === 'linux';

export const residentMegabytes = pid =>
	Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;

/** User and system time of all threads, which Linux counts in hundredths of a second. */
export function cpuMilliseconds(pid) {
	const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
	return 10 * (Number(fields[11]) + Number(fields[12]));
}
