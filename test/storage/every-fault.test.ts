// Makes each of a game's file operations go wrong in turn, and then carries on. The faults are put in beneath the
// built program, so `BOGGLE_CLI=other/dist/cli.js` holds another build to the same test.

import {execFile} from 'node:child_process';
import {mkdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';
import {expect, it} from 'vitest';
import {openClient} from '../../source/client/launcher.ts';
import {dealBoard} from '../../source/core/game/dealing.ts';
import {range, sum} from '../../source/core/numbers.ts';
import {seededRandom, shuffle} from '../../source/core/random.ts';
import {DAILY_RULES, dailySeed} from '../../source/core/records/daily.ts';
import {pointsFor} from '../../source/core/solver/scoring.ts';
import {solve} from '../../source/core/solver/solve.ts';
import {realEnvironment} from '../../source/host/environment.ts';
import {openStore} from '../../source/storage/store.ts';
import {GameLink} from '../../source/ui/plain/game-link.ts';
import {wordsIn} from '../support/game.ts';
import {ageLocks, homeFrom, quietStore, savesIn} from '../support/homes.ts';
import {CLI, DIST, environment} from '../support/program.ts';
import {scratchFile, scratchFolder} from '../support/scratch.ts';
import {builtIn} from '../support/words.ts';

const FAULTS = fileURLToPath(new URL('../support/file-faults.cjs', import.meta.url));
const SEED = 'faults';

function playWith(fault, home, input) {
	const options = {env: environment(home, {FAULT: fault, TZ: process.env.TZ}), timeout: 60_000};
	return new Promise(resolve => {
		const child = execFile(process.execPath, ['-r', FAULTS, CLI, 'daily'], options, (error, stdout, stderr) =>
			resolve({error, stdout, stderr}),
		);
		child.stdin.on('error', () => {}).end(input);
	});
}

/** The files of version 1, so that migrating is under test too, with one saved game and no daily for today. */
function oldHome() {
	const home = homeFrom(1);
	for (const name of savesIn(home).slice(1)) rmSync(join(home, 'saves', name));
	const daily = join(home, 'daily.json');
	writeFileSync(daily, readFileSync(daily, 'utf8').replace('2026-12-25', '2020-01-01'));
	return home;
}

async function contentsOf(store) {
	const [scores, history, daily, practice, settings] = await Promise.all(
		['scores', 'history', 'daily', 'practice', 'settings'].map(name =>
			({...store, ...store.progressIn('en')})[name].read(),
		),
	);
	const saves = (await store.saves.list()).map(({save}) => save);
	return {entries: scores.flatMap(({entries}) => entries), history, daily, practice, settings, saves};
}

/** What the player would do next: start the game again, and finish today's daily unless it is done. */
async function carryOn(store) {
	const {launcher, profile} = await openClient(store, realEnvironment);
	await launcher.catchUp();
	const {daily, today} = await profile.calendar();
	if ((daily[today]?.score ?? null) === null) {
		const game = await GameLink.open(await launcher.open({type: 'daily'}), realEnvironment.now);
		expect(game.view.kind.ranked).toBe(true);
		await game.act({type: 'resume'});
		for (const word of WORDS) await game.act({type: 'guess', word});
		await game.act({type: 'end'});
	}
	await launcher.leave();
}

const todaysBoard = dealBoard(DAILY_RULES, dailySeed(realEnvironment.today()), 0, builtIn.dealing);
const WORDS = shuffle(seededRandom(SEED, ''), wordsIn(solve(todaysBoard, builtIn.dealing(), DAILY_RULES))).slice(0, 2);
const INPUT = `${WORDS.join('\n')}\nq\nNEW\n`;
const before = await contentsOf(quietStore(oldHome()));

async function expectWholeAfterCarryingOn(home, story) {
	ageLocks(home);
	const store = openStore(home, DIST, notice => expect.fail(`${story}${JSON.stringify(notice)}`));
	await carryOn(store);
	const after = await contentsOf(store);
	const [game, ...others] = after.history.slice(before.history.length);
	expect(after, story).toMatchObject({
		entries: expect.arrayContaining(before.entries),
		history: [...before.history, {mode: 'daily', score: sum(WORDS.map(word => pointsFor('length', word)))}],
		daily: {...before.daily, [realEnvironment.today()]: {game: game?.id, score: game?.score}},
		practice: {rounds: before.practice.rounds + 1},
		settings: {...before.settings, initials: expect.stringMatching(/^(JRM|NEW)$/)},
		saves: expect.arrayContaining(before.saves),
	});
	expect([others, after.entries.length], story).toEqual([[], before.entries.length + 1]);
}

/** False once the game has fewer operations than the fault asks for. */
async function survives(fault) {
	const home = oldHome();
	const {error, stdout, stderr} = await playWith(fault, home, INPUT);
	const story = `${fault}\n${stderr}`;
	if (!stderr.includes('fault in')) return false;
	if (fault.startsWith('die')) expect(error?.signal, story).toBe('SIGKILL');
	else expect([error, stdout.includes('Challenge code')], story).toEqual([null, true]);
	if (fault.startsWith('short')) expect(stderr, story).toContain('the disk is full');
	await expectWholeAfterCarryingOn(home, story);
	return true;
}

function homeHolding(listing) {
	const home = scratchFolder();
	for (const [name, bytes] of JSON.parse(listing))
		if (bytes === null) mkdirSync(join(home, name));
		else writeFileSync(join(home, name), bytes, 'base64');
	return home;
}

const onUnix = it.skipIf(process.platform === 'win32');

// A kill leaves only the files as they then are, so one game can show what every kill would leave.
onUnix('loses nothing, and records the game once, after a kill before any file operation', async () => {
	const log = scratchFile('');
	expect(await playWith(`watch ${log}`, oldHome(), INPUT)).toMatchObject({error: null, stderr: ''});
	const moments = readFileSync(log, 'utf8').trimEnd().split('\n');
	const operationsByRemains = new Map(moments.map(moment => moment.split('\t').reverse()));
	for (const [remains, operation] of operationsByRemains)
		await expectWholeAfterCarryingOn(homeHolding(remains), `killed before ${operation}\n`);
	expect(moments.length).toBeGreaterThan(100);
	expect(operationsByRemains.size).toBeGreaterThan(30);
});

onUnix.each([
	['file operation', 'fails', 'fail', 100],
	['write', 'fills the disk', 'short', 8],
	['write', 'is killed half way', 'die', 8],
])(
	'loses nothing, and records the game once, when each %s in turn %s',
	async (_what, _how, kind, fewest) => {
		let [next, tried] = [1, 0];
		const worker = async () => {
			while (next < 1000 && (await survives(`${kind} ${next++}`))) tried++;
		};
		const workers = range(3).map(worker);
		// After a failure the others must stop before their folders are removed.
		await Promise.all(workers).finally(() => {
			next = Infinity;
			return Promise.allSettled(workers);
		});
		expect(tried).toBeGreaterThan(fewest);
	},
	600_000,
);
