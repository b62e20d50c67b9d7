import {range} from '../../source/core/numbers.ts';
import {run} from '../support/program.ts';
import {SPELLING_WORDS} from '../support/words.ts';
import {median, openGame, report, timed} from './measure.ts';

/**
 * The highest scores with ENABLE2K, the seconds allowed for each, and how many seeds are tried. Dan Vanderkam proved
 * all but the last, which is the best known.
 */
const MAXIMA = [
	['3x3', 545, 10, 10],
	['3x4', 1651, 60, 10],
	['4x4', 3625, 180, 10],
	['5x5', 10_406, 600, 6],
];
const SEEDS = range(10).map(String);

export function maker() {
	for (const size of ['4', '5', '6']) {
		const counts = [];
		const times = SEEDS.map(seed =>
			timed(() =>
				counts.push(
					run(['make', '--words', SPELLING_WORDS.join(), '--size', size, '--seed', seed, '--json']).lines.length - 1,
				),
			),
		);
		report(
			`20 words on ${size}x${size}, 10 seeds`,
			`median ${median(times).toFixed(0)} ms, slowest ${Math.max(...times).toFixed(0)} ms; ${Math.min(...counts)} to ${Math.max(...counts)} boards`,
		);
	}
}

const searching = (list, shape, seconds, seed) => [
	'make',
	'--best',
	'--dictionary',
	list,
	'--shape',
	shape,
	'--seconds',
	`${seconds}`,
	'--seed',
	seed,
];

/** Each search is timed from its launch, and stopped once its progress shows the score. */
export async function bestBoards(list) {
	for (const [shape, score, seconds, seeds] of MAXIMA) {
		const times = [];
		for (const seed of SEEDS.slice(0, seeds)) {
			const search = openGame(searching(list, shape, seconds, seed), {patience: 1000 * seconds});
			await search.first(` ${score} `).then(
				({ms}) => times.push(ms / 1000),
				() => {},
			);
			await search.close();
		}
		report(
			`${shape} reaches ${score} within ${seconds} s`,
			`${times.length} of ${seeds} seeds; median ${median(times)?.toFixed(1)} s, slowest ${Math.max(...times).toFixed(1)} s`,
		);
	}
}
