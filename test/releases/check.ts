// Builds the latest release from git, and has it play with this build: each as the host, the server and the guest.

import assert from 'node:assert/strict';
import {execSync} from 'node:child_process';
import {symlinkSync} from 'node:fs';
import {join, resolve} from 'node:path';
import {CLI, start} from '../support/program.ts';
import {HOST, inviteIn} from '../support/proxy.ts';
import {removeScratch, scratchFolder} from '../support/scratch.ts';
import {serving, WITH_KEY} from '../support/server.ts';

const RELEASE = '9c71d63';
const CATS = ['--board', 'CATS/XXXX/XXXX/XXXX'];

/** With this checkout's packages, which are quicker to have than its own. */
function buildRelease() {
	const folder = scratchFolder();
	execSync(`git archive ${RELEASE} | tar x -C "${folder}"`);
	symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
	execSync('npm run build', {cwd: folder, stdio: 'pipe'});
	return join(folder, 'dist', 'cli.js');
}

const running = [];

const startWith = cli => (args, options?) => running[running.push(start(args, {...options, cli})) - 1];

const GAMES = [
	{rules: [...CATS, '--target', '1'], ann: 'cat\nq\n', bob: 'cat\ndog\ncats\nq\n', end: /^Bob wins with 1 point\.$/m},
	{rules: [...CATS, '--puzzle'], ann: '', bob: 'cats\n', end: /^Solved in /m},
	{
		rules: ['--language', 'es', '--board', 'AÑOS/XXXX/XXXX/XXXX', '--target', '1'],
		ann: 'q\n',
		bob: 'años\nq\n',
		end: /^Bob wins with 1 point\.$/m,
	},
];

async function play(game, openRoom, asGuest) {
	const ann = openRoom(game.rules);
	await ann.see('Press Enter');
	const bob = asGuest(['join', inviteIn(ann.stdout), '--name', 'Bob']);
	await ann.see('Bob joined.');
	ann.send(`\n${game.ann}`);
	bob.send(game.bob);
	for (const player of [ann, bob]) {
		assert.deepEqual([(await player.closed)[0], player.stderr], [0, '']);
		assert.match(player.stdout, game.end);
	}
	const history = asGuest(['history', '1'], {home: bob.home});
	assert.equal((await history.closed)[0], 0);
	assert.match(history.stdout, /^Found: .*(CATS|AÑOS)/m);
}

async function meet(what, asHost, asGuest) {
	const server = await serving(['--port', '0'], {}, asHost);
	const onServer = rules => asGuest(['host', '--server', server.url, '--name', 'Ann', ...rules], WITH_KEY);
	await Promise.all(
		GAMES.flatMap(game => [play(game, rules => asHost([...HOST, ...rules]), asGuest), play(game, onServer, asGuest)]),
	);
	assert.equal((await server.health()).status, 'ok');
	console.log(`ok: ${what}`);
}

/** Guests of the release play in a presented family room of two rounds, and a lock keeps them out as a full room would. */
async function party(ours, theirs) {
	const ann = ours([...HOST, '--present', '--family', '--rounds', '2', ...CATS, ...CATS]);
	await ann.see('Press Enter');
	const join = name => theirs(['join', inviteIn(ann.stdout), '--name', name]);
	const bob = join('Sh1t');
	await ann.see('Player joined.');
	ann.send('/lock\n');
	await ann.see('locked');
	const cy = join('Cy');
	assert.equal((await cy.closed)[0], 1);
	ann.send('/rename Player=Bob\n\n');
	bob.send('shit\nstac\nq\ncats\nq\n');
	await ann.see('in all');
	ann.send('/allow stac\n\n');
	for (const player of [ann, bob]) {
		assert.deepEqual([(await player.closed)[0], player.stderr], [0, '']);
		assert.match(player.stdout, /^Bob wins with 2 points\.$/m);
	}
	const server = await serving(['--port', '0'], {}, theirs);
	const refused = ours(['host', '--server', server.url, '--present'], WITH_KEY);
	assert.equal((await refused.closed)[0], 1);
	assert.match(refused.stderr, /earlier release/);
	console.log(`ok: a party with guests of ${RELEASE}, which its server is said to be too old for`);
}

const giveUp = setTimeout(() => assert.fail('Gave up waiting for a game to end.'), 300_000);
process.on('exit', () => {
	for (const {child} of running) child.kill('SIGKILL');
	removeScratch();
});
const [ours, theirs] = [startWith(CLI), startWith(buildRelease())];
await meet(`guests of ${RELEASE}, in this build's room and on its server`, ours, theirs);
await meet(`this build's guests, in a room and on a server of ${RELEASE}`, theirs, ours);
await party(ours, theirs);
clearTimeout(giveUp);
process.exit();
