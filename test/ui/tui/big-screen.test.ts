import {parse} from 'csv-parse/sync';
import {expect, it} from 'vitest';
import {hosting, presenting} from '../../support/hosting.ts';
import {KEYS} from '../../support/keys.ts';
import {inviteIn} from '../../support/proxy.ts';
import {visitor} from '../../support/rooms.ts';

const {down, escape: esc, left, up} = KEYS;

/** A presented round that has just ended, in which some guests each found a word of their own and one that all had. */
async function afterRound(count, options = {}) {
	const hosted = await presenting({rounds: 1}, options);
	const {ann, world, words} = hosted;
	const guests = Array.from({length: count}, (_, index) => visitor(world.room, `Guest${index}x`));
	await ann.press('\r');
	await ann.wait(3);
	for (const [index, guest] of guests.entries()) for (const word of [words()[0], words()[index + 1]]) guest.guess(word);
	const stage = await ann.wait(0.25);
	await ann.press('q', '\r');
	return {...hosted, guests, stage};
}
const stepIn = ({screen}) => /Found by most|Only one found it|Nobody found it|\+\d|★/.exec(screen)[0].replace(/\d/, '');

it.each([3, 30])('runs the show by itself in about 20 s for %i players, and ends on the podium', async count => {
	const {ann, stage} = await afterRound(count);
	expect(stage).toMatch(new RegExp(`Round 1 of 1.*Done: 0 of ${count}`, 's'));
	const steps = [];
	for (let second = 0; second < 25; second++, await ann.wait(1)) steps.push(stepIn(ann));
	expect([...new Set(steps)]).toEqual(['Found by most', 'Only one found it', 'Nobody found it', '+', '★']);
	expect(steps.indexOf('+')).toBe(18);
});

it('names only the leaders of a crowd, and waits once it has been stepped back', async () => {
	const {ann} = await afterRound(30);
	await ann.press('\r\r\r\r\r\r', left);
	await ann.wait(60);
	expect(ann.screen.match(/Guest\d+x/g)).toHaveLength(5);
	expect(ann.screen).toContain('25 more: your place is on your own screen');
	expect(await ann.press('v')).toContain('1/30');
});

it('lists the key that steps back, once there is a step before', async () => {
	const {ann} = await afterRound(3);
	expect(await ann.press('?')).not.toContain('step back');
	expect(await ann.press(esc, '\r', '?')).toMatch(/← +step back/);
});

it.each([true, false])('moves the standings only if motion is on: %s', async motion => {
	const {ann} = await afterRound(3, {motion});
	const first = await ann.press('\r\r\r\r\r');
	expect((await ann.wait(2)) !== first).toBe(motion);
});

it("saves the results after a ruling, and keeps them in the presenter's History", async () => {
	const {ann, guests} = await afterRound(2);
	await ann.press('v');
	const struck = /(\w+): nobody else had it/.exec(ann.screen)[1].toLowerCase();
	expect(await ann.press('-')).toContain('Struck out, and scored again');
	await ann.press(esc);
	expect(await ann.press('d')).toContain('Saved results-1.csv in /home/ann');
	const rows = parse(ann.store.pages[0], {columns: true, bom: true});
	expect(rows.map(({name, points}) => [name, Number(points)])).toEqual(
		guests[0].view.players.slice(1).map(({name}, index) => [name, ann.state().play.view.players[index + 1].total]),
	);
	expect(rows.map(({refused}) => refused).join('')).toBe(struck);
	await ann.press(esc, 'y');
	expect(await ann.openRecords('History')).toContain('presented, 2 players');
	expect(await ann.press('v')).toContain(`Refused: ${struck.toUpperCase()}`);
	expect(await ann.press(esc, '\r')).toMatch(/\[Fewest\].*0 found it/s);
});

it("asks before a presenter's second Esc closes an empty room", async () => {
	const {ann} = await presenting();
	expect(await ann.press(esc, esc)).toContain('Close the room?');
});

it('counts the players but not the presenter when managing, before a match and in it', async () => {
	const {ann, world} = await presenting({rounds: 2});
	for (const name of ['Bob', 'Cy']) visitor(world.room, name);
	await ann.wait(0.25);
	expect(await ann.press('e')).toContain('Players: 2');
	await ann.press(esc, '\r');
	await ann.wait(3);
	expect(await ann.press(esc, 'e')).toContain('Players: 2');
});

it('lets a leader who plays lock the room, rename a guest and add time, with no invite on any screen', async () => {
	const {ann, join} = await hosting();
	const [bob, invite] = [await join('Bob'), inviteIn(ann.screen)];
	const screens = [await ann.press(down, 'e', '\r', esc), await bob.wait(0.25)];
	await ann.press('\r');
	await ann.wait(3);
	screens.push(await ann.press(esc));
	await ann.press('e', `${down}\r`, `${up}${up}\r`, 'Robert\r', esc, esc);
	expect(await bob.wait(0.25)).toMatch(/3:30/);
	await bob.press('q\r');
	screens.push(await ann.press('q\r'));
	expect(ann.screen).toContain('Robert');
	expect(screens.filter(screen => screen.includes(invite) || screen.includes('ABC123'))).toEqual([]);
});
