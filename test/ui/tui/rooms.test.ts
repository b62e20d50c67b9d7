import widthOf from 'string-width';
import {expect, it} from 'vitest';
import {range} from '../../../source/core/numbers.ts';
import {readInvite} from '../../../source/net/network.ts';
import {hosting} from '../../support/hosting.ts';
import {openInterface} from '../../support/interface.tsx';
import {KEYS} from '../../support/keys.ts';
import {inviteIn} from '../../support/proxy.ts';
import {roomOf, visitor} from '../../support/rooms.ts';

const {down, end, escape: esc, left, right, up} = KEYS;

it('lets the leader choose the network, the rules and the opponents, and remove a guest', async () => {
	const {ann, join} = await hosting();
	const [bob, cy] = [await join('Bob'), await join('Cy')];
	const first = inviteIn(ann.screen);
	await ann.press(down, right, 'c');
	expect([readInvite(ann.terminal.copied).url, inviteIn(ann.screen) === first]).toEqual([
		'ws://198.51.100.1:26445/',
		false,
	]);
	await ann.press(down, down, left, 'aa', end, right, up, 'x', up, 'x');
	await bob.press('Robert');
	expect(await ann.wait(0.25)).toMatch(/Players: 3.*Robert.*Flint +‹? ?hard/s);
	expect(await bob.settle()).toMatch(/Time +2:00/);
	expect([await cy.settle(), bob.store.settings.value.name]).toEqual([
		expect.stringContaining('removed you'),
		'Robert',
	]);
});

it('asks before starting alone, and before closing on guests', async () => {
	const {ann, join} = await hosting();
	expect(await ann.press('\r')).toContain('Nobody else is here yet');
	const bob = await join('Bob');
	expect(await ann.press(esc)).toContain('Close the room?');
	await ann.press('y');
	expect([await bob.settle(), await ann.store.saves.list()]).toEqual([
		expect.stringContaining('The host has closed the room.'),
		[],
	]);
});

it("plays on through a guest's help and small window, and keeps a half-typed word through the leader's pause", async () => {
	const {ann, join, words} = await hosting();
	const bob = await join('Bob');
	await ann.press('\r');
	expect([await bob.settle(), await bob.wait(1)].map(screen => screen.includes('Get ready'))).toEqual([true, true]);
	await bob.wait(2);
	const [word] = words();
	await bob.press('\t', '?');
	await bob.resize({columns: 20, rows: 5});
	expect(await ann.wait(9)).toContain('2:51');
	await bob.resize({columns: 80, rows: 24});
	await bob.press(esc, word.slice(0, 2));
	await ann.press(esc);
	expect(await bob.wait(60)).toContain('Waiting for Ann to go on.');
	await ann.press(esc);
	expect(await bob.press(`${word.slice(2)}\r`)).toMatch(new RegExp(`2:51.*${word.toUpperCase()} scored`, 's'));
});

it('keeps a match that is left, and the menu reopens it paused', async () => {
	const {ann, join} = await hosting();
	const bob = await join('Bob');
	await ann.press('\r');
	await ann.wait(3);
	expect(await ann.press(esc, up, '\r', 'y')).toMatch(/› Continue +Room of 2, round 1/);
	expect(await ann.press('\r')).toMatch(/Not connected: Bob.*Resume.*To join: http\S+ or boggle join \w+/s);
	await bob.settle();
	await bob.press('\r');
	expect(await bob.choose('Join a room')).toContain(inviteIn(ann.screen));
});

it.each([
	[6, 80, 23],
	[7, 80, 23],
	[50, 80, 23],
	[50, 120, 40],
])('fits every screen of a room of %i in %i by %i, to the rematch', async (count, columns, rows) => {
	const {ann, join, world, words} = await hosting({columns, rows});
	const bob = await join('Bob');
	const others = range(count - 2).map(index => visitor(world.room, (index % 2 ? '李' : 'W').repeat(24)));
	async function expectFitting(wanted) {
		for (const ui of [ann, bob]) {
			const lines = (await ui.settle()).split('\n');
			expect([lines.length, lines.filter(line => widthOf(line) > columns)], ui.screen).toEqual([rows, []]);
			expect(ui.screen.match(/╭/g)?.length, ui.screen).toBe(ui.screen.match(/╯/g)?.length);
			expect(lines.at(-1), ui.screen).toMatch(/^[^…│]*Esc[^…│]*$/);
			expect(ui.screen).toMatch(wanted);
		}
	}
	const both = keys => Promise.all([ann.press(keys), bob.press(keys)]);

	await ann.wait(0.25);
	await expectFitting(`Players: ${count}`);
	await ann.press('\r');
	await expectFitting('Get ready');
	await ann.wait(3);
	const [own, ...shared] = words();
	for (const other of others) for (const word of shared.slice(0, 30)) other.guess(word);
	await bob.press(`${own}\r`);
	await ann.wait(0.25);
	await expectFitting(count > 6 ? `th of ${count} by words` : /Others/);
	for (const other of others) other.act('end');
	await both('q\r');
	await expectFitting(/★ Bob wins/);
	await both('v');
	await expectFitting(/Bob wins with/);
	await both('\r');
	await expectFitting('Best missed');
	expect([ann, bob].map(({store}) => store.history.value.map(({score}) => score > 0))).toEqual([[false], [true]]);
	await ann.press('n');
	await expectFitting('Get ready');
});

it('lets the leader remove a player from a pause and after a round, and asks first', async () => {
	const {ann, join, words} = await hosting();
	const [bob, cy] = [await join('Bob'), await join('Cy'), await join('Di')];
	await ann.press('\r');
	await ann.wait(3);
	await cy.settle();
	await cy.press(`${words()[0]}\r`);
	await ann.press(esc);
	await bob.settle();
	expect(await bob.press('x')).not.toContain('Remove');
	expect(await ann.press('x')).toContain('Remove Bob?');
	expect(await ann.press(right)).toContain('Remove Cy?');
	await ann.press('y');
	await ann.wait(0.25);
	expect(await cy.settle()).toContain('removed you');

	await ann.press(down, '\r');
	await ann.wait(1);
	expect(await ann.press(right, right, 'x')).toContain('Remove Di?');
	await ann.press('\r');
	expect(await ann.wait(0.25)).toContain('Di');
});

it("breaks a server's long invite at a slash, and keeps the players in sight beside the QR code", async () => {
	const place = '127.0.0.1:26445/CFX22T5Y/';
	const invite = {
		address: '127.0.0.1',
		network: '',
		text: `ws://${place}P4DKNRGPVZVS`,
		pageUrl: `http://${place}#P4DKNRGPVZVS`,
	};
	const {room, environment} = roomOf(undefined, undefined, {onServer: true, invites: [invite]});
	const bob = await openInterface(undefined, {
		visiting: room,
		environment,
		capabilities: {colours: 256, unicode: true},
	});
	const screen = await bob.press('\r', 'Bob\r');
	expect(screen.match(/P4DKNRGPVZVS/g)).toHaveLength(2);
	expect(screen).toMatch(/Players: 2.*Ann.*Bob/s);
	expect(screen).toContain('Scan');
});
