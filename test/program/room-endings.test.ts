// The end of a round, a seat or a room, in the built program, when something goes wrong at that moment.
import {readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {setTimeout} from 'node:timers/promises';
import {afterEach, expect, it, onTestFinished} from 'vitest';
import {ageLocks, savesIn} from '../support/homes.ts';
import {results, scoredIn, started, statuses} from '../support/players.ts';
import {json, run, until} from '../support/program.ts';
import {HOST, inviteIn, portOf, proxyTo} from '../support/proxy.ts';
import {scratchFile} from '../support/scratch.ts';
import {serving, WITH_KEY} from '../support/server.ts';
import {HAS_SSH, sshArgumentsIn, sshTerminal} from '../support/ssh.ts';
import {endAll} from '../support/terminal.ts';

const CATS = Array(2).fill(['--board', 'CATS/XXXX/XXXX/XXXX']).flat();

afterEach(endAll);

/** Ann's room with Bob in it, whose line goes through a proxy if asked. */
async function room(args, {options = {}, proxied = false} = {}) {
	const ann = started(args, options);
	await ann.see('Press Enter');
	const invite = inviteIn(ann.stdout);
	const proxy = proxied ? await proxyTo(portOf(invite)) : undefined;
	if (proxy) onTestFinished(proxy.close);
	const bob = started(['join', (proxy?.url ?? '') + invite, '--name', 'Bob']);
	await ann.see('Bob joined.');
	async function begin() {
		ann.send('\n');
		await Promise.all([ann, bob].map(player => player.see('\nRound 1.\n')));
	}
	return {ann, bob, invite, proxy, begin};
}

const onServer = ({url}, ...args) =>
	room(['host', '--server', url, '--name', 'Ann', ...CATS, ...args], {options: WITH_KEY});

const SLOW_DISK = `
	const fs = require('node:fs/promises'), {rename} = fs;
	fs.rename = (...paths) => new Promise(resolve => setTimeout(resolve, 300)).then(() => rename(...paths));`;

it.each([
	['a room', [...HOST, ...CATS], '\n'],
	['a match at one keyboard', ['match', '--bots', 'easy', '--players', 'Ann', ...CATS], ''],
])('does not open the round of %s again after a kill at its reveal', async (_, args, start) => {
	const ann = started(args, {env: {NODE_OPTIONS: `-r ${scratchFile(SLOW_DISK, 'disk.cjs')}`}});
	ann.child.stdout.on('data', () => ann.stdout.includes('this round') && ann.child.kill('SIGKILL'));
	ann.send(`${start}cat\nq\n`);
	await ann.closed;
	const {game} = JSON.parse(readFileSync(`${ann.home}/saves/${savesIn(ann.home)[0]}`, 'utf8')).data.save;
	expect(game.rounds[0].turns[0]).toMatchObject({status: 'ended', found: [{word: 'cat'}]});
});

it('waits a little for a guest who is offline at the end, who then has the result and their history', async () => {
	const {ann, bob, proxy, begin} = await room([...HOST, ...CATS, '--target', '1'], {proxied: true});
	await begin();
	bob.send('cats\n');
	await bob.see('CATS scored');
	bob.child.kill('SIGSTOP');
	proxy.cut();
	ann.send('q\n');
	await ann.see('Waiting a few seconds for Bob');
	bob.child.kill('SIGCONT');
	expect([await statuses(ann, bob), results(bob).at(-1)]).toEqual([[0, 0], 'Bob wins with 1 point.']);
	expect(json(['history'], bob)).toMatchObject([{score: 1, variant: 'in a room'}]);
});

it('keeps what a guest knew when they give up, until the whole result takes its place', async () => {
	const {ann, bob, invite, begin} = await room([...HOST, ...CATS, '--target', '2']);
	await begin();
	bob.send('cats\nq\n');
	ann.send('q\n\n');
	await bob.see('\nRound 2.\n');
	bob.send('cat\n');
	await bob.see('CAT scored');
	ann.child.kill('SIGTERM');
	await bob.see('Reconnecting');
	bob.child.kill('SIGINT');
	await Promise.all([ann.closed, bob.closed]);
	expect(run(['history'], bob).stdout).toMatch(/Match in a room +1 point, cut off/);
	expect(run(['history', '1'], bob).stdout).toMatch(/CATS.*CAT\b/s);

	const again = started(['resume'], ann);
	await again.see('Paused');
	const back = started(['join', invite], bob);
	await again.see('Bob is back.');
	again.send('\nq\n');
	await back.see('Round 2');
	back.send('q\n');
	expect(await statuses(again, back)).toEqual([0, 0]);
	expect(json(['history'], bob)).toMatchObject([{score: 2}]);
});

it('tells a plain guest when a restart has put the room back in its lobby, and plays on from there', async () => {
	const {ann, bob, begin} = await room([...HOST, ...CATS, '--target', '1']);
	const file = () => `${ann.home}/saves/${savesIn(ann.home)[0]}`;
	await until(() => savesIn(ann.home).length > 0 && readFileSync(file(), 'utf8').includes('Bob'));
	const inLobby = readFileSync(file());
	await begin();
	ann.child.kill('SIGKILL');
	await ann.closed;
	writeFileSync(file(), inLobby);
	ageLocks(ann.home);
	const again = started(['resume'], ann);
	await bob.see('that round does not count.');
	await until(
		() => /does not count.*Waiting for Ann to start\./s.test(bob.stdout),
		() => bob.stdout,
	);
	again.send('\nq\n');
	await until(
		() => bob.stdout.split('\nRound 1.\n').length > 2,
		() => bob.stdout,
	);
	bob.send('cat\nq\n');
	expect([await statuses(again, bob), results(bob).at(-1)]).toEqual([[0, 0], 'Bob wins with 1 point.']);
});

it('tells the leader and the guest of a removal, and leaves the guest out of the result', async () => {
	const {ann, bob, begin} = await room([...HOST, ...CATS, '--target', '1']);
	await begin();
	bob.send('cat\ncats\n');
	await bob.see('CATS scored');
	ann.send('cat\n/remove bob\nq\n');
	expect([await statuses(ann, bob), bob.stderr]).toEqual([
		[0, 1],
		'boggle: The leader has removed you from the room.\n',
	]);
	expect(results(ann)).toEqual(['Ann: 1 this round, 1 in all', 'Ann wins with 1 point.']);
	expect(ann.stdout.match(/^Bob (?!has).*/gm)).toEqual(['Bob joined.', 'Bob was removed.']);
});

it.skipIf(!HAS_SSH)(
	'tells a guest over SSH that they were removed, and again when they try their seat code',
	async () => {
		const ann = started([...HOST, '--ssh', '--ssh-port', '0', ...CATS]);
		await ann.see('Press Enter');
		async function arrive() {
			const guest = sshTerminal(sshArgumentsIn(ann.stdout));
			await guest.see('Your name');
			return guest;
		}
		const bob = await arrive();
		await bob.press('Bob\r', 'Waiting for Ann');
		ann.send('\n');
		await bob.see('submit');
		const [code] = /\d{3}-\d{3}-\d{3}/.exec(bob.text);
		ann.send('/remove bob\n');
		await bob.see(/seat code is.*The leader has removed you from the room/s);
		await (await arrive()).press(`${code}\r`, 'The leader has removed you from this room');
		expect(ann.stdout).toContain('Bob was removed.');
	},
);

it("finds an opener's room on a server with resume, gives them the lead back, and forgets it after the match", async () => {
	const server = await serving(['--port', '0'], {}, started);
	const {ann, bob} = await onServer(server, '--target', '1');
	ann.child.kill('SIGINT');
	await bob.see('You lead the room now.');
	expect(run(['resume', '9'], ann).stderr).toContain(`Your room on 127.0.0.1:${server.port}`);
	const again = started(['resume'], ann);
	await bob.see('Ann leads the room now.');
	again.send('\ncat\nq\n');
	bob.send('q\n');
	expect([await statuses(again, bob), savesIn(ann.home)]).toEqual([[0, 0], []]);
	expect(json(['history'], ann)).toMatchObject([{score: 1}]);
});

it('counts a word that reached a frozen server before the bell', async () => {
	const server = await serving(['--port', '0'], {}, started);
	const {ann, bob, begin} = await onServer(server, '--time', '2', '--target', '1');
	await begin();
	server.child.kill('SIGSTOP');
	bob.send('cats\n');
	await setTimeout(3500);
	server.child.kill('SIGCONT');
	expect([await statuses(ann, bob), scoredIn(bob), results(ann).at(-1)]).toEqual([
		[0, 0],
		['cats'],
		'Bob wins with 1 point.',
	]);
});

const FULL_DISK = flag => `
	const fs = require('node:fs/promises'), {rename} = fs;
	const full = () => Promise.reject(Object.assign(new Error('full'), {code: 'ENOSPC'}));
	fs.rename = (...paths) => (require('node:fs').readFileSync(${JSON.stringify(flag)}, 'utf8') ? full() : rename(...paths));`;

it('tells the leader, and no guest, while a server cannot save their room', async () => {
	const flag = scratchFile('');
	const env = {...WITH_KEY.env, NODE_OPTIONS: `-r ${scratchFile(FULL_DISK(flag), 'disk.cjs')}`};
	const server = await serving(['--port', '0'], {env}, started);
	const {ann, bob, begin} = await onServer(server);
	writeFileSync(flag, 'full');
	await begin();
	await ann.see('The server cannot save this room.');
	writeFileSync(flag, '');
	await ann.see('The server is saving this room again.');
	expect([bob.stdout.includes('The server'), readdirSync(`${server.home}/server`).length]).toEqual([false, 1]);
});
