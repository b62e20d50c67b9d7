import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, it} from 'vitest';
import {run} from '../support/program.ts';
import {scratchFile, scratchFolder} from '../support/scratch.ts';
import {launch} from '../support/terminal.ts';
import {SAMPLE, SPELLING_WORDS} from '../support/words.ts';

const boardsOf = args =>
	run(['make', ...args, '--json'])
		.lines.slice(0, -1)
		.map(line => JSON.parse(line));
const codeIn = ({stdout}) => /^Challenge code: (\w+)$/m.exec(stdout)[1];

it('gives a code that plays the board, where its words score even if the dictionary lacks them, and in a race too', () => {
	const [made] = boardsOf(['--words', 'planet,Zorblax']);
	expect(made).toEqual({
		board: expect.stringMatching(/^(\w{4}\/?){4}$/),
		planted: ['planet', 'zorblax'],
		code: expect.any(String),
	});
	const ann = run(['challenge', made.code], {input: 'zorblax\nq\nann\n'});
	expect(ann.stdout).toMatch(
		/holds 2 words as targets.*ZORBLAX scored 5 points.*1 of 2 targets caught: ZORBLAX\nTargets missed: PLANET/s,
	);
	expect(ann.stdout).not.toMatch(/racing|You: /);
	expect(run(['challenge', codeIn(ann)], {input: 'zorblax planet\n'}).lines).toContain('You: 8, ANN: 5');
	expect(run(['history', '1'], ann).stdout).toContain('1 of 2 targets caught');
});

it('makes as many different sets as are asked for', () => {
	const boards = boardsOf(['--words', 'planet orbit', '--count', '3', '--size', '5']);
	expect([boards.map(({set}) => set), new Set(boards.map(({board}) => board)).size]).toEqual([[1, 2, 3], 3]);
});

it('says which words it took, what it left out and how it read a table, and takes another column if asked', () => {
	const list = scratchFile('Week 3:\nplanet\tnoun\nI\tpronoun\nwell-known\tadj\n');
	const {stdout, stderr} = run(['make', '--words-file', list]);
	expect(stderr).toMatch(
		/Took 2 words: planet, well-known\n.*column 1.*--column.*heading: Week 3.*column: noun, pronoun, adj.*one letter: I\n/s,
	);
	expect(stdout).toContain('WELL-KNOWN');
	expect(
		boardsOf(['--words-file', list, '--column', '2'])
			.flatMap(({planted}) => planted)
			.sort(),
	).toEqual(['adj', 'noun', 'pronoun']);
});

it.each([
	[['año'], /año is ANO.*--language es/s],
	[['pêche,péché', '--language', 'fr'], /become one on the board: pêche\/péché is PECHE\.\n$/],
	[['школа'], /--language ru/],
])('changes no letter of %j silently', (args, message) => {
	expect(run(['make', '--words', ...args]).stderr).toMatch(message);
});

it.each([
	[['make'], /Give the words/],
	[['make', '--words', 'cat,r2d2'], /"r2d2" has "2"/],
	[['make', '--words', 'школа'], /not a letter of the English alphabet/],
	[['make', '--words', 'cat,bird', '--min-length', '4'], /"cat" has fewer than 4 letters/],
	[['make', '--words', 'cat', '--column', '2'], /needs --words-file/],
	[['make', '--words', 'cat', '--count', '101'], /at most 100/],
	[['make', '--words', 'cat', '--title', 'Cats'], /needs --html/],
	[['make', '--words', 'cat', '--shape', '3x4'], /needs --best/],
	[['make', '--best', '--words', 'cat'], /does not go with --best/],
	[['make', '--best', '--shape', '7x7'], /from 3 to 6/],
	[['deal', '--count', '501', '--html', 'never.html'], /at most 500 boards/],
])('refuses %j', (args, cause) => {
	expect(run(args)).toMatchObject({status: 2, stdout: '', stderr: expect.stringMatching(cause)});
});

