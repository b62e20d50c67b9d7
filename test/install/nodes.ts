// Installs one build on each Node that the package claims, and plays it there. It needs `micromamba`.

import assert from 'node:assert/strict';
import {readdirSync} from 'node:fs';
import {delimiter, join} from 'node:path';
import {removeScratch, scratchFolder} from '../support/scratch.ts';
import {endAll, PseudoTerminal} from '../support/terminal.ts';
import {BOARD, fetchNode, installGlobally, pack, programIn, shell} from './installing.ts';

/** The oldest and the newest of each line in `engines`, and the newest with long-term support. */
const NODES = ['20.19', '20', '22.3', '22', '24'];
const TOO_OLD = '18';

const ROUNDS = [
	{args: ['--board', BOARD], word: 'yaw', missed: 'JAW'},
	{args: ['--language', 'es', '--board', 'AÑOS/XXXX/XXXX/XXXX'], word: 'años', missed: 'AÑO'},
];

const pathWith = version => [join(fetchNode(version), 'bin'), process.env.PATH].join(delimiter);

async function playOn(version, tarball, boards) {
	const [PATH, home] = [pathWith(version), scratchFolder()];
	const program = programIn(installGlobally(tarball, {PATH}));
	const boggle = (args, input = '') => shell(`"${program}" ${args}`, home, input, {PATH, BOGGLE_HOME: home});
	const running = shell('node --version', home, '', {PATH}).trim();
	assert.ok(running.startsWith(`v${version}.`), running);

	// The first round of each kind has no code cache that suits this Node, and the second has the first one's.
	for (const {args, word, missed} of ROUNDS) {
		assert.match(boggle(`freeplay ${args.join(' ')}`, `${word}\nq\n`), new RegExp(`${word.toUpperCase()} scored`));
		const game = new PseudoTerminal(program, ['freeplay', ...args], {cwd: home, home, env: {PATH}});
		await game.see('submit');
		await game.press(`${word}\rq\r`, 'initials');
		await game.press('\r\r', text => text.includes('Best missed') && text.includes(missed));
		game.type('\x03');
		assert.equal((await game.exit()).exitCode, 0);
	}
	assert.deepEqual(readdirSync(join(home, 'cache')).sort(), ['freeplay-piped.cache', 'freeplay.cache']);

	assert.equal(boggle('solve - --summary', boards.input), boards.solved);
	assert.match(boggle('make --best --shape 3x3 --seconds 1'), /^\w{3}\/\w{3}\/\w{3} \d+ \d+$/m);
	console.log(`ok: Node ${running}`);
}

try {
	const tarball = pack();
	// Enough for `solve` to share them among threads.
	const input = shell('node dist/cli.js deal --seed nodes --count 30000', process.cwd());
	const boards = {input, solved: shell('node dist/cli.js solve - --summary', process.cwd(), input)};
	for (const version of NODES) await playOn(version, tarball, boards);

	assert.throws(() => shell('node dist/cli.js', process.cwd(), '', {PATH: pathWith(TOO_OLD)}), {
		status: 1,
		stderr: /^boggle: This is Node 18\.[\d.]+, and the game needs [^\n]+\n$/,
	});
	console.log(`ok: Node ${TOO_OLD} is told what the game needs`);
} finally {
	await endAll();
	removeScratch();
}
