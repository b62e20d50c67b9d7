import {expect, it} from 'vitest';
import {results, started, statuses} from '../../support/players.ts';
import {json, run} from '../../support/program.ts';
import {HOST, inviteIn} from '../../support/proxy.ts';
import {RICH} from '../../support/words.ts';

const CATS = 'CATS/XXXX/XXXX/XXXX';
const TABLE = ['table', '--players', 'Ann,Bob', '--target', '1'];
const lines = (...typed) => `${typed.join('\n')}\n`;

it("plays rounds to the target, with any number of words to a line, and gives Match's score lines", () => {
	const input = lines('', 'q', 'cat', 'q', 'cat', 'q', '', 'q', 'cat, cats stac!', 'q', 'cats dog', 'q');
	const played = run([...TABLE, '--board', CATS, '--board', CATS], {input});
	expect(results(played).slice(2)).toEqual([
		'Ann: 2 this round, 2 in all',
		'Bob: 0 this round, 0 in all',
		'Ann wins with 2 points.',
	]);
	expect(played.lines).toContain('DOG: there is no D on the board');
	expect(json(['stats'], played)).toMatchObject({
		modes: [{mode: 'table'}],
		players: [
			{name: 'Ann', matches: 1, wins: 1, bestRound: 2, bestWord: {word: 'cats', points: 1}},
			{name: 'Bob', matches: 1, wins: 0, bestRound: 0},
		],
	});
});

it('ends the round at the bell', async () => {
	const table = started([...TABLE, '--board', CATS, '--time', '1']);
	table.send('\n');
	await table.see("Time's up! Pens down.");
	table.send('cat q q\n');
	expect([await statuses(table), results(table).at(-1)]).toEqual([[0], 'Ann wins with 1 point.']);
});

it('with their own dice deals nothing, asks until the board can be read, and judges again when it is corrected', () => {
	const input = lines(
		'',
		'q',
		'CATS/XXX/XXXX/XXXX',
		'CATS/XXXX/XXXX',
		'COTS/XXXX/XXXX/XXXX',
		'cat cot',
		`/board ${CATS}`,
		'q',
		'q',
	);
	const played = run([...TABLE, '--own-dice'], {input});
	expect(played.stdout.split('Board: ')[0]).not.toMatch(/^\w+ \w \w \w$/m);
	expect(played.stdout).toMatch(/row 2 has 3 tiles.*3 rows of 4.*COT scored.*Found only by Ann: CAT 1\n/s);
});

it('takes corrections, and strikes a word from an opponent too', () => {
	const args = [...TABLE, '--board', RICH, '--bots', 'expert', '--seed', 'pin'];
	const [, word] = /Found only by Quill: (\w+)/.exec(
		run(args, {input: lines('', 'q q q'.replaceAll(' ', '\n'))}).stdout,
	);
	const played = run(args, {input: lines('', 'q', 'lat', 'q', '/back', '/erase lat', `-${word}`, 'q', 'q')});
	expect(played.lines).toContain('Found only by Ann: nothing');
	expect(played.lines.find(line => line.startsWith('Found only by Quill'))).not.toContain(` ${word} `);
});

it('keeps half-entered lists, and the rulings on them, for the next start', () => {
	const first = run([...TABLE, '--board', CATS], {input: lines('', 'q', 'cat stac!')});
	expect(results(first)).toEqual([]);
	const resumed = run(['resume'], {home: first.home, input: lines('q', 'cat')});
	expect([resumed.stderr, results(resumed).at(-1)]).toEqual(['', 'Ann wins with 1 point.']);
});

it('seats eight, and remembers each by name across games', () => {
	const names = [...'ABCDEFGH'].join();
	const {home} = run(['table', '--players', names, '--target', '1', '--board', CATS], {
		input: lines('', 'q', 'q q q q q q q cat q'),
	});
	const match = ['match', '--players', 'A,h', '--handicap', 'a=4', '--target', '1', '--board', CATS];
	expect(run(match, {home, input: lines('cat', 'q', 'cat', 'q')}).stdout).toContain('A needs 4 letters or more');
	expect(run(['stats'], {home}).stdout).toMatch(
		/^Name +Matches +Wins +Best round +Best word\nH +2 +2 +1 +CAT 1\nA +2 +0 +0 +-\nB +1/m,
	);
});

it('in a room, queries a handicap that nobody has, and counts the match once for two who share a machine', async () => {
	const ann = started([...HOST, '--board', CATS, '--target', '1', '--handicap', 'Bbo=4']);
	await ann.see('Press Enter');
	const bob = started(['join', inviteIn(ann.stdout), '--name', 'Bob'], {home: ann.home});
	await ann.see('Bob joined.');
	ann.send('\n');
	await ann.see('handicap for "Bbo", but nobody has that name');
	ann.send(lines('/handicap bob=4', '', 'cat', 'q'));
	bob.send(lines('cat', 'q'));
	expect([await statuses(ann, bob), results(bob).at(-1)]).toEqual([[0, 0], 'Ann wins with 1 point.']);
	expect(json(['stats'], ann).players).toMatchObject([
		{name: 'Ann', matches: 1, wins: 1},
		{name: 'Bob', matches: 1},
	]);
});
