import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {range} from '../../source/core/numbers.ts';
import {CLI} from '../support/program.ts';
import {scratchFolder} from '../support/scratch.ts';
import {RICH_6, SAMPLE} from '../support/words.ts';
import {FRAME_END, median, open, report} from './measure.ts';

const RUNS = 21;

function homeWithHistory(games) {
	const home = scratchFolder();
	const byLength = [3, 4, 5, 6].map(length => ({length, found: 3, total: 10}));
	const record = {
		day: '2027-01-01',
		mode: 'classic',
		score: 20,
		byLength,
		longest: 'paint',
		best: {word: 'paint', points: 2},
		opponents: [],
	};
	writeFileSync(
		join(home, 'history.json'),
		JSON.stringify({version: 1, data: range(games).map(id => ({id: `${id}`, ...record}))}),
	);
	return home;
}

export async function startUp() {
	const cases = [
		['bare node', ['-e', 'console.log("ready")'], 'ready'],
		['launch to a playable board', [CLI, 'classic'], FRAME_END],
		['launch to the daily board', [CLI, 'daily'], FRAME_END],
		['launch to the menu', [CLI], 'Freeplay'],
		['launch to the menu, 10,000 games of history', [CLI], 'Freeplay', homeWithHistory(10_000)],
		['solve', [CLI, 'solve', SAMPLE], 'points'],
		['solve, the richest 6x6 board', [CLI, 'solve', RICH_6, '--summary'], 'RGNTSD'],
		['--help', [CLI, '--help'], 'Usage'],
		["plain mode's first board", [CLI, 'freeplay', '--plain', '--board', SAMPLE], 'E U Y T'],
	];
	const times = cases.map(() => []);
	// Interleaved, so that a slow moment falls on all alike.
	for (const _ of range(RUNS)) {
		for (const [index, [, args, text, home]] of cases.entries()) {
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
