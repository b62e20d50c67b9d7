import {expect, it} from 'vitest';
import {openInterface, request} from '../../support/interface.tsx';
import {KEYS} from '../../support/keys.ts';

const {escape: esc, paste} = KEYS;

/** A round that was left unsigned at the top ten. */
async function played() {
	const ui = await openInterface(request('classic', 'CATS'));
	await ui.press('cat cats q\r', esc);
	return ui;
}

async function opened(code) {
	const ui = await openInterface();
	await ui.press(paste(`my BGL 2nd try: ${code} beat that!`), '\r');
	return ui;
}

it('asks once for initials when a code is copied', async () => {
	const ann = await played();
	expect([await ann.press('c'), ann.terminal.copied]).toEqual([expect.stringContaining('Your initials'), '']);
	expect(await ann.press('ann\r', esc, 'c')).toContain('Copied');
	expect((await opened(ann.terminal.copied)).screen).toContain('ANN challenges you!');
});

it('shows the sender and the rules first, with no clock running', async () => {
	const ann = await played();
	await ann.press('c\r');
	const bob = await opened(ann.terminal.copied);
	expect(await bob.wait(200)).toMatch(/Friend challenges you!.*Classic · 4×4 · 3:00 · words of 3/s);
	expect(await bob.press('\r')).toMatch(/3:00.*Friend +2 points so far/s);
});

it('shows an answer beside the round that was sent, and replays only by choice', async () => {
	const ann = await played();
	await ann.press('cann\r');
	const bob = await opened(ann.terminal.copied);
	expect(await bob.press('\rcat tax q\r', 'bob\r')).toContain('Against ANN: 0 won, 0 lost, 1 drawn');
	await bob.press('c');
	expect(await ann.press(esc, esc, paste(bob.terminal.copied), '\r', '\r')).toMatch(
		/A draw! You: 2, BOB: 2.*CATS +1 +TAX +1.*Against BOB: 0 won, 0 lost, 1 drawn/s,
	);
	expect(await ann.press('n', 'q\r')).toContain('Against BOB: 0 won, 0 lost, 1 drawn');
});
