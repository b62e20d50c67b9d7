import {spawn, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {setTimeout} from 'node:timers/promises';
import {fileURLToPath} from 'node:url';
import {build} from 'esbuild';
import {describe, expect, it} from 'vitest';
import {lateLoading} from '../../source/build/plugins.ts';
import {range} from '../../source/core/numbers.ts';
import {seededRandom} from '../../source/core/random.ts';
import {enterScore} from '../../source/core/records/top-ten.ts';
import {openStore} from '../../source/storage/store.ts';
import {ageLocks, homeFrom, quietStore, savesIn} from '../support/homes.ts';
import {CLI, DIST, environment, json, run, start} from '../support/program.ts';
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
	await build({
		entryPoints: [here('writer.ts')],
		outfile,
		bundle: true,
		minify: true,
		platform: 'node',
		format: 'esm',
		banner,
		plugins: [lateLoading],
	});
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

it.each([
	['that a killed game left', -4000],
	['dated an hour ahead', 3_600_000],
])('takes over a lock %s', (_, offset) => {
	const home = scratchFolder();
	const lock = join(home, 'scores.json.lock');
	mkdirSync(lock);
	const date = new Date(Date.now() + offset);
	utimesSync(lock, date, date);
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

	/** Root may write anywhere, so as root the game runs as the user nobody, from a copy that is open to all. */
	function asPlainUser(skip, home) {
		const user = process.getuid() === 0 ? {uid: 65_534} : {};
		skip(spawnSync(process.execPath, ['--version'], user).status !== 0, 'Only root can run this Node');
		const folder = scratchFolder();
		for (const open of [folder, dirname(folder)]) chmodSync(open, 0o755);
		cpSync(DIST, folder, {recursive: true});
		const options = {...user, input: PLAYED, env: environment(home), encoding: 'utf8'};
		return args => spawnSync(process.execPath, [join(folder, 'cli.js'), ...args], options);
	}

	it('in a read-only folder', ({skip}) => {
		const home = scratchFolder();
		chmodSync(home, 0o555);
		expectUnsaved(asPlainUser(skip, home)(GAME), 'permission denied');
	});

	it('when only the saves can be written, and a later start records the game once', ({skip}) => {
		const home = scratchFolder();
		mkdirSync(join(home, 'saves'));
		chmodSync(join(home, 'saves'), 0o777);
		chmodSync(home, 0o555);
		const play = asPlainUser(skip, home);
		const played = play(GAME);
		expectUnsaved(played, 'permission denied');
		expect([played.stdout.includes('initials'), savesIn(home).length]).toEqual([false, 1]);
		chmodSync(home, 0o777);
		for (const _ of range(2)) expect(JSON.parse(play(['stats', '--json']).stdout).games).toBe(1);
		expect([savesIn(home), json(['scores'], {home})[0].entries]).toMatchObject([[], [{score: 22}]]);
	});

	it.each([{}, {SNAP: '/snap/code/1'}])('on a nearly full disk with %j, and what was there is kept', async env => {
		const home = homeFrom(1);
		const store = quietStore(home);
		const [record] = await store.history.read();
		for (const game of range(9).map(String)) {
			await store.history.add({...record, id: game}, false);
			await store.scores.update(tables => enterScore(tables, tables[0].key, {...tables[0].entries[0], score: 1, game}));
		}
		const contents = () =>
			['scores', 'history', 'practice'].map(name => readFileSync(join(home, `${name}.json`), 'utf8'));
		const before = contents();
		expect(Math.min(...before.map(({length}) => length))).toBeGreaterThan(1024);
		const args = ['-c', 'ulimit -f 1; exec "$@"', 'bash', process.execPath, CLI, ...GAME];
		expectUnsaved(
			spawnSync('bash', args, {input: PLAYED, env: environment(home, env), encoding: 'utf8'}),
			'the file would be too large',
		);
		expect(contents()).toEqual(before);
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

it.skipIf(process.platform === 'win32')('has no signal handler but its own, once every library is loaded', async () => {
	const probe = scratchFile(
		`process.on('SIGUSR2', () => console.log('handlers', ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGXFSZ'].map(name => process.listenerCount(name)).join()));`,
		'probe.cjs',
	);
	const game = start(GAME, {env: {NODE_OPTIONS: `-r ${probe}`}});
	game.send('way\nq\n');
	await game.see('initials');
	game.child.kill('SIGUSR2');
	await game.see('handlers');
	game.child.kill('SIGINT');
	await game.closed;
	expect([game.stdout, game.stderr]).toEqual([expect.stringContaining('handlers 1,1,1,0\n'), '']);
});

it.skipIf(process.platform === 'win32')('finishes a write that SIGINT interrupts, with no complaint', async () => {
	for (const delay of [0, 5, 10, 20, 40, 80]) {
		const game = start(GAME);
		game.send('way\nq\n');
		await game.see('WAY scored');
		await setTimeout(delay);
		game.child.kill('SIGINT');
		await game.closed;
		expect(game.stderr).toBe('');
		run(['resume'], game);
		expect(json(['scores'], game)[0].entries).toMatchObject([{score: 9}]);
	}
});

it('sweeps what killed programs left, at the next start', () => {
	const home = homeFrom(1);
	for (const name of ['daily.json.tmp-1-a', 'saves/gone.json.tmp-2-b']) writeFileSync(join(home, name), '{');
	mkdirSync(join(home, 'saves', 'gone.json.lock'));
	ageLocks(home);
	run(['scores'], {home});
	expect(readdirSync(home, {recursive: true}).filter(name => /tmp-|lock/.test(name))).toEqual([]);
});
