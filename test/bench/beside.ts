import {execFileSync} from 'node:child_process';
import {resolve} from 'node:path';
import {setTimeout} from 'node:timers/promises';
import {fileURLToPath} from 'node:url';
import {isCommonWord} from '../../source/core/words/lexicon.ts';
import {untilSaved} from '../support/homes.ts';
import {CLI, environment, run} from '../support/program.ts';
import {scratchFolder} from '../support/scratch.ts';
import {builtIn, RICH, RICH_6} from '../support/words.ts';
import {paintsOf, wordsOn} from './feel.ts';
import {FRAME_END, interleaved, median, openGame, report, timed, timeToFirst} from './measure.ts';

async function burst(cli) {
	// Common words, which every release's dictionary has.
	const words = wordsOn(RICH)
		.filter(word => isCommonWord(builtIn.lexicon, word))
		.slice(0, 200);
	const home = scratchFolder();
	const game = openGame(['classic', '--board', RICH, '--time', 'off'], {cli, home});
	await game.first(FRAME_END);
	await setTimeout(500);
	// The help opens only after every word, and gives the mouse back.
	const {ms} = await game.send(`${words.join('\r')}\r?`, '\x1b[?1006l');
	await untilSaved(home, `"${words.at(-1)}"`);
	await game.close();
	return ms;
}

async function listing(folder) {
	const script = fileURLToPath(new URL('listing.ts', import.meta.url));
	const rateIn = checkout => () => Number(execFileSync(process.execPath, ['--import', 'tsx', script, checkout]));
	const [ours, theirs] = await interleaved(5, ['.', folder].map(rateIn));
	report(
		'listing words with paths',
		`${ours.toFixed(0)} against ${theirs.toFixed(0)} boards/s, ${(ours / theirs).toFixed(2)}x as fast`,
	);
}

/** This checkout against another, which must be built. */
export async function besideCheckout(folder) {
	const programs = [CLI, resolve(folder, 'dist', 'cli.js')];
	async function compare(what, runs, measure) {
		const [ours, theirs] = await interleaved(
			runs,
			programs.map(cli => () => measure(cli)),
		);
		report(what, `${ours.toFixed(1)} ms against ${theirs.toFixed(1)} ms, ${(ours / theirs).toFixed(2)}x`);
	}
	await compare('launch to a game that takes keys', 21, cli => timeToFirst(FRAME_END, ['classic'], {cli}));
	await compare("plain mode's first board", 21, cli => timeToFirst('Time left', ['classic', '--plain'], {cli}));
	await compare('solve, one board', 21, cli => timeToFirst('points', ['solve', RICH], {cli}));
	await compare('median key, 4x4 at 80x24', 3, async cli => median((await paintsOf(RICH, 0, {cli})).map(({ms}) => ms)));
	const large = {columns: 120, rows: 40};
	await compare('median key, 6x6 at 120x40, 200 words found', 3, async cli =>
		median((await paintsOf(RICH_6, 200, {cli, ...large})).map(({ms}) => ms)),
	);
	await listing(folder);
	for (const [flag, count] of [
		['--summary', 60_000],
		['--json', 5000],
	]) {
		const options = {
			input: run(['deal', '--seed', 'bench', '--count', `${count}`]).stdout,
			env: environment(scratchFolder()),
			maxBuffer: 1 << 28,
		};
		await compare(`solve - ${flag}, ${count} boards`, 7, cli =>
			timed(() => execFileSync(process.execPath, [cli, 'solve', '-', flag], options)),
		);
	}
	await compare('200 words in one burst', 7, burst);
}
