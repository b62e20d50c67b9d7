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
	const program = WINDOWS ? join(prefix, 'boggle.cmd') : join(prefix, 'bin', 'boggle');
	playPlain('the tarball, globally', `"${program}"`, prefix);

	const game = new PseudoTerminal(program, ['freeplay', '--board', BOARD], {cwd: prefix});
	await game.see('submit');
	await game.press('yaw\rq\r', 'initials');
	await game.press('\r\r', 'JAW (noun)');
	console.log('ok: the full screen, installed');
}

/** Of the last commit. It fetches the build's packages, so it needs the registry. */
function checkGit() {
	const url = `git+${pathToFileURL(process.cwd())}`;
	const local = project();
	shell(`npm install --no-audit "${url}"`, local);
	playPlain('npm install from git', 'npx --offline boggle', local);
	playPlain('npx from git', `npx --yes "${url}"`, project());
}

try {
	await checkTarball();
	if (process.argv.includes('--git')) checkGit();
} finally {
	await endAll();
	removeScratch();
}
