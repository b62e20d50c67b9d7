import widthOf from 'string-width';
import {afterEach, expect, it} from 'vitest';
import {KEYS} from '../support/keys.ts';
import {scratchFile} from '../support/scratch.ts';
import {endAll, launch} from '../support/terminal.ts';
import {RICH} from '../support/words.ts';

afterEach(endAll);

async function playing(args = [], options = {}) {
	const game = launch(['classic', '--board', RICH, ...args], options);
	await game.see('submit');
	await game.press('rat\rpla', 'PLA');
	return game;
}

const coloursIn = ({raw}) =>
	new Set([...raw.matchAll(/\x1b\[([\d;]*)m/g)].flatMap(([, codes]) => codes.match(/38;5;\d+|\b[39][0-7]\b/g) ?? []));

it('keeps the game through 20 by 5 and back, paused', async () => {
	const game = await playing(['--time', 'off']);
	const before = game.text;
	game.resize(20, 5);
	await game.see('Window too small');
	game.resize(80, 24);
	await game.see('Paused. The board');
	await game.press('\r', 'submit');
	expect(game.text).toBe(before);
});

it('draws larger tiles in a larger window', async () => {
	const game = await playing();
	expect(game.text).toContain('╭─────╮');
	game.resize(120, 40);
	await game.see('╭─────────╮');
	await game.press('n\r', 'PLAN scored');
});

it.each([
	['4', 16],
	['5', 25],
	['6', 36],
])('fits size %s in 80 by 24', async (size, tiles) => {
	const game = launch(['classic', '--size', size]);
	await game.see('submit');
	expect([game.text.match(/╭─{5}╮/g).length, game.text.match(/╰─{5}╯/g).length]).toEqual([tiles, tiles]);
});

it('shows the path with no colour under NO_COLOR', async () => {
	const game = await playing([], {env: {NO_COLOR: '1'}});
	expect(game.text).toMatch(/┏1━.*┏2━.*┏3━/s);
	await game.press('\rq\r\r\r', '[Misses]');
	expect(game.text).toMatch(/┏1━/);
	expect(coloursIn(game)).toEqual(new Set());
});

it('keeps to 16 colours where there are no more', async () => {
	const colours = [...coloursIn(await playing([], {env: {TERM: 'xterm-16color'}}))];
	expect(colours).toContain('36');
	expect(colours.filter(code => code.length > 2)).toEqual([]);
});

it('has its own colours in each theme, and follows a light background', async () => {
	const palette = async (...how) => [...coloursIn(await playing(...how))].sort().join();
	const palettes = [];
	for (const theme of ['auto', 'dark', 'light', 'contrast']) palettes.push(await palette(['--theme', theme]));
	expect(new Set(palettes).size).toBe(4);
	expect(await palette([], {env: {COLORFGBG: '0;15'}})).toBe(palettes[2]);
});

it.each([
	[80, 24],
	[120, 40],
])('is all ASCII at %i by %i where the locale is not UTF-8', async (columns, rows) => {
	const game = await playing([], {env: {LANG: 'C'}, columns, rows});
	expect(game.text).toMatch(/#1=+#/);
	for (const [keys, shown] of [
		['\rq\r', 'initials'],
		['\r\r', '[Misses]'],
		[KEYS.escape, 'possible'],
		[KEYS.escape, 'Freeplay'],
		['kkkk\r', 'Found by length'],
	]) {
		await game.press(keys, shown);
		expect(game.lines.slice(0, -1).join('')).not.toContain('?');
	}
	expect(game.raw).toMatch(/^[\0-\x7f]+$/);
});

it('keeps wide names inside their borders, cut where they must be', async () => {
	const game = launch([]);
	await game.see('› Classic');
	const expectAligned = mark =>
		expect(new Set(game.lines.filter(line => line.includes(mark)).map(line => widthOf(line))).size).toBe(1);
	await game.press(`jj\r${KEYS.ctrl('u')}${'李'.repeat(24)}`, /李…/);
	expectAligned('│');
	await game.press('\rq\r', 'next round');
	expectAligned(' / 50');
});

it('says on the screen that it cannot save, and plays on', async () => {
	const game = await playing([], {home: scratchFile('')});
	await game.see('! Could not save');
	await game.press('n\rq\r', 'The top ten could not be saved.');
	await game.press('\r', 'Best misses');
});
