// Packs the game, installs it outside the checkout and plays it there. A broken install can exit 0, so only playing
// proves anything. It stands apart from `npm test` because packing rebuilds dist/, which those tests are running.

import assert from 'node:assert/strict';
import {execSync} from 'node:child_process';
import {readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {pathToFileURL} from 'node:url';
import {removeScratch, scratchFolder} from '../support/scratch.ts';
import {endAll, PseudoTerminal} from '../support/terminal.ts';

const BOARD = 'OTHU/JXPN/WAWY/EUYT';
const WINDOWS = process.platform === 'win32';

const shell = (command, cwd, input = '') =>
	execSync(command, {cwd, input, encoding: 'utf8', stdio: 'pipe', env: {...process.env, BOGGLE_HOME: scratchFolder()}});

const programIn = prefix => (WINDOWS ? join(prefix, 'boggle.cmd') : join(prefix, 'bin', 'boggle'));

function project() {
	const folder = scratchFolder();
	writeFileSync(join(folder, 'package.json'), '{"private": true}');
	return folder;
}

function playPlain(how, command, cwd) {
	const output = shell(`${command} freeplay --board ${BOARD}`, cwd, 'way\nyaw\nq\nJRM\n');
	assert.match(output, /WAY scored 9 points.*YAWN \(10\): you had YAW\n +verb: /s);
	assert.match(shell(`${command} daily --date 2027-01-31`, cwd), /H E T W\nS P R E/);
	console.log(`ok: ${how}`);
}

function checkContents(folder) {
	assert.deepEqual(readdirSync(folder).sort(), ['LICENSE', 'README.md', 'dist', 'package.json']);
	const notices = readFileSync(join(folder, 'dist', 'NOTICES.txt'), 'utf8');
	for (const credit of [
		'Kevin Atkinson',
		'Princeton University',
		'Meta Platforms',
		'\nink 6',
		'\nreact 19',
		'\nconf 15',
		'\nssh2 1',
	]) {
		assert.ok(notices.includes(credit), `The notices lack ${credit}`);
	}
}

async function checkTarball() {
	const packed = scratchFolder();
	shell(`npm pack --pack-destination "${packed}"`, process.cwd());
	const tarball = join(packed, readdirSync(packed)[0]);

	const local = project();
	shell(`npm install --offline --no-audit "${tarball}"`, local);
	checkContents(join(local, 'node_modules', 'boggle-tui'));
	playPlain('the tarball in a project', 'npx --offline boggle', local);

	const prefix = scratchFolder();
	shell(`npm install --global --offline --no-audit --prefix "${prefix}" "${tarball}"`, prefix);
	const program = programIn(prefix);
	playPlain('the tarball, globally', `"${program}"`, prefix);

	const game = new PseudoTerminal(program, ['freeplay', '--board', BOARD], {cwd: prefix});
	await game.see('submit');
	await game.press('yaw\rq\r', 'initials');
	await game.press('\r\r', 'JAW (noun)');
	console.log('ok: the full screen, installed');

	assert.match(
		shell(`"${program}" classic --language es --board AÑOS/XXXX/XXXX/XXXX`, prefix, 'años\n'),
		/AÑOS scored 1 point/,
	);
	assert.match(shell(`"${program}" make --best --shape 3x3 --seconds 1`, prefix), /^\w{3}\/\w{3}\/\w{3} \d+ \d+$/m);
	console.log('ok: another language, and worker threads');
	await playRoom(program, prefix);
}

async function playRoom(program, cwd) {
	const rules = ['--board', BOARD, '--target', '1'];
	const ann = new PseudoTerminal(program, ['host', '--name', 'Ann', '--listen', '127.0.0.1', '--port', '0', ...rules], {
		cwd,
	});
	await ann.see('Players: 1');
	const bob = new PseudoTerminal(program, ['join', /boggle join (\S+)/.exec(ann.text)[1], '--name', 'Bob'], {cwd});
	await ann.see('Players: 2');
	await ann.press('\r', 'submit');
	await bob.see('submit');
	ann.type('way\rq\r');
	await bob.press('way\rjaw\rq\r', 'Bob wins with 1 point');
	await ann.see('Bob wins with 1 point');
	console.log('ok: a room of two');
}

/** The documented ways, with the last commit and the `npm` on the path. They need the registry, for the build's packages. */
function checkGit() {
	const url = `git+${pathToFileURL(process.cwd())}`;
	const version = `npm ${shell('npm --version').trim()}`;
	const [local, prefix] = [project(), scratchFolder()];
	shell(`npm install --allow-git=all --no-audit "${url}"`, local);
	playPlain(`${version}, from git into a project`, 'npx --offline boggle', local);
	shell(`npm pack --allow-git=all "${url}"`, prefix);
	shell(`npm install --global --no-audit --prefix "${prefix}" ./${readdirSync(prefix)[0]}`, prefix);
	playPlain(`${version}, from git globally`, `"${programIn(prefix)}"`, prefix);
}

try {
	await checkTarball();
	if (process.argv.includes('--git')) checkGit();
} finally {
	await endAll();
	removeScratch();
}
