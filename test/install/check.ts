// Packs the game, installs it outside the checkout and plays it there. A broken install can exit 0, so only playing
// proves anything. It stands apart from `npm test` because packing rebuilds dist/, which those tests are running.

import assert from 'node:assert/strict';
import {existsSync, readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {pathToFileURL} from 'node:url';
import {openBrowser, pageUrlIn, phoneIn} from '../support/browser.ts';
import {removeScratch, scratchFolder} from '../support/scratch.ts';
import {endAll, PseudoTerminal} from '../support/terminal.ts';
import {BOARD, installGlobally, pack, programIn, shell} from './installing.ts';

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
	assert.deepEqual(readdirSync(folder).sort(), ['LICENSE', 'README.md', 'dictionary', 'dist', 'docs', 'package.json']);
	for (const page of readdirSync(folder, {recursive: true}).filter(name => name.endsWith('.md'))) {
		const links = readFileSync(join(folder, page), 'utf8').match(/(?<=\]\()(?!https?:)[^)#]+/g) ?? [];
		for (const link of links) assert.ok(existsSync(join(folder, dirname(page), link)), `${page} links to ${link}`);
	}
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
	const tarball = pack();
	const local = project();
	shell(`npm install --offline --no-audit "${tarball}"`, local);
	checkContents(join(local, 'node_modules', 'boggle-tui'));
	playPlain('the tarball in a project', 'npx --offline boggle', local);

	const prefix = installGlobally(tarball);
	playPlain('the tarball, globally', `"${programIn(prefix)}"`, prefix);
	await playRoom(programIn(prefix), prefix);
}

async function playRoom(program, cwd) {
	const rules = ['--board', BOARD, '--target', '1'];
	const ann = new PseudoTerminal(program, ['host', '--name', 'Ann', '--listen', '127.0.0.1', '--port', '0', ...rules], {
		cwd,
	});
	await ann.see('Players: 1');
	const browser = await openBrowser();
	try {
		const bob = new PseudoTerminal(program, ['join', /boggle join (\S+)/.exec(ann.text)[1], '--name', 'Bob'], {cwd});
		const cy = await phoneIn(browser);
		await cy.join(pageUrlIn(ann.text), 'Cy');
		await ann.see('Players: 3');
		await ann.press('\r', 'submit');
		await bob.see('submit');
		await cy.swipe('way');
		await cy.see('✓ WAY');
		await cy.confirm('Done');
		ann.type('q\r');
		await bob.press('way\rjaw\rq\r', 'Bob wins with 1 point');
		await ann.see('Bob wins with 1 point');
		await cy.see('Bob wins with 1 point');
	} finally {
		await browser.close();
		await endAll();
	}
	console.log('ok: a room with a terminal and a page');
}

/** The documented ways, with the last commit and the `npm` on the path. They need the registry, for the build's packages. */
async function checkGit() {
	const url = `git+${pathToFileURL(process.cwd())}`;
	const version = `npm ${shell('npm --version').trim()}`;
	const [local, prefix] = [project(), scratchFolder()];
	shell(`npm install --allow-git=all --no-audit "${url}"`, local);
	playPlain(`${version}, from git into a project`, 'npx --offline boggle', local);
	shell(
		`npm install --global --no-audit --prefix "${prefix}" "./$(npm pack --silent --allow-git=all "${url}")"`,
		prefix,
	);
	playPlain(`${version}, from git globally`, `"${programIn(prefix)}"`, prefix);
	await playRoom(programIn(prefix), prefix);
}

try {
	await checkTarball();
	if (process.argv.includes('--git')) await checkGit();
} finally {
	await endAll();
	removeScratch();
}
