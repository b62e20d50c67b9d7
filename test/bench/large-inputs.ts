import {spawnSync} from 'node:child_process';
import {readLines} from '../../dictionary/tools/data-files.ts';
import {range} from '../../source/core/numbers.ts';
import {CLI, environment, run} from '../support/program.ts';
import {scratchFile, scratchFolder} from '../support/scratch.ts';
import {SAMPLE} from '../support/words.ts';
import {median, report} from './measure.ts';

/** The median time and peak memory of three runs of `solve`. */
function costOf(args, input = '') {
	const peak = scratchFile('process.on("exit", () => console.error(process.resourceUsage().maxRSS))', 'peak.cjs');
	const options = {env: environment(scratchFolder()), input, encoding: 'utf8', stdio: ['pipe', 'ignore', 'pipe']};
	const runs = range(3).map(() => {
		const started = performance.now();
		const {status, stderr} = spawnSync(process.execPath, ['-r', peak, CLI, 'solve', '--summary', ...args], options);
		if (status !== 0) throw new Error(stderr);
		return {seconds: (performance.now() - started) / 1000, megabytes: Number(stderr) / 1024};
	});
	return `${median(runs.map(({seconds}) => seconds)).toFixed(1)} s, ${median(runs.map(({megabytes}) => megabytes)).toFixed(0)} MB`;
}

export function largeInputs() {
	const boards = run(['deal', '--seed', 'bench', '--count', '100000']).stdout;
	for (const times of [1, 4]) report(`a stream of ${times}00000 boards`, costOf(['-'], boards.repeat(times)));

	const words = readLines('words.txt');
	const endings = ['', 'a', 'ex', 'io', 'ul', 'yk', 'oz', 'ib', 'aj', 'uv'];
	for (const count of [625_000, 1_250_000, 2_500_000]) {
		// A stride through the list leaves it unsorted.
		const list = range(count)
			.map(index => words[(index * 7919) % words.length] + endings[Math.floor(index / words.length)])
			.join('\n');
		report(
			`a word list of ${count} words (${(list.length / 2 ** 20).toFixed(0)} MB)`,
			costOf([SAMPLE, '--dictionary', scratchFile(list)]),
		);
	}
}
