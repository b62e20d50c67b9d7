import {existsSync, readFileSync, renameSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, it} from 'vitest';
import {range} from '../../source/core/numbers.ts';
import {ageLocks, savesIn, untilSaved} from '../support/homes.ts';
import {json, run, start, until} from '../support/program.ts';
import {scratchFile, scratchFolder} from '../support/scratch.ts';

const CATS = ['--board', 'CATS/XXXX/XXXX/XXXX'];

/** Leaves a game saved, with these words found. */
async function interrupted(args, words, options = {}) {
	const game = start(args, options);
	game.send(`${words}\n`);
	await game.see(`${words.split(' ').at(-1).toUpperCase()} scored`);
	game.child.kill('SIGINT');
	await game.closed;
	return game.home;
}

it('offers a game only once its program is gone, even by kill -9, and until then says where it is', async () => {
	const game = start(['classic', '--board', 'QITE/XXXX/XXXX/XXXX']);
	const {home} = game;
	game.send('quite\n');
	await untilSaved(home, 'quite');
	// As if the clock had been set forward since.
	const file = join(home, 'saves', savesIn(home)[0]);
	if (process.platform === 'linux')
		writeFileSync(file, readFileSync(file, 'utf8').replace(/"runningAt":\d+/, '"runningAt":1'));
	expect(run(['resume'], {home})).toMatchObject({
		status: 1,
		stderr: expect.stringContaining(`open in another window (process ${game.child.pid})`),
	});
	game.child.kill('SIGKILL');
	await game.closed;
	ageLocks(home);

	// As if its process id had gone to this test.
	writeFileSync(
		file,
		readFileSync(file, 'utf8')
			.replace(/"pid":\d+/, `"pid":${process.pid}`)
			.replace(/"runningAt":\d+/, '"runningAt":1'),
	);
	const {lines} = run(['resume'], {home, input: 'quite\nqit\nquit\nq\nJRM\n'});
	expect(lines).toEqual(
		expect.arrayContaining([
			'Qu I T E',
			'QUITE: you already found it',
			'QIT: Qu is one tile, and is used whole',
			'QUIT scored 1 point. Your total score is 3',
		]),
	);
	expect([savesIn(home), json(['stats'], {home}).games]).toEqual([[], 1]);
});

it.each([
	['resume', () => interrupted(['classic', ...CATS], 'cat'), 'That game is open in another window'],
	['daily', scratchFolder, "Today's daily is open in another window"],
])('gives the game to one of four that run %s at once', async (command, makeHome, message) => {
	const home = await makeHome();
	const games = range(4).map(() => start([command], {home}));
	await until(
		() => games.every(({stdout, stderr}) => stdout.includes('Time left') || stderr.includes('\n')),
		() => 'all to start',
	);
	expect(games.filter(({stdout}) => stdout.includes('Boggle: '))).toHaveLength(1);
	expect(games.filter(({stderr}) => stderr.includes(message))).toHaveLength(3);
	for (const {child} of games) child.stdin.end();
	await Promise.all(games.map(({closed}) => closed));
	expect([savesIn(home), json(['stats'], {home}).games]).toEqual([[], 1]);
});

it.skipIf(process.platform === 'win32')(
	'keeps the first attempt at the daily through a SIGINT as it starts',
	async () => {
		for (const sign of ['saves', 'daily.json']) {
			const game = start(['daily']);
			await until(
				() => existsSync(join(game.home, sign)),
				() => sign,
			);
			game.child.kill('SIGINT');
			await game.closed;
			expect(game.stderr).toBe('');
			expect(run(['daily'], game).stdout).toMatch(/^Boggle: Daily [\d-]+\n.*Streak: 1 day/s);
		}
	},
);

describe("a saved game's own word list", () => {
	it('that has moved is named, can be given anew, and keeps no other save out of reach', async () => {
		const list = scratchFile('cat\ncats\n');
		const home = await interrupted(['rush', ...CATS], 'tax');
		await interrupted(['classic', ...CATS, '--dictionary', list], 'cat', {home});
		renameSync(list, `${list}.moved`);

		const {status, stderr} = run(['resume'], {home});
		expect([status, stderr]).toEqual([
			1,
			expect.stringMatching(
				/words\.txt: no such file.*boggle resume --dictionary FILE.*boggle resume 2 \(Rush, 1 word/,
			),
		]);
		expect(run(['resume', '3'], {home})).toMatchObject({
			status: 2,
			stderr: expect.stringContaining('boggle resume 1 (Classic'),
		});
		expect(run(['resume', '2'], {home}).stdout).toContain('Found so far, for 1 point: TAX');
		expect(run(['resume', '--dictionary', `${list}.moved`], {home, input: 'cats\n'}).stdout).toContain(
			'2 points of 2 possible',
		);
	});

	it('that was edited leaves scored words scored, with totals that agree, and says why', async () => {
		const list = scratchFile('cat\ncats\ntax\n');
		const home = await interrupted(['classic', ...CATS, '--dictionary', list], 'cat cats');
		writeFileSync(list, 'tax\n');
		const {stdout, stderr} = run(['resume'], {home, input: 'cat\nq\nJRM\n'});
		expect(stderr).toContain('The word list has changed: 2 scored words are no longer in it, and will still count');
		expect(stdout).toMatch(
			/CAT: you already found it\n2 points is a new high score.*2 points of 3 possible, from 2 words/s,
		);
		expect(json(['scores'], {home})[0].entries).toMatchObject([{score: 2}]);
	});
});

it('keeps overtime words through a kill, and the game is recorded once', async () => {
	const game = start(['classic', ...CATS, '--time', '1']);
	await game.see("Time's up!");
	game.send('cats\n');
	await untilSaved(game.home, '"overtime":["cats"]');
	game.child.kill('SIGKILL');
	await game.closed;
	ageLocks(game.home);
	expect(run(['resume'], {...game, input: 'tax\nq\n'}).stdout).toContain(
		'Overtime, counted apart, 2 points: CATS, TAX',
	);
	expect([savesIn(game.home), json(['stats'], game).games]).toEqual([[], 1]);
});