describe('a page to print', () => {
	it('has a sheet for each board and then the answers, no rude word, nothing from outside, and a title that stays text', () => {
		const path = join(scratchFolder(), 'week.html');
		const {stderr} = run([
			'make',
			'--words',
			'grape',
			'--count',
			'2',
			'--html',
			path,
			'--seed',
			'week',
			'--full-answers',
			'--title',
			'<script>"&\x1b',
		]);
		const page = readFileSync(path, 'utf8');
		expect(stderr).toContain('GRAPE spells it');
		expect(page.match(/<section class="\w+"/g).map(tag => tag.slice(16, -1))).toEqual(['sheet', 'sheet', 'key', 'key']);
		expect(page).toContain('&#60;script&#62;&#34;&#38;?');
		expect(page).not.toMatch(/<script|\bRAPE|src=|href=|url\(/);
		expect(page.slice(0, page.indexOf('class="key'))).not.toContain('GRAPE');
	});

	function pageOf(...args) {
		const path = join(scratchFolder(), 'week.html');
		const {stderr} = run([...args, '--html', path]);
		return {stderr, page: readFileSync(path, 'utf8')};
	}

	it("has all of a pupil's boards on one sheet, and one short key", () => {
		const {page} = pageOf('make', '--words', SPELLING_WORDS.join(), '--count', '3');
		const sheets = page.split('<section').slice(1);
		expect(sheets.map(sheet => /class="([\w ]+)"/.exec(sheet)[1])).toEqual(['sheet', 'sheet', 'sheet', 'key short']);
		expect(sheets[0].match(/<i>/g)).toHaveLength(SPELLING_WORDS.join('').length);
		expect(sheets[3].match(/BECAUSE \d,\d/g)).toHaveLength(3);
	});

	it('prints the words with their accents or not at all, under rules that agree with them', () => {
		const sheetWith = list =>
			pageOf('make', '--words', 'fenêtre,où', '--language', 'fr', '--list', list).page.split('<section')[1];
		expect(sheetWith('words')).toMatch(/of 2 or more.*2–4 = 1, 5 = 2.*FENÊTRE.*OÙ/s);
		expect(sheetWith('none')).not.toMatch(/FEN|<i>/);
	});

	it('warns of dealt boards that hold a rude word, and names the way to clean ones', () => {
		const deal = ['deal', '--seed', 'pin', '--count', '30', '--language', 'es'];
		expect(pageOf(...deal).stderr).toMatch(/Of these 30 boards, \d+ hold.*--family/);
		expect(pageOf(...deal, '--family').stderr).not.toContain('rude');
	});

	it('is written for dealt boards too, and over another file only when asked', () => {
		const path = scratchFile('mine');
		const args = ['deal', '--seed', 'pin', '--html', path];
		expect([run(args).status, readFileSync(path, 'utf8')]).toEqual([2, 'mine']);
		expect(run([...args, '--force']).stdout).toBe(run(args.slice(0, 3)).stdout);
		expect(readFileSync(path, 'utf8')).toContain('common words');
		expect(run(['deal', '--html', join(path, 'below')])).toMatchObject({
			status: 1,
			stderr: expect.stringContaining('Could not write'),
		});
	});
});

describe('the best board', () => {
	it("ends with a line as solve's, by the player's own list", () => {
		const list = ['--dictionary', scratchFile('planet\nplant\nlane\n')];
		const last = run(['make', '--best', '--shape', '3x4', '--seconds', '1', ...list]).lines.at(-2);
		expect(last).toMatch(/^\w{4}\/\w{4}\/\w{4} /);
		expect(run(['solve', last.split(' ')[0], '--summary', ...list]).stdout).toBe(`${last}\n`);
	});

	it('shows progress on a terminal, and gives the best so far on Ctrl+C', async () => {
		const search = launch(['make', '--best', '--seconds', '9999']);
		await search.see(/% \S+ \d+ \d+/);
		search.type('\x03');
		expect((await search.exit()).exitCode).toBe(0);
		expect(search.text.trim()).toMatch(/\n(\w{4}\/?){4} \d+ \d+$/);
	});
});

describe('boards as people have them', () => {
	const summary = input => run(['solve', '-', '--summary'], {input});
	const line = run(['solve', SAMPLE, '--summary']).stdout;
	const rows = SAMPLE.split('/');

	it('are read from a stream: course work, and JSON on one line or many', () => {
		const course = `4 4\n${rows.map(row => [...row].join('  ')).join('\n')}\n`;
		const input = `${course}${course}${JSON.stringify(rows)}\n${JSON.stringify(
			rows.map(row => [...row]),
			null,
			2,
		)}\n${SAMPLE}`;
		expect(summary(input)).toMatchObject({stdout: line.repeat(5), stderr: ''});
		expect(run(['solve', scratchFile(course), '--summary']).stdout).toBe(line);
	});

	it.each([
		['ste_\nrain\n_gol\nmed_\n'],
		['{"board": ["ste ", "rain", " gol", "med "], "words": ["rain"]}'],
		['{\n "name": "Ann\'s",\n "board": [\n  "ste ",\n  "rain",\n  " gol",\n  "med "\n ]\n}\n'],
		['{"board": "STE_/RAIN/_GOL/MED_"}'],
	])('have blanks in %j', input => {
		expect(summary(input).stdout).toMatch(/^STE#\/RAIN\/#GOL\/MED# \d+ \d+\n$/);
	});

	it("never take a file's name for a board with a blank", () => {
		expect(run(['solve', 'board.txt'])).toMatchObject({status: 1, stderr: expect.stringContaining('no such file')});
	});

	it('have a size past the limit named', () => {
		expect(summary(`10 10\n${'A B C D E F G H I J\n'.repeat(10)}`)).toMatchObject({
			status: 2,
			stderr: expect.stringMatching(/line 1: it has 10 rows of 10/),
		});
	});

	it('get a note when nine lines of nine letters are nine boards', () => {
		const {stdout, stderr, status} = summary('C A T X X X X X X\n'.repeat(9));
		expect([stdout.match(/^CAT\/XXX\/XXX /gm).length, status]).toEqual([9, 0]);
		expect(stderr).toContain('not as one 9x9');
		expect(summary('C A T X X X X X X\n'.repeat(10)).stderr).toBe('');
	});
});
