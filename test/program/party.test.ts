// A presenter, rounds, family games and results, in the built program's plain mode.
import {parse} from 'csv-parse/sync';
import {expect, it} from 'vitest';
import {results, scoredIn, started, statuses} from '../support/players.ts';
import {json, run} from '../support/program.ts';
import {HOST, inviteIn} from '../support/proxy.ts';
import {serving, WITH_KEY} from '../support/server.ts';
import {endAll, launch} from '../support/terminal.ts';
import {RICH} from '../support/words.ts';

const TWO_ROUNDS = ['--rounds', '2', '--board', RICH, '--board', RICH];
const csvIn = home => run(['history', '1', '--csv'], {home}).stdout;

async function joining(ann, name, input) {
	const guest = started(['join', inviteIn(ann.stdout), '--name', name]);
	await ann.see(`${name} joined.`);
	guest.send(input);
	return guest;
}

it.each([false, true])('is presented from a script, and keeps the results (on a server: %s)', async onServer => {
	const server = onServer && (await serving(['--port', '0'], {}, started));
	const ann = started(
		[...(server ? ['host', '--server', server.url, '--name', 'Ann'] : HOST), '--present', ...TWO_ROUNDS],
		WITH_KEY,
	);
	await ann.see('Press Enter');
	const guests = [
		await joining(ann, 'Zoë', 'late\nplate\nsrel\nq\nsing\nq\n'),
		await joining(ann, '=1+1', 'late\nq\nq\n'),
	];
	ann.send('\n\n');
	expect(await statuses(ann, ...guests)).toEqual([0, 0, 0]);
	expect(results(ann)).toEqual([
		'Zoë: 2 this round, 2 in all',
		'=1+1: 0 this round, 0 in all',
		'Zoë: 1 this round, 3 in all',
		'=1+1: 0 this round, 0 in all',
		'Zoë wins with 3 points.',
	]);
	expect(results(guests[0])).toEqual(results(ann));
	for (const {stdout} of [ann, guests[1]]) expect(stdout).toMatch(/^Round 2\.\nRound 2 of 2\.$/m);

	const csv = csvIn(ann.home);
	expect(csv).toMatch(/^\ufeffdate,name,round,points,total,word_count,words,refused,board\r\n/);
	expect(parse(csv, {columns: true, bom: true})).toMatchObject([
		{name: 'Zoë', round: '1', points: '2', total: '2', words: 'late plate', refused: 'srel', board: RICH},
		{name: "'=1+1", round: '1', points: '0', words: 'late'},
		{name: 'Zoë', round: '2', points: '1', total: '3', words: 'sing'},
		{name: "'=1+1", round: '2', words: ''},
	]);
	expect(run(['history', '1'], {home: ann.home}).stdout).toMatch(/Refused: SREL.*Fewest found: \w+ 0/s);
	expect(json(['stats'], {home: ann.home}).games).toBe(0);
	expect(run(['history', '1', '--csv'], {home: guests[0].home}).stderr).toContain('by whoever led it');
});

it("obeys a leader's commands", async () => {
	const ann = started([...HOST, '--present', ...TWO_ROUNDS]);
	await ann.see('Press Enter');
	const bob = await joining(ann, 'Bob', 'late\nsrela\n');
	ann.send('/lock\n\n');
	await bob.see('SRELA: not');
	const cy = started(['join', inviteIn(ann.stdout), '--name', 'Cy']);
	expect([await statuses(cy), cy.stderr]).toEqual([[1], expect.stringContaining('The room is locked.')]);
	ann.send('/add 600\n/rename bob=Robert\n/end\n/refused\n/allow srela\n/strike late\n');
	await ann.see('Robert: 2 this round');
	expect(ann.stdout).toMatch(/Time left: 1[23]:\d\d.*Robert: 1 this round.*on the board: SRELA.*Robert: 3 this round/s);
});

