import xterm from '@xterm/headless';
import widthOf from 'string-width';
import {afterEach, expect, it} from 'vitest';
import {range} from '../../source/core/numbers.ts';
import {KEYS} from '../support/keys.ts';
import {run} from '../support/program.ts';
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

it('draws larger dice in a larger window', async () => {
	const game = await playing();
	const trayWidth = text => /╭─+╮/.exec(text)[0].length;
	expect(trayWidth(game.text)).toBe(38);
	game.resize(200, 55);
	await game.see(text => text.includes('submit') && trayWidth(text) > 100);
	await game.press('n\r', 'PLAN scored');
});

it.each([
	['4', 40, 14],
	['5', 80, 24],
	['6', 80, 24],
])('fits size %s in %i by %i', async (size, columns, rows) => {
	const game = launch(['classic', '--size', size, '--seed', '1'], {columns, rows});
	await game.see('submit');
	const letters = run(['deal', '--size', size, '--seed', '1']).stdout.match(/[A-Z]/g);
	const tray = game.lines.flatMap(line => /^ ?│(.*?)│/.exec(line)?.[1].match(/[A-Z]/g) ?? []);
	expect(tray).toEqual(letters);
});

it('says what size it needs, and that there is a plain mode', async () => {
	await launch(['classic'], {columns: 39, rows: 14}).see(/40.14.*--plain/s);
});

it.each([{TERM: 'alacritty'}, {TERM: 'xterm-256color', FORCE_COLOR: '1'}])('has 256 colours under %j', async env => {
	expect([...coloursIn(await playing([], {env}))].join()).toContain('38;5;');
});

it('prints no warning when FORCE_COLOR meets NO_COLOR', async () => {
	const game = await playing([], {env: {NO_COLOR: '1', FORCE_COLOR: '1'}});
	expect([coloursIn(game).size, game.raw.includes('Warning')]).toEqual([0, false]);
});

it('leaves a clean prompt where there is no alternate screen', async () => {
	const game = await playing();
	game.type(KEYS.ctrl('c'));
	await game.exit();
	const screen = new xterm.Terminal({cols: 80, rows: 24, allowProposedApi: true});
	await new Promise(resolve => screen.write(game.raw.replaceAll(/\x1b\[\?1049[hl]/g, ''), resolve));
	const lines = range(24).map(row => screen.buffer.active.getLine(row).translateToString(true));
	expect(lines.join('')).toBe('The game is saved. Continue it with: boggle resume');
});

it('takes Latin-1 keys', async () => {
	const game = launch(['classic', '--board', RICH]);
	await game.see('submit');
	await game.press(Buffer.from([0x74, 0xe9, 0x61]), '› TEA');
});

it('draws only ASCII with --ascii, and from the moment that the setting is turned on', async () => {
	expect((await playing(['--ascii'])).raw).toMatch(/^[\0-\x7f]+$/);
	const game = launch([]);
	await game.see('› Classic');
	await game.press('jjjjj\r', 'ASCII only');
	await game.press(KEYS.up + KEYS.up + KEYS.right, text => /^[\0-\x7f]+ASCII only +< on >[\0-\x7f]+$/.test(text));
});

it("keeps a Russian board's letters with --ascii, in the review and the records too", async () => {
	const game = launch(['classic', '--ascii', '--language', 'ru', '--board', 'КОТЫ/ЖЖЖЖ/ЖЖЖЖ/ЖЖЖЖ']);
	await game.see('Ж');
	await game.press('кот\rq\r', 'initials');
	await game.press('\r\r', /\[Best missed].*КОТЫ/s);
	await game.press(KEYS.escape, 'possible');
	await game.press(KEYS.escape, 'Freeplay');
	await game.press('jjjj\r', /Top ten.*КОТ/s);
	expect(game.raw).toMatch(/^[\0-\x7fА-Яа-я]+$/);
});

it('shows the path with no colour under NO_COLOR', async () => {
	const game = await playing([], {env: {NO_COLOR: '1'}});
	expect(game.text).toMatch(/┏1━.*┏2━.*┏3━/s);
	await game.press('\rq\r\r\r', '[Best missed]');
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
		['\r\r', '[Best missed]'],
		[KEYS.escape, 'possible'],
		[KEYS.escape, 'Freeplay'],
		['jjjj\r', 'Top ten'],
		['\t', 'By length'],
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
	await game.press(`jj\rjj\r${KEYS.ctrl('u')}${'李'.repeat(24)}${KEYS.down}`, /李…/);
	expectAligned('│');
	await game.press('\rq\r', 'next round');
	expectAligned(' / 50');
});

it('says on the screen that it cannot save, and plays on', async () => {
	const game = await playing([], {home: scratchFile('')});
	await game.see('! Could not save');
	await game.press('n\rq\r', 'The top ten could not be saved.');
	await game.press('\r', 'Best missed');
});
