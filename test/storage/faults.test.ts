import {spawn, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {setTimeout} from 'node:timers/promises';
import {fileURLToPath} from 'node:url';
import {buildSync} from 'esbuild';
import {describe, expect, it} from 'vitest';
import {range} from '../../source/core/numbers.ts';
import {seededRandom} from '../../source/core/random.ts';
import {openStore} from '../../source/storage/store.ts';
import {CLI, DIST, environment, json, run, start, until} from '../support/program.ts';
import {scratchFile, scratchFolder} from '../support/scratch.ts';
import {SAMPLE} from '../support/words.ts';

const GAME = ['freeplay', '--board', SAMPLE];
const PLAYED = 'way\njaw\nq\nJRM\n';
const here = name => fileURLToPath(new URL(name, import.meta.url));

it('keeps all ten scores of ten games that finish at once', async () => {
	const home = scratchFolder();
	const games = range(10).map(() => start(GAME, {home}));
	for (const game of games) game.send('way\n');
	await Promise.all(games.map(game => game.see('WAY scored')));
	for (const [index, game] of games.entries()) game.send(`q\nP${index}\n`);
	await Promise.all(games.map(({closed}) => closed));
	expect(games.map(({stderr}) => stderr).join('')).toBe('');
	expect(
		json(['scores'], {home})[0]
			.entries.map(({initials}) => initials)
			.sort(),
	).toEqual(range(10).map(index => `P${index}`));
	expect(json(['stats'], {home}).games).toBe(10);
});

it('stays readable through 100 kills in the middle of writing', async () => {
	const home = scratchFolder();
	cpSync(here('fixtures/version-1'), home, {recursive: true});
	const outfile = join(scratchFolder(), 'writer.mjs');
	const banner = {js: "import {createRequire} from 'node:module';const require=createRequire(import.meta.url);"};
	buildSync({entryPoints: [here('writer.ts')], outfile, bundle: true, platform: 'node', format: 'esm', banner});
	const store = openStore(home, DIST, notice => expect.fail(JSON.stringify(notice)));
	const random = seededRandom('kills', '');
	let killedWithLock = 0;

	for (const _ of range(100)) {
		const writer = spawn(process.execPath, [outfile, home], {env: environment(home)});
		let printed = '';
		writer.stdout.on('data', data => (printed += data));
		await once(writer.stdout, 'data');
		await setTimeout(random() * 15);
		writer.kill('SIGKILL');
		await once(writer, 'close');

		const confirmed = Number(printed.trim().split('\n').at(-1));
		const [first, second] = await store.scores.read();
		expect([confirmed, confirmed + 1]).toContain(first.entries[0].score);
		expect(second.entries[0].bestWord).toBe('flopped');
		expect((await store.history.read()).length).toBeGreaterThan(3);
		// Waiting for each lock to go stale would take minutes. The next test covers that.
		const locks = readdirSync(home).filter(name => name.endsWith('.lock'));
		for (const lock of locks) rmSync(join(home, lock), {recursive: true});
		killedWithLock += locks.length;
	}
	expect(killedWithLock).toBeGreaterThan(20);
});

it('takes over a lock that a killed game left', () => {
	const home = scratchFolder();
	const lock = join(home, 'scores.json.lock');
	mkdirSync(lock);
	const aWhileAgo = new Date(Date.now() - 4000);
	utimesSync(lock, aWhileAgo, aWhileAgo);
	expect(run(GAME, {home, input: PLAYED}).stderr).toBe('');
	expect(json(['scores'], {home})[0].entries).toMatchObject([{initials: 'JRM', score: 22}]);
});

describe.skipIf(process.platform === 'win32')('the game goes on, and says why it cannot save,', () => {
	function expectUnsaved({stdout, stderr, status}, cause) {
		expect(stdout).toContain('JAW scored 13 points. Your total score is 22');
		expect(stdout).toContain('Challenge code: ');
		expect(stderr).toContain(`Could not save the high scores: ${cause}`);
		expect(status).toBe(0);
	}

	it('in a read-only folder', ({skip}) => {
		// Root may write anywhere, so as root the game runs as the user nobody, from a copy that is open to all.
		const user = process.getuid() === 0 ? {uid: 65_534} : {};
		skip(spawnSync(process.execPath, ['--version'], user).status !== 0, 'Only root can run this Node');
		const folder = scratchFolder();
		for (const open of [folder, dirname(folder)]) chmodSync(open, 0o755);
		cpSync(DIST, folder, {recursive: true});
		writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
		const home = scratchFolder();
		chmodSync(home, 0o555);
		const options = {...user, input: PLAYED, env: environment(home), encoding: 'utf8'};
		expectUnsaved(spawnSync(process.execPath, [join(folder, 'cli.js'), ...GAME], options), 'permission denied');
	});

	it('when no file can grow, and what was there is kept', () => {
		const {home} = run(GAME, {input: 'way\nq\nOLD\n'});
		const before = readFileSync(join(home, 'scores.json'), 'utf8');
		const args = ['-c', 'ulimit -f 0; exec "$@"', 'sh', process.execPath, CLI, ...GAME];
		expectUnsaved(
			spawnSync('sh', args, {input: PLAYED, env: environment(home), encoding: 'utf8'}),
			'the file would be too large',
		);
		expect(readFileSync(join(home, 'scores.json'), 'utf8')).toBe(before);
	});

	it('when its folder is a file', () => {
		expectUnsaved(run(GAME, {input: PLAYED, home: scratchFile('')}), 'a file stands where a folder should be');
	});
});

it('says where a damaged top ten went, and starts a new one', () => {
	const home = dirname(scratchFile('{"version": 1, "da', 'scores.json'));
	expect(run(GAME, {home, input: PLAYED}).stderr).toMatch(/high scores file was damaged.*scores\.json\.damaged-/);
	expect(json(['scores'], {home})[0].entries).toHaveLength(1);
});

it('fails to report from a newer file, where an empty report would mislead', () => {
	const home = dirname(scratchFile('{"version": 99}', 'scores.json'));
	expect(run(['scores', '--json'], {home})).toMatchObject({
		status: 1,
		stdout: '',
		stderr: expect.stringContaining('newer release'),
	});
});

it('offers a game only once its program is gone, even by kill -9', async () => {
	const game = start(['classic', '--board', 'QITE/XXXX/XXXX/XXXX']);
	const {home} = game;
	game.send('quite\n');
	await game.see('QUITE scored');
	const saves = () => readdirSync(join(home, 'saves')).filter(name => name.endsWith('.json'));
	await until(
		() =>
			readdirSync(home).includes('saves') &&
			saves().some(name => readFileSync(join(home, 'saves', name), 'utf8').includes('quite')),
		() => 'the save',
	);
	expect(run(['resume'], {home})).toMatchObject({
		status: 1,
		stderr: expect.stringContaining(`open in another window (process ${game.child.pid})`),
	});
	game.child.kill('SIGKILL');
	await game.closed;

	const {lines} = run(['resume'], {home, input: 'quite\nqit\nquit\nq\nJRM\n'});
	expect(lines).toEqual(
		expect.arrayContaining([
			'Qu I T E',
			'QUITE: you already found it',
			'QIT: Qu is one tile, and is used whole',
			'QUIT scored 1 point. Your total score is 3',
		]),
	);
	expect([saves(), json(['stats'], {home}).games]).toEqual([[], 1]);
});
