import {readFileSync} from 'node:fs';
import {gzipSync} from 'node:zlib';
import {sum} from '../../source/core/numbers.ts';
import {packPath} from '../../source/storage/packs/languages.ts';
import {DIST, run} from '../support/program.ts';
import {wordData} from '../support/words.ts';
import {FRAME_END, HAS_PROC, interleaved, openGame, report, residentMegabytes, timed} from './measure.ts';

const RUNS = 21;

export async function languages() {
	const ids = wordData.languages().map(({language}) => language.id);
	const sizes = new Map();
	const launchIn = (id, text, flags) => async () => {
		const game = openGame(['classic', '--language', id, ...flags]);
		const {ms} = await game.first(text);
		if (HAS_PROC) sizes.set(id, Math.max(sizes.get(id) ?? 0, residentMegabytes(game.pid)));
		await game.close();
		return ms;
	};
	const full = await interleaved(
		RUNS,
		ids.map(id => launchIn(id, FRAME_END, ['--interface', id])),
	);
	const plain = await interleaved(
		RUNS,
		ids.map(id => launchIn(id, 'Time left', ['--plain'])),
	);
	for (const [index, id] of ids.entries()) {
		const timeIn = times => `${times[index].toFixed(0)} ms, ${(times[index] / times[0]).toFixed(2)}x English`;
		report(`launch in ${id}`, `${timeIn(full)}; plain ${timeIn(plain)}; ${sizes.get(id)?.toFixed(0)} MB`);
	}
	// As many boards as have about the same number of words.
	const streams = [...ids.map(id => [id, ['--language', id], 100_000, []]), ['6x6', [], 25_000, ['--size', '6']]];
	const solving = await interleaved(
		7,
		streams.map(([_, flags, boards, size]) => {
			const input = run(['deal', '--seed', 'bench', '--count', `${boards}`, ...flags, ...size]).stdout;
			return () => {
				let lines = [];
				const ms = timed(() => ({lines} = run(['solve', '-', '--summary', ...flags], {input})));
				return (1e6 * ms) / sum(lines.map(line => Number(line.split(' ')[2] ?? 0)));
			};
		}),
	);
	for (const [index, [name]] of streams.entries())
		report(
			`solve - --summary, ${name}`,
			`${solving[index].toFixed(0)} ns a word, ${(solving[index] / solving[0]).toFixed(2)}x English 4x4`,
		);
	const zipped = sum(ids.slice(1).map(id => gzipSync(readFileSync(packPath(DIST, id))).length));
	report('all packs, gzipped', `${(zipped / 1e6).toFixed(1)} MB`);
}
