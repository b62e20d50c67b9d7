// The page for phones, in Chromium's emulation of one.
import {setTimeout} from 'node:timers/promises';
import {gzipSync} from 'node:zlib';
import {range} from '../../source/core/numbers.ts';
import {openBrowser, pageUrlIn, phoneIn} from '../support/browser.ts';
import {readPage} from '../support/network.ts';
import {start} from '../support/program.ts';
import {HOST, inviteIn, portOf, proxyTo} from '../support/proxy.ts';
import {sloppySwipes} from '../support/swipes.ts';
import {RICH} from '../support/words.ts';
import {wordsOn} from './feel.ts';
import {HAS_PROC, median, quantile, report, residentMegabytes} from './measure.ts';

const PAGES = 30;
const SWIPES = 300;
const SWIPE_ERROR = 0.13;
/** Each way, for a host that is 200 ms away. */
const DELAY_MS = 100;

async function hosting() {
	const host = start([...HOST, '--board', RICH, '--board', RICH, '--time', 'off', '--target', '10000']);
	await host.see('Press Enter');
	return host;
}

/** Runs in the page. For each touch, it notes how long the die took to light, and whether that was by the next frame. */
const WATCH_TOUCHES = `
	window.touches = [];
	addEventListener('pointerdown', ({timeStamp, target}) => {
		const touch = {};
		touches.push(touch);
		new MutationObserver(() => (touch.ms ??= performance.now() - timeStamp)).observe(target.closest('.die'), {attributes: true});
		requestAnimationFrame(() => (touch.isInTime = target.closest('.die').matches('.on')));
	}, true);`;

async function touching(browser) {
	const host = await hosting();
	const proxy = await proxyTo(portOf(inviteIn(host.stdout)), {delay: DELAY_MS});
	const bob = await phoneIn(browser);
	const began = performance.now();
	await bob.join(proxy.url.replace('ws', 'http') + new URL(pageUrlIn(host.stdout)).hash, 'Bob');
	await bob.see('You are in');
	report('from opening the URL to the lobby, 200 ms away', `${(performance.now() - began).toFixed(0)} ms`);
	host.send('\n');
	const {centres} = await bob.dice();

	await bob.page.evaluate(WATCH_TOUCHES);
	for (const word of wordsOn(RICH).slice(0, 100)) {
		await bob.swipe(word);
		await setTimeout(50);
	}
	const touches = await bob.page.evaluate('touches');
	const times = touches.map(({ms}) => ms);
	report(
		'a touch to its lit die, 200 ms away',
		`median ${median(times).toFixed(1)} ms, p99 ${quantile(times, 0.99).toFixed(1)} ms; ` +
			`${touches.filter(({isInTime}) => isInTime).length} of ${touches.length} in the next frame`,
	);

	const pitch = centres[1].x - centres[0].x;
	const onScreen = ({x, y}) => ({x: centres[0].x + (x - 0.5) * pitch, y: centres[0].y + (y - 0.5) * pitch});
	let exact = 0;
	for (const {path, points} of sloppySwipes(SWIPES, SWIPE_ERROR)) {
		await bob.dragOver(points.map(onScreen));
		const steps = await bob.page.evaluate(`new Promise(requestAnimationFrame).then(() =>
			[...document.querySelectorAll('.die')].map(die => Number(die.querySelector('.step')?.dataset.text ?? 0)))`);
		exact += Number(steps.every((step, cell) => step === path.indexOf(cell) + 1));
		await bob.touch('touchCancel');
	}
	report(`five-tile swipes traced exactly, at an error of ${SWIPE_ERROR}`, `${exact} of ${SWIPES}`);
	host.child.kill();
	proxy.close();
}

/** The host's peak memory over a round and its reveal, with this many pages. */
async function hostMemory(browser, count) {
	const host = await hosting();
	const guests = [];
	for (const number of range(count)) {
		guests.push(await phoneIn(browser));
		await guests.at(-1).join(pageUrlIn(host.stdout), `P${number}`);
		await host.see(`P${number} joined.`);
	}
	const sizes = [];
	const sampler = setInterval(() => sizes.push(residentMegabytes(host.child.pid)), 100);
	host.send('\n');
	await host.see('Round 1.');
	for (const word of wordsOn(RICH).slice(0, 20)) {
		host.send(`${word}\n`);
		await Promise.all([setTimeout(1000), ...guests.map(({page}) => page.getByRole('textbox').fill(`${word} `))]);
	}
	host.send('/end\n');
	await Promise.all([host.see('next round'), setTimeout(1000), ...guests.map(guest => guest.see('Scores'))]);
	clearInterval(sampler);
	host.child.kill();
	for (const {page} of guests) await page.context().close();
	return Math.max(...sizes);
}

export async function page() {
	report('the page, gzipped', `${gzipSync(readPage()).length} bytes`);
	const browser = await openBrowser();
	await touching(browser);
	if (HAS_PROC) {
		const [alone, crowded] = [await hostMemory(browser, 0), await hostMemory(browser, PAGES)];
		report(`a host alone, and with ${PAGES} pages`, `${alone.toFixed(0)} and ${crowded.toFixed(0)} MB`);
	}
	await browser.close();
}
