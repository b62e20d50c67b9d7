// Walks through every view of the page. Each must pass axe, light and dark, and fit every size of screen.
// With PICTURES set to a folder, each is also saved there.
import {join} from 'node:path';
import {expect, it} from 'vitest';
import {range} from '../../source/core/numbers.ts';
import {pageUrlIn, SIZES} from '../support/browser.ts';
import {inviteIn} from '../support/proxy.ts';
import {serving, WITH_KEY} from '../support/server.ts';
import {RICH, RICH_6} from '../support/words.ts';
import {withBrowser} from './rooms.ts';

const {begin, phone, room} = withBrowser();

/** Whatever leaves the screen or is cut off, other than in a part that scrolls. */
function spills() {
	const isOutside = element => {
		const {left, right, top, bottom, width} = element.getBoundingClientRect();
		const scrolls = element.closest('.scroller, .sheet');
		return (
			width > 0 &&
			!element.closest('.others') &&
			(left < -1 || right > innerWidth + 1 || (!scrolls && (top < -1 || bottom > innerHeight + 1)))
		);
	};
	const isCut = element =>
		element.matches('.verdict, .body, .table') && element.scrollHeight > element.clientHeight + 2;
	const all = [...document.querySelectorAll('#game *')];
	return all.filter(element => isOutside(element) || isCut(element)).map(({outerHTML}) => outerHTML.slice(0, 100));
}

async function look(guest, name) {
	const {page} = guest;
	const faults = [];
	for (const [index, [width, height]] of SIZES.entries()) {
		await page.setViewportSize({width, height});
		await page.emulateMedia({colorScheme: index % 2 ? 'dark' : 'light', reducedMotion: 'reduce'});
		const found = [...(await page.evaluate(spills)), ...(index < 2 ? await guest.violations() : [])];
		faults.push(...found.map(fault => `${name} at ${width}x${height}: ${fault}`));
		if (process.env.PICTURES) await page.screenshot({path: join(process.env.PICTURES, `${name}-${width}.png`)});
	}
	expect.soft(faults).toEqual([]);
}

it('shows a match', async () => {
	const {ann, url, join, proxy} = await room([
		'--board',
		RICH,
		'--board',
		RICH,
		'--target',
		'20',

		'--handicap',
		'Cy=4',
	]);
	const bob = await phone();
	await bob.page.goto(url.replace(/#.*/, ''));
	await look(bob, 'invite');
	await bob.answer(new URL(url).hash.slice(1));
	await bob.see('Your name');
	await look(bob, 'name');
	await bob.answer('Bob');
	const cy = await join('Cy');
	await bob.see('Players: 3');
	await look(bob, 'lobby');

	ann.send('\n');
	await bob.see('Round 1');
	// The 3-2-1 is held still, by keeping the news of its end away.
	proxy.stalled = true;
	await look(bob, 'countdown');
	proxy.stalled = false;
	proxy.cut();
	for (const word of ['pest', 'late', 'plate', 'stapler', 'tnes', 'plants', 'grates'])
		await bob.page.getByRole('textbox').fill(`${word} `);
	await cy.swipe('late');
	await bob.see('✓ GRATES');
	await bob.dragOver(await bob.pointsOf('paint'));
	await look(bob, 'play');
	await bob.touch('touchCancel');
	ann.send('/pause\n');
	await bob.see('Paused');
	await look(bob, 'pause');
	ann.send('\n');
	await bob.dice();
	const di = await join('Di');
	await look(di, 'watching');
	await cy.confirm('Done');
	await look(cy, 'done');
	ann.send('late\nsing\n/end\n');
	await bob.see('Scores');
	await look(bob, 'scores');
	await bob.press('Words');
	await bob.page.getByRole('button', {name: 'LATE'}).nth(1).tap();
	await look(bob, 'words');
	await bob.press('Review');
	await look(bob, 'review');

	ann.send('\n');
	await bob.dice();
	for (const word of [
		'plaisters',
		'plaster',
		'psalter',
		'partings',
		'pertains',
		'entrails',
		'integrals',
		'latrines',
		'pantries',
	])
		await bob.page.getByRole('textbox').fill(`${word} `);
	await bob.see(/[✓✗] PANTRIES/);
	proxy.stalled = true;
	proxy.cut();
	await bob.swipe('plan');
	await bob.see('Offline');
	await look(bob, 'offline');
	proxy.stalled = false;
	await bob.see('✓ PLAN');
	ann.send('/end\n');
	await bob.see('The host has closed the room.');
	await look(bob, 'winner');
});

it('shows a puzzle on the largest board', async () => {
	const {ann, join} = await room(['--puzzle', '--board', RICH_6, '--min-length', '9']);
	const bob = await join('Bob');
	ann.send('\n');
	await bob.press('Hint');
	await bob.press('Hint');
	await bob.see(/___ \w+:/);
	await look(bob, 'puzzle');
	ann.send('/end\n');
	await bob.see('Given up');
	await look(bob, 'puzzle-scores');
	await bob.press('Review');
	await look(bob, 'puzzle-review');
});

it('shows a leader on a server, in a crowd with long names', async () => {
	const server = await serving(['--port', '0', '--web'], {}, begin);
	const ann = begin(
		[
			'host',
			'--server',
			server.url,
			'--name',
			'Ann',
			'--language',
			'ru',
			'--size',
			'5',
			'--seed',
			'1',
			'--bots',
			'easy',
		],
		WITH_KEY,
	);
	await ann.see('Press Enter');
	const bob = await phone();
	await bob.join(pageUrlIn(ann.stdout), 'W'.repeat(24));
	await bob.see('Players: 3');
	for (const number of range(6)) begin(['join', inviteIn(ann.stdout), '--name', `${'李'.repeat(20)}${number}`]);
	await bob.see('Players: 9');
	ann.child.stdin.end();
	await bob.see('You lead this room');
	await bob.press('OK');
	await look(bob, 'leader-lobby');
	await bob.press('Start');
	await bob.dice();
	await look(bob, 'leader-play');
	await bob.press('Pause');
	await bob.see('Resume');
	await look(bob, 'leader-pause');
	await bob.confirm('End the round for everyone');
	await bob.see('Next round');
	await look(bob, 'leader-scores');
});
