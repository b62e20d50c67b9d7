// Photographs the host's screen, as a terminal with spaced-out lines would draw it, and reads the code with zbarimg.
import {execFileSync} from 'node:child_process';
import {expect, it} from 'vitest';
import {range} from '../../source/core/numbers.ts';
import {pageUrlIn} from '../support/browser.ts';
import {HOST} from '../support/proxy.ts';
import {scratchFile} from '../support/scratch.ts';
import {serving, WITH_KEY} from '../support/server.ts';
import {launch} from '../support/terminal.ts';
import {withBrowser} from './rooms.ts';

const {begin, phone} = withBrowser();

const BASIC = '000 c33 0b7 ca0 27c b3b 1ac ddd 666 f44 2d8 ff4 38e d7d 2bd fff'.split(' ');

function colourOf(index) {
	if (index < 16) return `#${BASIC[index]}`;
	const level = step => (step % 6 ? 55 + 40 * (step % 6) : 0);
	const parts =
		index > 231
			? [1, 1, 1].map(() => 8 + 10 * (index - 232))
			: [36, 6, 1].map(by => level(Math.floor((index - 16) / by)));
	return `rgb(${parts})`;
}

async function scan({emulator}, background) {
	const cellAt = (x, y) => {
		const cell = emulator.buffer.active.getLine(y).getCell(x);
		const paper = cell.isBgDefault() ? '' : `background:${colourOf(cell.getBgColor())};`;
		const ink = cell.isFgDefault() ? '' : `color:${colourOf(cell.getFgColor())};`;
		return `<i style="${paper}${ink}">&#${(cell.getChars() || ' ').codePointAt(0)};</i>`;
	};
	const cells = range(emulator.rows).flatMap(y => range(emulator.cols).map(x => cellAt(x, y)));
	const {page} = await phone({
		viewport: {width: 9 * emulator.cols + 16, height: 20 * emulator.rows + 16},
		isMobile: false,
	});
	const grid = `display:grid;grid:auto-flow 20px/repeat(${emulator.cols},9px);font:15px/20px 'DejaVu Sans Mono',monospace`;
	await page.setContent(`<body style="${grid};background:${background};color:gray">${cells.join('')}`);
	// A larger screen is seen from further away.
	if (emulator.cols > 80) await page.addStyleTag({content: 'body {filter: blur(2px)}'});
	const picture = scratchFile(await page.screenshot(), 'screen.png');
	return execFileSync('zbarimg', ['--quiet', '--raw', '--nodbus', picture], {encoding: 'utf8'}).trim();
}

it.each([
	['dark', 'black', 'xterm-256color'],
	['light', 'white', 'xterm-256color'],
	['contrast', 'black', 'xterm-256color'],
	['auto', '#002b36', 'xterm-16color'],
])('scans in the lobby, in the theme %s on %s under %s', async (theme, background, TERM) => {
	const ann = launch([...HOST, '--theme', theme], {env: {TERM}});
	await ann.see('Scan to join');
	const url = await scan(ann, background);
	expect(url).toBe(pageUrlIn(ann.text));
	await (await phone()).join(url, 'Bob');
	await ann.see('Players: 2');
});

it.each([
	[80, 24],
	[200, 50],
])("scans for a server's room at %i by %i, and when it fills the window", async (columns, rows) => {
	const server = await serving(['--port', '0', '--web'], {}, begin);
	const ann = launch(['host', '--server', server.url], {columns, rows, ...WITH_KEY});
	await ann.see('Scan to join');
	const inLobby = await scan(ann, 'black');
	await ann.press('i', 'Esc back');
	expect([inLobby, await scan(ann, 'black')]).toEqual([pageUrlIn(ann.text), pageUrlIn(ann.text)]);
});
