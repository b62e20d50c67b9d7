import {rmSync} from 'node:fs';
import {join} from 'node:path';
import {setTimeout} from 'node:timers/promises';
import {range} from '../../source/core/numbers.ts';
import {run} from '../support/program.ts';
import {scratchFolder} from '../support/scratch.ts';
import {SAMPLE} from '../support/words.ts';
import {FRAME_END, homeWithHistory, interleaved, median, openGame, report, timed, timeToFirst} from './measure.ts';

const GAMES = 100_000;
const RUNS = 9;

/** From the Enter that ends a round, through keys at the initials prompt for as long as writing could go on. */
async function slowestKey(home) {
	const game = openGame(['freeplay', '--board', SAMPLE], {home});
	await game.first(FRAME_END);
	await game.send('way\rq', 'Enter ends');
	await setTimeout(200);
	const times = [(await game.send('\r', 'initials')).ms];
	for (const key of 'ab\x7f\x7f'.repeat(15)) {
		times.push((await game.send(key)).ms);
		await setTimeout(10);
	}
	await game.close();
	return Math.max(...times);
}

export async function history() {
	const full = homeWithHistory(GAMES);
	const against = ([empty, ...others]) =>
		`${empty.toFixed(0)} ms empty; ${others.map(ms => `${ms.toFixed(0)} ms, ${(ms / empty).toFixed(2)}x`).join('; ')}`;
	const startIn = home => () => timeToFirst('Freeplay', [], {home});
	report(`launch to the menu, ${GAMES} games`, against(await interleaved(21, [startIn(undefined), startIn(full)])));

	const archived = homeWithHistory(GAMES);
	run(['freeplay'], {home: archived});
	const withoutScores = home => {
		for (const name of ['scores.json', 'saves']) rmSync(join(home, name), {force: true, recursive: true});
		return home;
	};
	const measures = [scratchFolder, () => homeWithHistory(GAMES), () => withoutScores(archived)].map(
		home => () => slowestKey(home()),
	);
	report("slowest key at a round's end: migrating; later", against(await interleaved(RUNS, measures)));

	const stats = median(range(RUNS).map(() => timed(() => run(['stats'], {home: archived}))));
	report('stats', `${stats.toFixed(0)} ms`);
}
