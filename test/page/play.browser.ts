import {expect, it} from 'vitest';
import {BY_NAME, byName, pageUrlIn, ROOM_NAME, tabIn} from '../support/browser.ts';
import {network} from '../support/network.ts';
import {HOST, inviteIn, portOf} from '../support/proxy.ts';
import {serving, WITH_KEY} from '../support/server.ts';
import {launch} from '../support/terminal.ts';
import {RICH} from '../support/words.ts';
import {withBrowser} from './rooms.ts';

const {begin, phone, room} = withBrowser();

const ONE_BOARD = ['--board', RICH];

it('plays a whole match and begins a rematch, with two pages and a full screen', async () => {
	const ann = launch([...HOST, ...BY_NAME, ...ONE_BOARD, ...ONE_BOARD, '--target', '8']);
	await ann.see('Players: 1');
	const url = byName(pageUrlIn(ann.text), portOf(inviteIn(ann.text)));
	const [bob, cy] = [await phone(), await phone({viewport: {width: 1366, height: 768}, isMobile: false})];
	await bob.join(url, 'Bob');
	await cy.join(url, 'Bob');
	await cy.see('Bob 2');
	await cy.answer('<b>Cy</b>');
	await bob.see('<b>Cy</b>');
	await ann.see(/Players: 3.*Bob.*<b>Cy<\/b>/s);
	expect(await bob.page.evaluate('isSecureContext')).toBe(false);

	await ann.press('\r', 'submit');
	await bob.swipe('late');
	await bob.see('✓ LATE +1');
	await bob.tapOut('plate');
	await bob.see('✓ PLATE +2');
	await bob.swipe('srel');
	await bob.see('✗ SREL: not in the dictionary');
	await cy.dice();
	await cy.page.keyboard.type('late\nplants\nzoo');
	await cy.see('there is no Z on the board');
	await cy.see(/Bob\s+2/);
	expect(await cy.text()).not.toContain('PLATE');
	await cy.page.keyboard.press('Escape');
	await cy.page.keyboard.type('q\n');
	await cy.see('You are done. Waiting for Ann, Bob.');
	await bob.confirm('Done');
	await ann.press('sing\rq\r', 'next round');
	await bob.see(/\+2 this round\. Shared words cost you 1 point.*Waiting for Ann to start the next round/s);
	await bob.press('Words');
	await bob.page.getByRole('button', {name: '✗ LATE'}).first().tap();
	await bob.see('LATE: also found by <b>Cy</b>.');
	await bob.press('Review');
	await bob.see('PLASTERING (noun)');
	expect(await bob.page.locator('.die.on').count()).toBe(10);
	await bob.press('All');
	await bob.press('PAINT 2');
	await bob.see(/PAINT \((noun|verb)\) \w+/);

	await ann.press('n', 'submit');
	await bob.swipe('plastering');
	await bob.confirm('Done');
	await cy.confirm('Done');
	await ann.press('q\r', 'Bob wins with 13 points.');
	await bob.see(/Bob wins with 13 points.*You came 1st of 3/s);
	await cy.see('You came 2nd of 3');
	await ann.press('n', 'submit');
	await bob.see(/0 points\s+Round 1/);
	expect(new Set(bob.requests.map(request => new URL(request).hostname))).toEqual(new Set([ROOM_NAME]));
	expect(bob.requests.filter(request => request.startsWith('http'))).toHaveLength(1);
});

it('traces at once with no host, backs up, turns the board, and neither scrolls nor selects', async () => {
	const {ann, join, proxy} = await room(ONE_BOARD);
	const bob = await join('Bob');
	ann.send('\n');
	const [p, l, a, t] = await bob.pointsOf('plat');
	proxy.stalled = true;
	await bob.dragOver([p, l, a, t]);
	await expect.poll(bob.guess).toBe('plat');
	await bob.touch('touchMove', a);
	await expect.poll(bob.guess).toBe('pla');
	await bob.touch('touchMove', l);
	await bob.touch('touchMove', p);
	await bob.touch('touchMove', {x: 5, y: 5});
	expect(await bob.page.evaluate('[scrollY, visualViewport.scale, getSelection().toString()]')).toEqual([0, 1, '']);
	await bob.touch('touchEnd');
	await expect.poll(bob.guess).toBe('');
	proxy.stalled = false;
	proxy.cut();

	await bob.press('Turn the board');
	expect((await bob.dice()).board.tiles.join('')).toBe('tslpeiaerntrsegs');
	await bob.swipe('plate');
	await bob.see('✓ PLATE');
	// As a screen reader clicks.
	for (const name of ['S at row 1, column 2', 'I at row 2, column 2', 'N at row 3, column 2', 'N at row 3, column 2'])
		await bob.page.getByRole('button', {name}).evaluate(die => die.click());
	await bob.see('✓ SIN');
});

it('solves a puzzle together, with hints', async () => {
	const {ann, join} = await room(['--puzzle', '--board', 'CATS/XXXX/DOGS/XXXX']);
	const bob = await join('Bob');
	ann.send('\ncats\n');
	await bob.see(/1 of 2 words.*Ann found CATS/s);
	await bob.press('Hint');
	await bob.see('D___');
	await bob.swipe('dogs');
	await bob.see(/Solved in.*1 hint/s);
});

it("spells a puzzle's words with their accents", async () => {
	const {ann, join} = await room(['--puzzle', '--language', 'de', '--board', 'HAEU/XRES/XXXX/XXXX']);
	const bob = await join('Bob');
	ann.send('\nhaeuser\n');
	await bob.see(/Ann found HÄUSER/);
	expect(await bob.page.locator('body').innerText()).not.toContain('HAEUSER');
});