it('asks again for a rude name, of a guest who can answer', async () => {
	const ann = started([...HOST, '--family']);
	await ann.see('Press Enter');
	const join = ['join', inviteIn(ann.stdout), '--name', 'Sh1t'];
	const [script, plain, full] = [started(join), launch([...join, '--plain']), launch(join)];
	expect([await statuses(script), script.stderr]).toEqual([[1], expect.stringContaining('another name')]);
	await Promise.all([plain.see('Your name:'), full.see('another name')]);
	plain.type('Bob\r');
	full.type('\x15Cy\r');
	await Promise.all([ann.see('Bob joined.'), ann.see('Cy joined.')]);
	await endAll();
	expect(ann.stdout).not.toContain('Sh1t');
});

it('plays a set number of rounds at one keyboard and at a table', () => {
	const players = ['--players', 'Ann,Bob', ...TWO_ROUNDS];
	const match = run(['match', ...players], {input: 'late\nq\nq\nq\nsing\nq\n'});
	const table = run(['table', ...players], {input: '\nq\nlate\nq\nq\n\nq\nq\nsing\nq\n'});
	for (const {stdout, home} of [match, table]) {
		expect(stdout).toMatch(/Round 2 of 2\..*Ann and Bob share the win with 1 point\./s);
		expect(parse(csvIn(home))).toHaveLength(5);
	}
});

it.each([
	[['match', '--rounds', '3', '--target', '9'], '--rounds and --target'],
	[['host', '--keep'], 'needs --server'],
	[['match', '--rounds', '0'], '1 to 100'],
	[['history', '--csv'], 'Give its number'],
])('refuses %j', (args, message) => {
	expect(run(args)).toMatchObject({status: 2, stderr: expect.stringContaining(message)});
});

it('leaves the daily and a given board as they are in a family game', () => {
	const boardOf = args => /(^[A-Z][A-Za-z ]{6,12}\n){4}/m.exec(run(args, {input: 'q\n'}).stdout)[0];
	for (const game of [
		['daily', '--date', '2026-01-31'],
		['puzzle', '--date', '2026-01-31'],
		['classic', '--board', RICH],
	])
		expect(boardOf([...game, '--family'])).toBe(boardOf(game));
	expect(run(['classic', '--board', RICH, '--family'], {input: 'penis\nq\n'}).stdout).not.toMatch(/penis/i);
});

it('takes a word of the list as it is spelled', () => {
	const {stdout} = run(['table', '--players', 'Ann,Bob', '--rounds', '1', '--words', 'couldn’t'], {
		input: "\nq\ncouldn't\nq\nq\n",
	});
	expect(stdout).toContain('Ann: 5 this round');
});

it("hides a list in a room's boards until all of it has come", async () => {
	const list = ['zorblax', 'fenêtre', 'planet', 'orbit', 'because', 'knight'];
	const ann = started([...HOST, '--present', '--rounds', '3', '--seed', 'week', '--words', list.join()]);
	await ann.see('Press Enter');
	const bob = await joining(ann, 'Bob', `${list.slice(0, 4).join(' ')}\nq\n`.repeat(3));
	ann.send('\n\n\n');
	expect(await statuses(ann, bob)).toEqual([0, 0]);
	expect([...new Set(scoredIn(bob))].sort()).toEqual(['fenetre', 'orbit', 'planet', 'zorblax']);
	expect(bob.stdout.match(/^2 of 2 list words left$/gm)).toHaveLength(3);
	expect(
		ann.stdout
			.match(/(?<=Of the list, nobody found ).*?(?=\.)/g)
			.join(', ')
			.split(', ')
			.sort(),
	).toEqual(['BECAUSE', 'KNIGHT']);
	expect(run(['history', '1'], {home: ann.home}).stdout).toMatch(/Targets missed: (BECAUSE|KNIGHT)/);
});

it("gives a kept room's opener the lead back in a second window, while the first is still open", async () => {
	const server = await serving(['--port', '0'], {}, started);
	const first = launch(['host', '--server', server.url, '--keep', '--present', '--name', 'Ann'], WITH_KEY);
	await first.see('Players: 0');
	await first.press('\x1b', 'Esc leave');
	await first.press('\x1b', 'Continue');
	const second = started(['resume'], {home: first.home});
	await second.see('Press Enter');
	second.send('/close\n');
	expect([await statuses(second), (await server.health()).rooms]).toEqual([[0], 0]);
	await endAll();
});
