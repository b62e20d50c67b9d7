// Runs on Windows' Node: installs the tarball that it is given, so that the game lands at BOGGLE_CLI, and plays it.

import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {closeSync, mkdirSync, openSync, readFileSync, renameSync, writeFileSync} from 'node:fs';
import {constants} from 'node:os';
import {dirname, join, resolve} from 'node:path';
import {setTimeout} from 'node:timers/promises';
import {CLI, json, run, start} from '../support/program.ts';
import {scratchFile, scratchFolder} from '../support/scratch.ts';

const BOARD = ['--board', 'OTHU/JXPN/WAWY/EUYT'];
const FREEPLAY = ['freeplay', ...BOARD];

function awkwardFolder() {
	const folder = join(scratchFolder(), 'Zoë Müller', 'Мои игры');
	mkdirSync(folder, {recursive: true});
	return folder;
}

const scoresIn = home => json(['scores'], {home})[0].entries.map(({initials, score}) => `${initials} ${score}`);

const CHECKS = {
	// Wine's cmd cannot run the `boggle.cmd` that npm writes, so the checks start its script themselves.
	"installing with Windows' npm"() {
		assert.equal(process.platform, 'win32');
		const [nodeFolder, prefix] = [dirname(process.execPath), resolve(CLI, '../../../..')];
		const npm = [join(nodeFolder, 'node_modules/npm/bin/npm-cli.js'), 'install', '--global', '--offline', '--no-audit'];
		execFileSync(process.execPath, [...npm, '--prefix', prefix, process.argv[2]], {stdio: 'pipe'});
		assert.match(run(['define', 'goose']).stdout, /^GOOSE \(noun/);
	},

	'plain play with CR LF, and the top ten'() {
		const {stdout, stderr, home} = run(FREEPLAY, {home: awkwardFolder(), input: 'way\r\njaw\r\nq\r\nJRM\r\n'});
		assert.match(stdout, /JAW scored 13 points. Your total score is 22/);
		assert.deepEqual([stderr, scoresIn(home)], ['', ['JRM 22']]);
		assert.match(
			run(['classic', '--language', 'es', '--board', 'AÑOS/XXXX/XXXX'], {input: 'años'}).stdout,
			/AÑOS scored/,
		);
	},

	// Wine has no console to press the key in, so the signal is raised inside the game.
	async 'Ctrl+Break saves, and the game is resumed'() {
		const home = awkwardFolder();
		const press = scratchFile(
			`process.stdin.on('data', text => /break/.test(text) && process.emit('SIGBREAK')).pause();`,
			'press.cjs',
		);
		const game = start(FREEPLAY, {home, env: {NODE_OPTIONS: `-r ${JSON.stringify(press)}`}});
		game.send('way\n');
		await game.see('WAY scored');
		game.send('break\n');
		assert.equal((await game.closed)[0], 128 + constants.signals.SIGBREAK);
		assert.match(game.stdout, /The game is saved/);
		assert.match(run(['resume'], {home, input: 'jaw\nq\nANN\n'}).stdout, /Your total score is 22/);
	},

	async 'six games that finish at once'() {
		const [home, players] = [awkwardFolder(), [...'ABCDEF']];
		const games = players.map(() => start(FREEPLAY, {home}));
		for (const game of games) game.send('way\n');
		await Promise.all(games.map(game => game.see('WAY scored')));
		for (const [index, game] of games.entries()) game.send(`q\n${players[index]}\n`);
		await Promise.all(games.map(({closed}) => closed));
		assert.equal(games.map(({stderr}) => stderr).join(''), '');
		assert.deepEqual(
			scoresIn(home).sort(),
			players.map(initials => `${initials} 9`),
		);
		assert.equal(json(['stats'], {home}).games, players.length);
	},

	async 'replacing a file that another program has open'() {
		const {home} = run(FREEPLAY, {home: awkwardFolder(), input: 'way\nq\nONE\n'});
		const game = start(FREEPLAY, {home});
		game.send('jaw\n');
		await game.see('JAW scored');
		const scores = join(home, 'scores.json');
		const held = openSync(scores, 'r');
		assert.throws(() => renameSync(scratchFile(''), scores), {code: 'EPERM'});
		game.send('q\nTWO\n');
		await setTimeout(700);
		closeSync(held);
		await game.closed;
		assert.deepEqual([game.stderr, scoresIn(home)], ['', ['TWO 13', 'ONE 9']]);
	},

	'make --html, and threads'() {
		const page = join(awkwardFolder(), 'semaine née.html');
		assert.equal(run(['make', '--words', 'planet orbit', '--html', page, '--title', 'Zoë']).status, 0);
		assert.match(readFileSync(page, 'utf8'), /Zoë.*PLANET/s);
		assert.match(run(['make', '--best', '--shape', '3x3', '--seconds', '1']).stdout, /^\w{3}\/\w{3}\/\w{3} \d+ \d+$/m);
	},

	'languages add'() {
		const home = awkwardFolder();
		const syllables = [...'κλμνστ'].flatMap(consonant => [...'αεο'].map(vowel => consonant + vowel));
		const list = join(home, 'λέξεις μου.txt');
		writeFileSync(list, syllables.flatMap(first => syllables.map(second => first + second)).join('\r\n'));
		assert.match(run(['languages', 'add', 'Greek', list], {home}).stdout, /324 words/);
		const round = ['classic', '--language', 'Greek', '--board', 'ΚΕΛΟ/ΤΤΤΤ/ΤΤΤΤ'];
		assert.match(run(round, {home, input: 'κέλο\n'}).stdout, /ΚΕΛΟ scored 1 point/);
	},

	async 'a room with a guest'() {
		const ann = start(['host', '--name', 'Ann', '--listen', '127.0.0.1', '--port', '0', ...BOARD, '--target', '1']);
		await ann.see('Press Enter');
		const zoe = start(['join', /boggle join (\S+)/.exec(ann.stdout)[1], '--name', 'Zoë'], {home: awkwardFolder()});
		await ann.see('Zoë joined.');
		ann.child.stdin.end('\nway\nq\n');
		zoe.child.stdin.end('way\njaw\nq\n');
		await Promise.all([ann.closed, zoe.closed]);
		for (const {stdout} of [ann, zoe]) assert.match(stdout, /Zoë wins with 1 point/);
	},
};

for (const [what, check] of Object.entries(CHECKS)) {
	await check();
	console.log(`ok: on Windows' Node ${process.version}: ${what}`);
}