it('plays another alphabet on a larger board, under a handicap', async () => {
	const board = 'КОТЫЖ/ЖЖЖЖЖ/ЖЖЖЖЖ/ЖЖЖЖЖ/ЖЖЖЖЖ';
	const {ann, join} = await room(['--language', 'ru', '--board', board, '--min-length', '3', '--handicap', 'Боб=4']);
	const bob = await join('Боб');
	await bob.see('words of 4 or more');
	await ann.see('Боб joined.');
	ann.send('\n');
	await bob.swipe('кот');
	await bob.see('КОТ: too short, words need at least 4 letters');
	await bob.page.getByRole('textbox').fill('Коты ');
	await bob.see('✓ КОТЫ');
});

it('lets a page that comes to lead a room on a server start it and go on', async () => {
	const server = await serving(['--port', '0', '--web'], {}, begin);
	const ann = begin(
		['host', '--server', server.url, '--name', 'Ann', ...ONE_BOARD, ...ONE_BOARD, '--target', '2'],
		WITH_KEY,
	);
	await ann.see('Press Enter');
	const bob = await phone();
	await bob.join(`http://${ROOM_NAME}:${server.port}/`, inviteIn(ann.stdout));
	await bob.see('Your name');
	await bob.answer('Bob');
	await ann.see('Bob joined.');
	ann.child.stdin.end();
	for (const [button, word] of [
		['Start', 'late'],
		['Next round', 'plate'],
	]) {
		await bob.press(button);
		await bob.swipe(word);
		await bob.confirm('Done');
	}
	await bob.see('Bob wins with 3 points');
	await bob.press('Lobby');
	await bob.see('You lead this room');
});

it('keeps its seat and words through a cut, a slow line, a reload and a killed host', async () => {
	const {ann, join, proxy} = await room([...ONE_BOARD, '--target', '1']);
	const bob = await join('Bob');
	ann.send('\n');
	await bob.swipe('late');
	await bob.see('✓ LATE');
	proxy.delay = 200;
	await bob.swipe('plate');
	proxy.cut();
	await bob.see('3 points');
	proxy.delay = 0;

	// Nothing says that this line has died, so only the missing beats can.
	proxy.stalled = true;
	await bob.swipe('sing');
	await bob.see(/Offline.*SING is on its way/s);
	await bob.page.goto('about:blank');
	proxy.stalled = false;
	proxy.cut();
	await bob.page.goBack();
	await bob.see('4 points');

	await bob.swipe('paint');
	await bob.see('6 points');
	ann.child.kill('SIGKILL');
	await ann.closed;
	await bob.swipe('rate');
	const again = begin(['resume'], {home: ann.home});
	await bob.see('Paused');
	again.send('\n');
	await bob.see('7 points');
	await bob.confirm('Done');
	again.send('q\n');
	await again.closed;
	await bob.see(/The host has closed the room.*Bob wins with 7 points/s);
	expect(again.stdout).toContain('Bob wins with 7 points.');
	await bob.press('Review');
	await bob.see('PLASTERING (noun)');
});

it('is back after its phone has slept, and says which words came too late', async () => {
	const {ann, join, proxy} = await room(ONE_BOARD);
	const bob = await join('Bob');
	// A stopped script answers no beats, as on a locked phone.
	await bob.session.send('Debugger.enable');
	await bob.session.send('Debugger.pause');
	await ann.see('Bob lost the connection.');
	ann.send('\n');
	await ann.see('Round 1.');
	await bob.session.send('Debugger.disable');
	await bob.swipe('late');
	await bob.see('✓ LATE');

	proxy.stalled = true;
	await bob.swipe('plate');
	await bob.swipe('sing');
	ann.send('/end\n');
	await ann.see('next round');
	proxy.stalled = false;
	proxy.cut();
	await bob.see('PLATE, SING: too late, the leader had ended the round.');
});

it('has a sentence for a wrong secret, a second tab, a removal and an old browser', async () => {
	const {ann, url, join} = await room([]);
	const eve = await phone();
	await eve.join(url.replace(/#.*/, url.endsWith('#000000') ? '#111111' : '#000000'), 'Eve');
	await eve.see(/Invite.*is not this room's/s);
	expect(await eve.text()).not.toContain('Ann');

	const bob = await join('Bob');
	const second = await tabIn(bob.page.context());
	await second.page.goto(url);
	await second.see('Players: 2');
	await bob.see('You have taken your seat from another window.');
	await bob.page.evaluate("dispatchEvent(new Event('pageshow'))");
	await second.answer('Rob');
	await second.see('Rob');
	await bob.press('Play here');
	await second.see('You have taken your seat from another window.');

	// The leader hears of a new name a moment later.
	await expect.poll(() => ann.send('/remove Rob\n') && ann.stdout, {timeout: 30_000}).toContain('Rob was removed.');
	await bob.see('The leader has removed you from the room.');
	await bob.page.reload();
	await bob.see('The leader has removed you from this room.');

	const old = await phone();
	await old.page.addInitScript('delete Array.prototype.toSorted');
	await old.page.goto(url);
	expect(await old.text()).toMatch(/^This browser is too old/);
});

it('gives up its place on leaving, and tells of a full room', async () => {
	const {ann, invite, url, join} = await room(['--bots', 'easy,easy,easy,easy,easy']);
	const bob = await join('Bob');
	const crowd = [];
	for (let number = 0; number < 43; number++)
		crowd.push(await network.dial(network.readInvite(invite), {name: `P${number}`, token: network.secretText()}));
	const cy = await phone();
	await cy.join(url, 'Cy');
	await cy.see('The room is full: it seats 50.');
	await bob.confirm('Leave the room');
	await ann.see('Bob left.');
	await cy.press('Join');
	await cy.see('Players: 50');
	await Promise.all(crowd.map(({close}) => close(false)));
});
