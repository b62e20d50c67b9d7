import {expect, it} from 'vitest';
import {openInterface} from '../../support/interface.tsx';
import {KEYS} from '../../support/keys.ts';

const {down, escape: esc, paste, up} = KEYS;

it('makes boards from the menu, writes their page, copies their codes and plays one', async () => {
	const ui = await openInterface();
	await ui.choose('Make boards');
	expect(await ui.press('planet r2d2', '\r')).toContain('"r2d2" has "2"');
	await ui.press(down + down, 'Space', up + up, KEYS.backspace.repeat(4), 'zorblax', '\r');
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
