import {cpSync, existsSync, rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {range} from '../../source/core/numbers.ts';
import {CLI, DIST, until} from '../support/program.ts';
import {scratchFolder} from '../support/scratch.ts';
import {RICH_6, SAMPLE} from '../support/words.ts';
import {FRAME_END, median, open, report} from './measure.ts';

const RUNS = 21;

/** The program as another Node finds it, and a home in which it can keep its own code cache, or cannot. */
async function withoutBuiltCache() {
	const [folder, keeping, blocked] = [scratchFolder(), scratchFolder(), scratchFolder()];
	cpSync(DIST, folder, {recursive: true, filter: path => !path.endsWith('.cache')});
	writeFileSync(join(blocked, 'cache'), '');
	const args = [join(folder, 'cli.js'), 'classic'];
	const first = open(args, {home: keeping});
	await until(
		() => existsSync(join(keeping, 'cache', 'classic.cache')),
		() => 'a code cache',
	);
	await first.close();
	return [
		["the same, from the player's own code cache", args, FRAME_END, keeping],
		['the same, with no code cache', args, FRAME_END, blocked],
	];
}

export async function startUp() {
	const cases = [
		['bare node', ['-e', 'console.log("ready")'], 'ready'],
		['launch to a game that takes keys', [CLI, 'classic'], FRAME_END],
		...(await withoutBuiltCache()),
		['launch to the daily', [CLI, 'daily'], FRAME_END],
		['launch to the menu', [CLI], 'Freeplay'],
		['solve', [CLI, 'solve', SAMPLE], 'points'],
		['solve, the richest 6x6 board', [CLI, 'solve', RICH_6, '--summary'], 'RGNTSD'],
		['--help', [CLI, '--help'], 'Usage'],
		["plain mode's first board", [CLI, 'freeplay', '--plain', '--board', SAMPLE], 'E U Y T'],
	];
	const times = cases.map(() => []);
	// Interleaved, so that a slow moment falls on all alike.
	for (const _ of range(RUNS)) {
		for (const [index, [, args, text, home]] of cases.entries()) {
			if (home) rmSync(join(home, 'saves'), {recursive: true, force: true});
			const program = open(args, {home});
			times[index].push((await program.first(text)).ms);
			await program.close();
		}
	}
	for (const [index, [what]] of cases.entries()) {
		report(
			what,
			`${median(times[index]).toFixed(0)} ms, ${(median(times[index]) / median(times[0])).toFixed(1)}x bare node`,
		);
	}
}
