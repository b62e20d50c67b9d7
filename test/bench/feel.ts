import {setTimeout} from 'node:timers/promises';
import {range} from '../../source/core/numbers.ts';
import {solve} from '../../source/core/solver/solve.ts';
import {launch} from '../support/terminal.ts';
import {board, builtIn, RICH, RICH_6} from '../support/words.ts';
import {
	cpuMilliseconds,
	FRAME_END,
	HAS_PROC,
	median,
	openGame,
	quantile,
	report,
	residentMegabytes,
} from './measure.ts';

const KEY_GAP_MS = 25;
const IDLE_MS = 10_000;
const ROUNDS = 50;

export const wordsOn = text =>
	solve(board(text), builtIn.lexicon, {minLength: 4, scoring: 'length'}).map(({word}) => word);

/** The time and the bytes of each key. */
export async function typeWords(game, words) {
	const paints = [];
	for (const key of `${words.join('\r')}\r`) {
		paints.push(await game.send(key));
		await setTimeout(KEY_GAP_MS);
	}
	return paints;
}

export async function paintsOf(text, found, options = {}) {
	const words = wordsOn(text);
	const game = openGame(['classic', '--board', text, '--time', 'off'], options);
	await game.first(FRAME_END);
	if (found > 0) await game.send(`${words.slice(0, found).join(' ')} `);
	await setTimeout(500);
	const paints = await typeWords(game, words.slice(found, found + 60));
	await game.close();
	return paints;
}

async function typing(what, text, found, window = {}) {
	const paints = await paintsOf(text, found, window);
	const [times, sizes] = [paints.map(({ms}) => ms), paints.map(({bytes}) => bytes)];
	report(
		`key to paint, ${what}`,
		`median ${median(times).toFixed(1)} ms, p99 ${quantile(times, 0.99).toFixed(1)} ms; median ${median(sizes)} bytes, most ${Math.max(...sizes)}`,
	);
}

/** Into the last of eight lists, of which the others have 60 words each. */
async function listing() {
	const words = wordsOn(RICH);
	const game = openGame(['table', '--players', [...'ABCDEFGH'].join(), '--board', RICH]);
	await game.first(FRAME_END);
	await game.send('\r', 'end the round');
	await game.send('q\r', 'next list');
	await game.send(`${words.slice(0, 60).join(' ')}\t`.repeat(7));
	await setTimeout(2000);
	const times = (await typeWords(game, words.slice(0, 60))).map(({ms}) => ms);
	await game.close();
	report(
		'key to paint, a list at a table of 8',
		`median ${median(times).toFixed(1)} ms, p99 ${quantile(times, 0.99).toFixed(1)} ms`,
	);
}

async function scrolling() {
	const game = openGame(['classic', '--board', RICH_6, '--min-length', '3']);
	await game.first(FRAME_END);
	await game.send('q\r', 'review');
	const opening = await game.send('\r');
	await game.send('\x1b[D');
	const times = [];
	for (const _ of range(200)) times.push((await game.send('j')).ms);
	await game.close();
	const {length} = solve(board(RICH_6), builtIn.lexicon, {minLength: 3, scoring: 'length'});
	report(
		`review of ${length} words`,
		`opens in ${opening.ms.toFixed(0)} ms, scrolls in a median ${median(times).toFixed(1)} ms`,
	);
}

async function idle(what, time) {
	const game = openGame(['classic', '--time', time]);
	await game.first(FRAME_END);
	// Node tidies its heap once, some seconds after start-up.
	await setTimeout(IDLE_MS);
	const before = cpuMilliseconds(game.pid);
	await setTimeout(IDLE_MS);
	report(`idle CPU, ${what}`, `${((100 * (cpuMilliseconds(game.pid) - before)) / IDLE_MS).toFixed(1)}%`);
	await game.close();
}

async function memory() {
	const game = launch(['classic', '--time', 'off']);
	const sizes = [];
	for (const _ of range(ROUNDS)) {
		await game.see('submit');
		for (const key of 'tea\rnet\rset\rone\rate\rten\r') {
			game.type(key);
			await setTimeout(10);
		}
		await game.press('q\r', /initials|review/);
		if (game.text.includes('initials')) await game.press('\r', 'review');
		await game.press('\r', 'list');
		game.type('n');
		sizes.push(residentMegabytes(game.pid));
	}
	await game.kill();
	const at = round => sizes[round - 1].toFixed(0);
	report(
		'memory after 1, 10, 20, 30, 40 and 50 rounds',
		`${[1, 10, 20, 30, 40, 50].map(at).join(', ')} MB; most ${Math.max(...sizes).toFixed(0)}`,
	);
}

export async function keys() {
	await typing('4x4', RICH, 0);
	await typing('4x4, 200 words found', RICH, 200);
	await typing('6x6, 200 words found', RICH_6, 200);
	await typing('6x6, 200 words found, 120x40', RICH_6, 200, {columns: 120, rows: 40});
	await listing();
	await scrolling();
}

export async function resources() {
	if (!HAS_PROC) return report('idle CPU and memory', 'measured on Linux only');
	await Promise.all([idle('with the clock', '180'), idle('without', 'off')]);
	await memory();
}
