// Guests on pages, in a real Chromium that can reach nothing but 127.0.0.1.
import {existsSync, readFileSync} from 'node:fs';
import {createRequire} from 'node:module';
import {delimiter, join} from 'node:path';
import {chromium} from 'playwright-core';
import {findPath} from '../../source/core/board/trace.ts';
import {until} from './program.ts';

/** A name for the room, under which the page is not a secure context, as on a real network. */
export const ROOM_NAME = 'boggle.test';
export const BY_NAME = ['--web-url', `http://${ROOM_NAME}`];

export const SIZES = [
	[320, 568],
	[390, 844],
	[844, 390],
	[1366, 768],
];

export function openBrowser() {
	const onPath = process.env.PATH.split(delimiter).map(folder => join(folder, 'chromium'));
	const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
	if (!executablePath) throw new Error('Install chromium, or name a Chromium in CHROMIUM.');
	const rules = `MAP ${ROOM_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`;
	return chromium.launch({
		executablePath,
		args: [`--host-resolver-rules=${rules}`, '--disable-quic', '--no-proxy-server'],
	});
}

export const pageUrlIn = text => /https?:\/\/\S+#\w+/.exec(text)[0];

/** A room's page as it is reached by name, on this port. */
export const byName = (url, port) => `http://${ROOM_NAME}:${port}/${new URL(url).hash}`;

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** One tab, with a finger. `faults` gathers its errors, and `requests` all that it asks for. */
export async function tabIn(context) {
	const page = await context.newPage();
	page.setDefaultTimeout(30_000);
	const session = await context.newCDPSession(page);
	const [faults, requests] = [[], []];
	page.on('pageerror', error => faults.push(error.message));
	page.on('console', message => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
	page.on('request', request => requests.push(request.url()));
	page.on('websocket', socket => requests.push(socket.url()));
	const touch = (type, point?) => session.send('Input.dispatchTouchEvent', {type, touchPoints: point ? [point] : []});
	const text = () => page.locator('body').innerText();

	const tab = {
		page,
		session,
		faults,
		requests,
		touch,
		text,
		async see(wanted) {
			let shown = '';
			const passes = async () => {
				shown = await text().catch(() => '');
				return typeof wanted === 'string' ? shown.includes(wanted) : wanted.test(shown);
			};
			await until(passes, () => `${wanted} in\n${shown}\n${faults.join('\n')}`);
		},
		press: name => page.getByRole('button', {name, exact: true}).tap(),
		async confirm(name) {
			await tab.press(name);
			// Any sooner would be a double tap.
			await page.waitForTimeout(450);
			await tab.press('Sure?');
		},
		async answer(typed) {
			await page.getByRole('textbox').fill(typed);
			await page.keyboard.press('Enter');
		},
		async join(url, name) {
			await page.goto(url);
			await tab.answer(name);
		},
		/** The dice as they are shown, once they can be played: a board, and the centre of each die. */
		async dice() {
			await page.locator('.live').waitFor();
			const dice = await page.$$eval('.live .die', all =>
				all.map(die => {
					const {x, y, width, height} = die.getBoundingClientRect();
					return {tile: die.textContent.toLowerCase() || '#', x: x + width / 2, y: y + height / 2};
				}),
			);
			const columns = dice.filter(({y}) => y === dice[0].y).length;
			const board = {rows: dice.length / columns, columns, tiles: dice.map(({tile}) => tile)};
			return {board, centres: dice.map(({x, y}) => ({x, y}))};
		},
		async pointsOf(word) {
			const {board, centres} = await tab.dice();
			return findPath(board, word).map(cell => centres[cell]);
		},
		async dragOver([first, ...rest]) {
			await touch('touchStart', first);
			for (const point of rest) await touch('touchMove', point);
		},
		async swipe(word) {
			await tab.dragOver(await tab.pointsOf(word));
			await touch('touchEnd');
		},
		async tapOut(word) {
			const points = await tab.pointsOf(word);
			for (const point of [...points, points.at(-1)]) {
				await touch('touchStart', point);
				await touch('touchEnd');
			}
		},
		guess: () => page.getByRole('textbox').inputValue(),
		/** What axe finds wrong with the view. */
		async violations() {
			await page.evaluate(`${AXE}; 0`);
			const {violations} = await page.evaluate('axe.run()');
			return violations.map(({id, nodes}) => `${id}: ${nodes.map(({html}) => html.slice(0, 120)).join(' ')}`);
		},
	};
	return tab;
}

/** A phone of its own, with nothing stored. */
export async function phoneIn(browser, options = {}) {
	const viewport = {width: 390, height: 844};
	return tabIn(await browser.newContext({viewport, hasTouch: true, isMobile: true, ...options}));
}
