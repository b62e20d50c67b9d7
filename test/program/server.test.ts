import {readdirSync, statSync} from 'node:fs';
import {join} from 'node:path';
import {afterEach, expect, it} from 'vitest';
import {sum} from '../../source/core/numbers.ts';
import {pointsFor} from '../../source/core/solver/scoring.ts';
import {solve} from '../../source/core/solver/solve.ts';
import {wordsIn} from '../support/game.ts';
import {KEYS} from '../support/keys.ts';
import {results, scoredIn, started, statuses} from '../support/players.ts';
import {json, run} from '../support/program.ts';
import {HOST, inviteIn, portOf} from '../support/proxy.ts';
import {scratchFile} from '../support/scratch.ts';
import {KEY, serving, WITH_KEY} from '../support/server.ts';
import {endAll, launch} from '../support/terminal.ts';
import {board, builtIn, RICH} from '../support/words.ts';

const CATS = ['--board', 'CATS/XXXX/XXXX/XXXX'];
const WORDS = wordsIn(solve(board(RICH), builtIn.lexicon, {minLength: 5, scoring: 'length'}));

afterEach(endAll);

const server = (args = [], options = {}) => serving(['--port', '0', ...args], options, started);

async function roomOn({url}, args, options = WITH_KEY) {
	const ann = started(['host', '--server', url, '--name', 'Ann', ...args], options);
	await ann.see('Press Enter');
	const invite = /^Join with: boggle join (\S+)$/m.exec(ann.stdout)[1];
	async function join(name) {
		const guest = started(['join', invite, '--name', name]);
		await ann.see(`${name} joined.`);
		return guest;
	}
	return {ann, invite, join};
}

it('refuses to start with neither a key nor --public, and says why', () => {
	expect(run(['serve', '--listen', '127.0.0.1', '--port', '0'])).toMatchObject({
		status: 2,
		stdout: '',
		stderr: expect.stringMatching(/BOGGLE_SERVER_KEY.*--public/),
	});
});

it('holds rooms apart, lets each player record their own result, and logs no secret', async () => {
	const served = await server();
	const rooms = await Promise.all([1, 2].map(() => roomOn(served, [...CATS, '--target', '1'])));
	const guests = [await rooms[0].join('Bob'), await rooms[1].join('Cy')];
	expect(await served.health()).toEqual({status: 'ok', rooms: 2, players: 4});
	guests[0].send('cat\ncats\nq\n');
	guests[1].send('q\n');
	for (const {ann} of rooms) ann.send('\ncat\nq\n');
	const players = [...rooms.map(({ann}) => ann), ...guests];
	expect(await statuses(...players)).toEqual([0, 0, 0, 0]);
	expect(players.map(player => results(player).at(-1))).toEqual(
		['Bob', 'Ann', 'Bob', 'Ann'].map(name => `${name} wins with 1 point.`),
	);
	expect(players.map(player => json(['stats'], player).modes[0].best)).toEqual([0, 1, 1, 0]);

	const [id, secret] = rooms[0].invite.split('/').slice(-2);
	for (const event of ['opened', 'player 1 came in', 'round 1: scored', 'is empty'])
		await served.see(`room ${id} ${event}\n`);
	expect(served.stdout).not.toMatch(new RegExp(`${secret}|${KEY}|Bob|[0-9a-f]{32}`));
	expect(statSync(join(served.home, 'server', `${id}.json`)).mode & 0o777).toBe(0o600);
});

it('says what is wrong with a key, an address or an invite, and keeps to its cap', async () => {
	const served = await server(['--max-rooms', '1']);
	const {invite} = await roomOn(served, []);
	const other = await roomOn(await server(['--public'], {env: {}}), [], {});
	const own = started(HOST);
	await own.see('Press Enter');
	const host = (url, options, ...args) => started(['host', '--server', url, ...args], options);
	const tries = [
		[host(served.url, {}), 1, /needs its key/],
		[host(served.url, {env: {BOGGLE_SERVER_KEY: 'wrong'}}), 1, /refused the key/],
		[host(served.url, WITH_KEY), 1, /as many rooms as it may/],
		[host('boggle.example', WITH_KEY), 2, /not a server's address/],
		[host(`ws://127.0.0.1:${portOf(inviteIn(own.stdout))}`, WITH_KEY), 1, /not a server/],
		[host(served.url.replace('ws', 'wss'), WITH_KEY), 1, /does not speak TLS/],
		[host(served.url, WITH_KEY, '--dictionary', scratchFile('cat\n')), 1, /its own word list/],
		[started(['join', invite.replace(/.$/, last => (last === '0' ? '1' : '0'))]), 2, /typo/],
		[started(['join', other.invite.replace(/^ws:\/\/[^/]+/, served.url)]), 1, /no such room/],
		[started(['serve', '--listen', '127.0.0.1', '--port', served.port], WITH_KEY), 1, /that port is taken/],
	];
	for (const [program, status, text] of tries)
		expect([await statuses(program), program.stderr]).toEqual([[status], expect.stringMatching(text)]);
	expect(readdirSync(join(served.home, 'server'))).toHaveLength(1);
});

it.each([
	['SIGKILL', null],
	['SIGTERM', 0],
])('loses no word to %s in the middle of a round, which goes on by itself', async (signal, status) => {
	const first = await server();
	const {ann, join} = await roomOn(first, ['--board', RICH, '--target', '1']);
	const bob = await join('Bob');
	const lists = [WORDS.slice(0, 30), WORDS.slice(30, 50)];
	const say = (from, to) =>
		[ann, bob].map((player, seat) => player.send(`${lists[seat].slice(from, to).join('\n')}\n`));
	ann.send('\n');
	say(0, 10);
	await Promise.all([ann, bob].map((player, seat) => player.see(`${lists[seat][9].toUpperCase()} scored`)));
	first.child.kill(signal);
	expect(await statuses(first)).toEqual([status]);
	await bob.see('The connection is lost.');
	say(10);
	for (const player of [ann, bob]) player.send('q\n');

	await serving(['--port', first.port], {home: first.home}, started);
	expect(await statuses(ann, bob)).toEqual([0, 0]);
	expect([ann, bob].map(scoredIn)).toEqual(lists);
	const [annScore, bobScore] = lists.map(words => sum(words.map(word => pointsFor('length', word))));
	expect(results(bob).slice(0, 2)).toEqual([
		`Ann: ${annScore} this round, ${annScore} in all`,
		`Bob: ${bobScore} this round, ${bobScore} in all`,
	]);
});

it("is remembered for the menu, takes the lobby's changes, and passes the lead on", async () => {
	const served = await server();
	const {ann: first} = await roomOn(served, []);
	first.child.stdin.end();
	await first.closed;
	const ann = launch([], {home: first.home, ...WITH_KEY});
	await ann.see('› Continue');
	await ann.press('jjjjj\r', 'Host afar');
	await ann.press('j', '› Host afar');
	await ann.press('\r', 'Players: 1');
	const invite = inviteIn(ann.text);
	const bob = started(['join', invite, '--name', 'Bob']);
	await bob.see('Waiting for Ann');
	await ann.press(`${KEYS.down.repeat(2)}${KEYS.left}${KEYS.left}aa`, /Players: 4.*Time +‹ 1:30/s);
	await bob.see('The rules are now: 4x4, 1:30');
	ann.type(KEYS.ctrl('c'));
	await ann.exit();
	expect(ann.text.replaceAll('\n', '')).toContain(`To go back to the room: boggle join ${invite}`);
	await bob.see('You lead the room now.');
	await bob.see('Press Enter to start.');
	bob.send('\n');
	await bob.see('Round 1.');
});
