import {expect, it} from 'vitest';
import {hosting} from '../../support/hosting.ts';
import {openInterface} from '../../support/interface.tsx';
import {KEYS} from '../../support/keys.ts';

const {down, escape: esc, paste, up} = KEYS;

it('makes boards from the menu, writes their page, copies their codes and plays one', async () => {
	const ui = await openInterface();
	await ui.choose('Make boards');
	expect(await ui.press('planet r2d2\r', '\r')).toContain('"r2d2" has "2"');
	await ui.press(up, '\r', KEYS.backspace.repeat(4), 'zorblax\r', '\r', down + down + down, 'Space', '\r');
	await expect.poll(ui.settle).toMatch(/2 words on 1 board.*› PLANET.*ZORBLAX/s);
	expect(await ui.press('p')).toContain('/home/ann/sheets-1.html');
	expect(ui.store.pages[0]).toContain('Answers: Space');
	await ui.press('c', esc, '\r');
	expect(await ui.press('zorblax\r')).toMatch(/Made board · 1 of 2 targets.*ZORBLAX scored 5 points.*★ target/s);
	expect(await ui.press('q\r', '\r', esc)).toContain('2 words on 1 board');
	const friend = await openInterface();
	expect(await friend.press(paste(ui.terminal.copied), '\r')).toContain('This board hides 2 target words.');
});

it('solves a pasted board from the menu, with no rude word listed, and can play it', async () => {
	const ui = await openInterface();
	await ui.choose('Solver');
	expect(await ui.press('abcde\r')).toContain('has 5;');
	await ui.press(KEYS.ctrl('u'), paste('4 4\nS H I T\n. . . .\nQu I T E\n. . . .'));
	expect(await ui.press('\r')).toMatch(/\d+ words, \d+ common.*› {2}QUITE.* HIT /s);
	expect(ui.screen).not.toContain('SHIT');
	expect(await ui.press('n')).toContain('Type a word');
});

it('shows a pasted list for correcting, by any of its columns, and chooses its language and its pupils', async () => {
	const ui = await openInterface();
	await ui.choose('Make boards');
	expect(await ui.press(paste('niño\tboy\naño\tyear\nseñal\tsign\n'))).toMatch(/niño.*look Spanish/s);
	expect(await ui.press('\t')).toMatch(/boy.*column 2.*another column: niño/s);
	await ui.press('\t', '\t', up, KEYS.backspace, down, down);
	expect(await ui.press('\r')).toMatch(/2 words.*Spanish/s);
	await ui.press(down + down, KEYS.right, '\r');
	await expect.poll(ui.settle).toMatch(/Set 1, board 1 of 1.*NIÑO.*AÑO/s);
	await ui.press('p');
	expect(ui.store.pages[0].match(/class="sheet"/g)).toHaveLength(2);
});

it('plays a list at a table, and in a room, from their set-ups', async () => {
	const table = await openInterface();
	await table.choose('Table');
	await table.press('Ann', down, 'Bob');
	for (let steps = 0; steps < 30 && !table.screen.includes('› Word list'); steps++) await table.press(down);
	expect(await table.press(KEYS.right, 'zorblax planet\r', '\r')).toMatch(/Word list +2 words/);
	expect(await table.press('\r', '\r')).toContain('2 words of the list to find');
	expect(await table.press('q\r', 'zorblax ')).toMatch(/★ 1 left.*★ ZORBLAX +5/s);
	expect(await table.press('\t\t', '\r')).toContain('Of the list, nobody found PLANET.');

	const {ann, join} = await hosting();
	const bob = await join('Bob');
	for (let steps = 0; steps < 30 && !ann.screen.includes('› Word list'); steps++) await ann.press(down);
	await ann.press(KEYS.right, "zorblax don't\r", '\r');
	await ann.wait(0.25);
	expect([bob.state().room.view.listLength, JSON.stringify(bob.state().room)]).toEqual([
		2,
		expect.not.stringContaining('zorblax'),
	]);
	await ann.press('\r');
	await ann.wait(3);
	expect(await bob.press('zorblax\r')).toMatch(/1 of 2 list words left.*★ on the list/s);
	await bob.press('q\r');
	expect(await ann.press('q\r')).toContain("nobody found DON'T");
});
