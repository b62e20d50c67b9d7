import {range} from '../../source/core/numbers.ts';
import {CLI} from '../support/program.ts';
import {RICH_6, SAMPLE} from '../support/words.ts';
import {FRAME_END, median, open, report} from './measure.ts';

const RUNS = 21;

export async function startUp() {
	const cases = [
		['bare node', ['-e', 'console.log("ready")'], 'ready'],
		['launch to a game that takes keys', [CLI, 'classic'], FRAME_END],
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
		for (const [index, [, args, text]] of cases.entries()) {
			const program = open(args);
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
