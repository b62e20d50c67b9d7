import {readFileSync, writeFileSync} from 'node:fs';
import {setTimeout} from 'node:timers/promises';
import {afterEach, expect, it, onTestFinished} from 'vitest';
import {sum} from '../../source/core/numbers.ts';
import {seededRandom} from '../../source/core/random.ts';
import {pointsFor} from '../../source/core/solver/scoring.ts';
import {solve} from '../../source/core/solver/solve.ts';
import {writeInvite} from '../../source/protocol/invite.ts';
import {wordsIn} from '../support/game.ts';
import {ageLocks, savesIn} from '../support/homes.ts';
import {KEYS} from '../support/keys.ts';
import {results, scoredIn, started, statuses} from '../support/players.ts';
import {json, run, until} from '../support/program.ts';
import {HOST, inviteIn, portOf, proxyTo} from '../support/proxy.ts';
import {scratchFile} from '../support/scratch.ts';
import {endAll, launch} from '../support/terminal.ts';
import {board, builtIn, RICH} from '../support/words.ts';

const CATS = ['--board', 'CATS/XXXX/XXXX/XXXX'];
const WORDS = wordsIn(solve(board(RICH), builtIn.lexicon, {minLength: 5, scoring: 'length'}));

afterEach(endAll);

async function hosting(...args) {
	const ann = started([...HOST, ...args]);
	await ann.see('Press Enter');
	const invite = /^Join with: boggle join (\S+)$/m.exec(ann.stdout)[1];
	async function join(name, via = '', options = {}) {
		const guest = started(['join', via + invite, '--name', name], options);
		await guest.see('joined.');
		return guest;
	}
	async function proxy(options?) {
		const made = await proxyTo(portOf(invite), options);
		onTestFinished(made.close);
		return made;
	}
	async function begin(...guests) {
		ann.send('\n');
		await Promise.all([ann, ...guests].map(player => player.see('\nRound 1.\n')));
	}
	return {ann, invite, join, proxy, begin};
}

it('lets three terminals play a match to its end and begin a rematch, and each records its own result', async () => {
	const ann = launch([...HOST, '--target', '2', ...CATS, ...CATS]);
	await ann.see('Players: 1');
	const invite = inviteIn(ann.text);
	const bob = launch(['join', invite.toLowerCase(), '--name', 'Bob']);
	await ann.see('Players: 2');
	const cy = launch([], {env: {USER: 'cy'}});
	await cy.see('With friends');
	await cy.press(KEYS.paste(invite), 'Your name');
	await cy.press('\r', 'Waiting for Ann to start');
	const all = (wanted, players = [ann, bob, cy]) => Promise.all(players.map(player => player.see(wanted)));

	ann.type('\r');
	await all('submit');
	ann.type('cat\rq\r');
	bob.type('cat\rcats\rq\r');
	await cy.see(/Ann +✓ 1 word .*Bob +✓ 2 words/s);
	expect(cy.text).not.toContain('CAT');
	cy.type('q\r');
	await all(/CAT +✗ +CATS +1/);
	ann.type('n');
	await all(/Round 2.*submit/s);
	for (const player of [ann, bob, cy]) player.type(player === bob ? 'tax\rq\r' : 'q\r');
	await all('Bob wins with 2 points.');
	await cy.press('r', 'Best missed');
	ann.type('n');
	await all(/Round 1.*submit/s);

	ann.type(KEYS.ctrl('c'));
	await all('The host has closed the room.', [bob, cy]);
	await ann.exit();
	expect([ann, bob, cy].map(player => json(['stats'], player).modes)).toMatchObject(
		[0, 2, 0].map(best => [{mode: 'match', games: 1, best}]),
	);
});

