import {expect, it} from 'vitest';
import {savesIn} from '../../support/homes.ts';
import {json, run, start} from '../../support/program.ts';

const BOARD = 'DOGS/XXXX/CARX/XXTX';
const boardIn = ({lines}) =>
	lines
		.filter(line => /^(\w+ ){3}\w+$/.test(line) && line.length < 10)
		.slice(0, 4)
		.join('/');
const answersTo = board =>
	json(['solve', board, '--min-length', '4'])
		.words.filter(({common}) => common)
		.map(({word}) => word);

it('ends with the fixed line, having asked for nothing', () => {
	const {lines, status, home} = run(['puzzle', '--board', BOARD], {input: '!\ncarx\ndogs cart\n'});
	expect(lines.slice(-3)).toEqual(['1 hint, 1 wrong guess.', expect.stringMatching(/^Solved in 0:\d\d\.$/), '']);
	expect([status, savesIn(home), json(['scores'], {home})]).toEqual([0, [], []]);
});

it("leaves today's saved, goes on with it, and counts it for a streak of its own", () => {
	const begun = run(['puzzle'], {input: 'q\n'});
	const {home} = begun;
	const [first, ...rest] = answersTo(boardIn(begun));
	expect(run(['puzzle'], {home, input: `${first}\n`}).stdout).toContain('The game is saved');
	const {stdout} = run(['puzzle'], {home, input: `${rest.join('\n')}\n`});
	expect(stdout).toMatch(
		/^1 of \d+ words found.*^Boggle puzzle \d{4}-\d\d-\d\d\nAll \d+ words in.*Streak: 1 day\n\nSolved in/ms,
	);
	expect(json(['stats'], {home})).toMatchObject({
		games: 1,
		puzzleStreak: {current: 1},
		dailyStreak: {current: 0},
		commonShare: [],
	});
});

it('goes on with an earlier date, which leaves the streak alone', () => {
	const args = ['puzzle', '--date', '2020-02-29'];
	const begun = run(args, {input: 'q\n'});
	const {stdout} = run(args, {home: begun.home, input: answersTo(boardIn(begun)).join(' ')});
	expect(stdout).toContain('Boggle puzzle 2020-02-29 (late)');
	expect([json(['stats'], begun).puzzleStreak.best, savesIn(begun.home)]).toEqual([0, []]);
});

it('tells the answers to a player who gives up', () => {
	expect(run(['puzzle', '--board', BOARD], {input: 'dogs\n/giveup\n'}).stdout).toMatch(
		/Not found: CART\n.*\nGiven up after 0:\d\d, with 1 of 2 words.\n$/,
	);
});

it.each([
	[['puzzle', '--date', '2027-02-30'], 2, 'real date'],
	[['puzzle', '--date', '2027-02-01', '--seed', 'a'], 2, 'each choose the board'],
	[['puzzle', '--board', 'XXXX/XXXX/XXXX/XXXX'], 1, 'no common word of 4 letters'],
	[['host', '--puzzle', '--bots', 'easy', '--listen', '127.0.0.1'], 2, '--bots is for a match'],
	[['host', '--date', '2027-02-01', '--listen', '127.0.0.1'], 2, 'needs --puzzle'],
])('refuses %j', (args, status, cause) => {
	expect(run(args)).toMatchObject({status, stderr: expect.stringContaining(cause)});
});

it('is solved by a room, which credits each word to its finder', async () => {
	const ann = start(['host', '--puzzle', '--board', BOARD, '--name', 'Ann', '--listen', '127.0.0.1', '--port', '0']);
	await ann.see('Press Enter to start');
	const bob = start(['join', /boggle join (\S+)/.exec(ann.stdout)[1], '--name', 'Bob']);
	await ann.see('Bob joined');
	ann.send('\n');
	bob.send('dogs\n!\n');
	await Promise.all([ann.see('Bob found DOGS. 1 of 2'), bob.see('Hint: C___')]);
	ann.send('dogs\ncart\n');
	await Promise.all([ann.closed, bob.closed]);
	expect(ann.stdout).toContain('DOGS: Bob already found it');
	for (const {stdout, home} of [ann, bob]) {
		expect(stdout).toMatch(/Found by Ann: CART\nFound by Bob: DOGS\n1 hint, 0 wrong guesses.\nSolved in 0:\d\d.\n$/);
		expect(json(['history'], {home})).toMatchObject([{mode: 'puzzle', score: 1, puzzle: {found: 2}, hasReview: true}]);
	}
});

it('says when every word of another round is found, and still reads on to a q', () => {
	const words = json(['solve', 'CATX/XXXX/XXXX/XXXX']).words.map(({word}) => word);
	const {stdout, home} = run(['classic', '--board', 'CATX/XXXX/XXXX/XXXX'], {
		input: `${words.join(' ')} cat\ndog\nq\nann\n`,
	});
	expect(stdout).toMatch(
		/every word on the board! Enter q for the result.\nCAT: you already found it\nDOG: there is no D.*\n.*Enter your initials/,
	);
	expect(json(['scores'], {home})[0].entries).toMatchObject([{initials: 'ANN', score: words.length}]);
});