it("plays in plain mode from scripts, with Match's lines, and a guest's traffic holds no rival's word before the reveal", async () => {
	const {ann, invite, proxy} = await hosting(
		'--board',
		RICH,
		'--board',
		RICH,
		'--target',
		'25',
		'--shared',
		'double',
		'--seed',
		'hidden-seed',
	);
	const tap = await proxy();
	const bob = started(['join', tap.url + invite, '--name', 'ann']);
	bob.child.stdin.end('rat zzz\nq\n');
	await ann.see('\nann 2 joined.\n');
	ann.send('\npainters\nrat\nintegral\n');
	await ann.see('INTEGRAL scored');
	await until(
		() => tap.fromHost.includes('"wordCount":3'),
		() => 'the count',
	);
	expect(tap.fromHost).not.toMatch(/painters|integral|hidden-seed/);
	ann.send('q\n');

	expect(await statuses(ann, bob)).toEqual([0, 0]);
	expect(tap.fromHost).toContain('painters');
	expect(results(bob)).toEqual([
		'Ann: 45 this round, 45 in all',
		'ann 2: 1 this round, 1 in all',
		'Ann wins with 45 points.',
	]);
	expect([results(ann), bob.stdout.endsWith('45 points.\n'), savesIn(ann.home)]).toEqual([results(bob), true, []]);
	expect(bob.stdout).toMatch(
		/^Round 1\.\n.*^RAT scored 1 point\. Your total score is 1\n.*^ZZZ: there is no Z on the board$/ms,
	);
});

it('loses no word and counts none twice on a line that is slow and keeps being cut', async () => {
	const {ann, join, proxy, begin} = await hosting('--board', RICH, '--target', '1');
	const line = await proxy({delay: 20});
	const bob = await join('Bob', line.url);
	await begin(bob);
	const random = seededRandom('cuts', '');
	const words = WORDS.slice(0, 120);
	for (const word of words) {
		bob.send(`${word}\n`);
		await setTimeout(random() * 50);
		if (random() < 0.15) line.cut();
	}
	await bob.see(`${words.at(-1).toUpperCase()} scored`);
	for (const player of [ann, bob]) player.send('q\n');
	await statuses(ann, bob);
	expect(scoredIn(bob)).toEqual(words);
	expect(results(ann).at(-1)).toBe(`Bob wins with ${sum(words.map(word => pointsFor('length', word)))} points.`);
	expect(bob.stdout).toMatch(/Reconnecting.*Reconnected/s);
});

it('says on the full screen that it is reconnecting while typing goes on, and waits for no stalled guest', async () => {
	const {ann, invite, proxy} = await hosting('--board', RICH, '--time', 'off');
	const line = await proxy();
	const bob = launch(['join', line.url + invite, '--name', 'Bob']);
	await ann.see('Bob joined.');
	ann.send('\n');
	await bob.see('submit');
	line.stalled = true;
	await bob.press('rat\rpla', /Reconnecting.*› PLA.*RAT is on its way/s);
	line.stalled = false;
	await bob.see(/Reconnected.*› PLA.*RAT scored/s);

	line.stalled = true;
	ann.send('q\n');
	await ann.see('Bob: 1 this round');
	line.stalled = false;
	await bob.see('Waiting for Ann to start the next round');
});

it('gives a killed guest their seat and words back, and the same name elsewhere another seat', async () => {
	const {ann, invite, join, begin} = await hosting(...CATS, '--target', '1');
	const killed = await join('Bob');
	await begin(killed);
	killed.send('cat\n');
	await killed.see('CAT scored');
	const twin = await join('Bob', '', killed);
	await twin.see('You will play from the next one');
	killed.child.kill('SIGKILL');
	await killed.closed;

	const bob = started(['join', invite], killed);
	bob.send('cat\ncats\nq\n');
	await bob.see('CATS scored 1 point. Your total score is 2');
	ann.send('q\n');
	await statuses(ann, bob, twin);
	expect(results(bob)).toEqual([
		'Ann: 0 this round, 0 in all',
		'Bob: 2 this round, 2 in all',
		'Bob 2: 0 this round, 0 in all',
		'Bob wins with 2 points.',
	]);
	expect(json(['stats'], bob).games).toBe(1);
});

it("reopens a killed host's room paused under the same invite, and its guest returns with the words that the save lacks", async () => {
	const {ann, invite, join, begin} = await hosting(...CATS, '--target', '1');
	const bob = await join('Bob');
	await begin(bob);
	ann.send('tax\n');
	await ann.see('TAX scored');
	const file = `${ann.home}/saves/${savesIn(ann.home)[0]}`;
	const older = readFileSync(file);
	bob.send('cat\n');
	await bob.see('CAT scored');
	ann.child.kill('SIGKILL');
	await ann.closed;
	writeFileSync(file, older);
	ageLocks(ann.home);
	await bob.see('Reconnecting');
	bob.send('cats\n');

	const again = started(['resume'], ann);
	await again.see('Bob is back.');
	expect(again.stdout).toMatch(new RegExp(`Join with: boggle join ${invite}\nOr, in a browser: .*\nPaused`));
	again.send('\nq\n');
	await bob.see('The round goes on.');
	bob.send('q\n');
	expect(await statuses(again, bob)).toEqual([0, 0]);
	expect([scoredIn(bob), results(bob)]).toEqual([
		['cat', 'cats'],
		['Ann: 1 this round, 1 in all', 'Bob: 2 this round, 2 in all', 'Bob wins with 2 points.'],
	]);
});

it('gives a word that missed the bell to nobody, and lets a plain leader pause and remove', async () => {
	const {ann, join, begin} = await hosting(...CATS, ...CATS, '--time', '1');
	const [bob, cy] = [await join('Bob'), await join('Cy')];
	await ann.see('Cy joined.');
	ann.send('/remove cy\n');
	expect([await statuses(cy), cy.stderr]).toEqual([[1], 'boggle: The leader has removed you from the room.\n']);
	await begin(bob);
	await bob.see('Waiting for Ann to start the next round');
	bob.send('cat\n');
	await until(
		() => bob.stdout.split('start the next round').length > 2,
		() => bob.stdout,
	);
	ann.send('\n/pause\n');
	await bob.see('Paused.');
	ann.child.stdin.end('\n');
	expect(await statuses(ann)).toEqual([0]);
	expect([scoredIn(bob), ann.stdout]).toEqual([[], expect.stringMatching(/left unfinished.*boggle resume/s)]);
});

it('tells a plain guest of changed rules, and lets one who comes back after the end play the rematch', async () => {
	const ann = launch([...HOST, ...CATS, '--target', '1']);
	await ann.see('Players: 1');
	const args = ['join', inviteIn(ann.text), '--name', 'Bob', '--plain'];
	const bob = launch(args);
	await ann.see('Players: 2');
	ann.type(KEYS.down + KEYS.right);
	await bob.see('The rules are now: 4x4, no clock');
	ann.type('\r');
	await bob.see('Round 1.');
	await ann.see('submit');
	ann.type('q\r');
	bob.type('cat q\r');
	await bob.exit();
	const again = launch(args, bob);
	await again.see('Waiting for Ann to start a rematch.');
	await ann.see('Bob wins');
	ann.type('n');
	await again.see('Round 1.');
});

it('gives each failure to join its own message', async () => {
	const {ann, invite} = await hosting();
	const port = portOf(invite);
	const attempt = async text => {
		const guest = started(['join', text]);
		return [...(await statuses(guest)), guest.stdout, guest.stderr];
	};
	expect(await attempt(writeInvite('127.0.0.1', port, '000000'))).toEqual([
		1,
		'',
		expect.stringContaining('its secret is wrong'),
	]);
	expect(await attempt(invite.slice(1))).toEqual([2, '', expect.stringContaining('this has 17')]);
	expect(run(['host', '--listen', '127.0.0.1', '--port', `${port}`])).toMatchObject({
		status: 1,
		stderr: expect.stringContaining('that port is taken'),
	});
	ann.child.stdin.end();
	await ann.closed;
	expect(await attempt(invite)).toEqual([1, '', expect.stringContaining('Nobody is home')]);
});

it('loads no network code for a game without a room', async () => {
	const probe = scratchFile(
		`process.on('exit', () => console.log('http:', process.moduleLoadList.includes('NativeModule http')));`,
		'probe.cjs',
	);
	const env = {NODE_OPTIONS: `-r ${probe}`};
	expect(run(HOST, {env}).stdout).toContain('http: true');
	const game = launch([], {env});
	await game.see('With friends');
	await game.press('\r\r', 'submit');
	await game.press('q\r\r', 'Best missed');
	await game.press(KEYS.ctrl('c'), 'http: false');
});
