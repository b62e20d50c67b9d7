import {readdirSync, readFileSync} from 'node:fs';
import {describe, expect, it, vi} from 'vitest';
import manifest from '../../package.json' with {type: 'json'};
import {COMMANDS} from '../../source/cli/command-table.ts';
import {runCommandLine} from '../../source/cli/program.ts';
import {json, run, start} from '../support/program.ts';
import {scratchFile} from '../support/scratch.ts';
import {SAMPLE} from '../support/words.ts';

const CATS = 'CATS/XXXX/XXXX/XXXX';
const catList = () => ['--dictionary', scratchFile('cat\ncats\n')];

describe('solve', () => {
	it('prints JSON with its fixed keys', () => {
		expect(json(['solve', CATS, ...catList()])).toEqual({
			board: CATS,
			score: 2,
			count: 2,
			words: [
				{word: 'cat', points: 1, path: [0, 1, 2], common: true},
				{word: 'cats', points: 1, path: [0, 1, 2, 3], common: true},
			],
		});
	});

	it.each([
		[[CATS, '--scoring', 'letters'], `${CATS} 11 2`],
		[['cats', 'xxxx', 'xxxx', 'xxxx', '--min-length', '4'], `${CATS} 1 1`],
		[['CATSX/XXXXX/XXXXX/XXXXX/XXXXX'], 'CATSX/XXXXX/XXXXX/XXXXX/XXXXX 2 2'],
	])('sums up %j', (args, line) => {
		expect(run(['solve', ...args, '--summary', ...catList()]).stdout).toBe(`${line}\n`);
	});

	it('lists every word readably, the withheld ones too', () => {
		expect(run(['solve', 'SHIT/XXXX/XXXX/XXXX']).stdout).toMatch(/^S H I T\n.*1 point:\n {2}.*HIT.* SHIT\*/s);
	});

	it('streams boards and grids, in any encoding', () => {
		const input = Buffer.from(`\ufeff${CATS}\r\n\r\nC A T\r\nX X S\r\nX X X\r\n\r\nxxx\r\ncat\r\nxxx`, 'utf16le');
		expect(run(['solve', '-', '--summary', ...catList()], {input}).stdout).toBe(
			`${CATS} 2 2\nCAT/XXS/XXX 2 2\nXXX/CAT/XXX 1 1\n`,
		);
	});

	it('prints the boards before a bad one, then its line, row and reason', () => {
		expect(run(['solve', '-', '--summary', ...catList()], {input: `${CATS}\nABC/D3F/GHI\n`})).toMatchObject({
			stdout: `${CATS} 2 2\n`,
			stderr: expect.stringMatching(/line 2: row 2 has "3"/),
			status: 2,
		});
	});

	it('answers before the input ends, and stops quietly when its reader goes', async () => {
		const solver = start(['solve', '-', '--summary']);
		solver.send(`${SAMPLE}\n`);
		await solver.see(SAMPLE);
		solver.child.stdout.destroy();
		solver.send(`${SAMPLE}\n`.repeat(1000));
		expect([(await solver.closed)[0], solver.stderr]).toEqual([0, '']);
	});
});

it('deals the boards that a seed gives in play, in a form that reads back', () => {
	const {stdout, lines} = run(['deal', '--size', '6', '--seed', 'pin', '--count', '150']);
	expect(new Set(lines).size).toBe(151);
	expect(run(['solve', '-', '--summary'], {input: stdout}).stdout.replace(/ .*/g, '')).toBe(stdout);
	expect(run(['deal', 'freeplay', '--seed', 'pin']).stdout).toBe('CHPC/TBDE/ZISS/PJRM\n');
	expect(run(['freeplay', '--seed', 'pin']).stdout).toContain('C H P C\nT B D E\n');
});

it('defines an inflection by its lemma', () => {
	expect(run(['define', 'Geese']).stdout).toMatch(/^GEESE \(noun, from GOOSE\): .*bird/);
});

it('reports on an empty home', () => {
	expect([run(['scores']).stdout, run(['stats']).stdout]).toEqual([
		expect.stringContaining('No high scores'),
		expect.stringContaining('No games'),
	]);
	expect(Object.keys(json(['stats']))).toEqual([
		'games',
		'modes',
		'commonShare',
		'byLength',
		'trends',
		'languages',
		'level',
		'levels',
		'habits',
		'longestWords',
		'bestWords',
		'dailyStreak',
		'puzzleStreak',
		'opponents',
		'players',
		'friends',
		'groups',
		'unaided',
	]);
});

it('groups every command in its help, with examples that all parse', async () => {
	const {stdout} = run(['--help']);
	expect(stdout).toMatch(/Play alone:.*Play together:.*Your records:.*Boards and words:.*Examples:.*--size/s);
	for (const spec of COMMANDS) {
		expect(stdout).toContain(`\n  ${spec.name} `);
		for (const example of spec.examples) {
			const ran = vi.spyOn(spec, 'run').mockResolvedValue();
			await runCommandLine([spec.name, ...example.replaceAll('"', '').split(' ')]);
			expect(ran).toHaveBeenCalledOnce();
			ran.mockRestore();
		}
	}
});

describe('in PowerShell, which hands on a,b as one argument with a space', () => {
	const seats = (...args) => run(['match', '--board', CATS, ...args]);

	it('takes levels, handicaps and words so', () => {
		const asTyped = [
			'--players',
			'Mary Ann,Bob',
			'--bots',
			'easy,hard',
			'--handicap',
			'Mary Ann=5,Bob=4',
			'--seed',
			'a',
		];
		const expected = seats(...asTyped);
		expect([expected.status, expected.stderr]).toEqual([0, '']);
		expect(seats(...asTyped.with(3, 'easy hard').with(5, 'Mary Ann=5 Bob=4')).stdout).toBe(expected.stdout);
		expect(json(['make', '--words', 'sun moon', '--seed', 'a'])).toEqual(
			json(['make', '--words', 'sun,moon', '--seed', 'a']),
		);
	});

	it.each([[[]], [['--bots', 'easy', '--handicap', 'Ann=5']]])('says how to give several names, with %j', more => {
		expect(seats('--players', 'Ann Bob', ...more)).toMatchObject({
			status: 2,
			stderr: expect.stringContaining('in quotes, as in --players "Ann,Bob", or repeat the flag'),
		});
	});

	it('points out a name that may be two, where the match can go on', () => {
		const {status, stderr} = run(['match', '--players', 'Ann Bob', '--bots', 'easy'], {env: {PSModulePath: 'x'}});
		expect([status, stderr]).toEqual([0, expect.stringMatching(/"Ann Bob" is one player.*"Ann,Bob"/)]);
	});

	it('takes the names one at a time', () => {
		expect(seats('--players', 'Ann', '--players', 'Bob').stdout).toBe(seats('--players', 'Ann,Bob').stdout);
	});

	it('can run every example of the help and the docs', () => {
		const pages = ['README.md', ...readdirSync('docs').map(name => `docs/${name}`)].filter(name =>
			name.endsWith('.md'),
		);
		const examples = [
			...COMMANDS.flatMap(({examples}) => examples),
			...pages.flatMap(page => readFileSync(page, 'utf8').match(/(?<=`|^)(boggle |--players )[^`\n]*/gm) ?? []),
		];
		expect(examples.length).toBeGreaterThan(50);
		expect(examples.filter(example => /<|--players [^" ]*,| [@$&(]/.test(example))).toEqual([]);
	});
});

it('takes a value that only begins with a dash, and a flag after an equals sign', () => {
	const boards = [['--seed', '-5'], ['--seed', '-- a'], ['--seed=--size']].map(seed => run(['deal', ...seed]).stdout);
	expect(boards).toEqual(boards.map(() => expect.stringMatching(/^(\w+\/){3}\w+\n$/)));
});

it('gives its version', () => {
	expect(run(['--version'])).toMatchObject({stdout: `${manifest.version}\n`, status: 0});
});

it.each(
	'classic freeplay match host join rush daily challenge practice resume solve deal define words scores stats puzzle history make'.split(
		' ',
	),
)('has help for %s', name => {
	expect(run([name, '--help'])).toMatchObject({stdout: expect.stringContaining(`Usage: boggle ${name}`), status: 0});
});

it.each([
	[2, 'classic --time 0', /--time.*from 1 to 86400, or off/],
	[2, 'classic --time -1', /--time.*from 1 to 86400, or off/],
	[2, 'classic --time 0:00', /--time.*from 1 to 86400, or off/],
	[2, 'classic --time 1:60', /--time.*as in 2:30/],
	[2, 'classic --time abc', /--time.*from 1 to 86400, or off/],
	[2, 'classic --size 7', /4, 5, 6/],
	[2, 'classic --sise 5', /unknown option '--sise'/],
	[2, 'classic --board ABCD/EFG/HIJK', /row 2 has 3 tiles/],
	[2, `classic --board ${CATS} --size 5`, /does not fit/],
	[2, `classic --board ${CATS} --board ${CATS}`, /Only a match/],
	[2, 'classic --size 5 --dice modern', /4x4 board only/],
	[2, 'freeplay --density high', /for games with dice/],
	[2, 'match --players Ann,ann', /same name/],
	[2, 'match --players Ann', /2 to 8 players, not 1/],
	[2, 'match --players A,B,C,D,E,F --bots easy,easy,easy', /not 9/],
	[2, 'rush --clock sundial', /bonus, penalty, refill, freeze, strikes, budget/],
	[2, 'rush --clock strikes --time 60', /--time 60 does not go with/],
	[2, 'table --players Ann,Bob --handicap Cy=5', /"Cy".*The players are Ann, Bob/],
	[2, 'match --players Ann,Bob --handicap Ann', /as in Ann=5/],
	[2, 'match --players Ann,Bob --handicap Ann=17', /up to 16/],
	[2, 'match --players Ann,Bob --size 5 --handicap Ann=3', /longer words.*--min-length/],
	[2, 'table --players Ann,Bob --own-dice --board CATS/XXXX/XXXX', /leave out --board/],
	[2, 'match --players Ann,B\x1b[2Jb', /control characters/],
	[2, 'make --words planet --html --force', /--html needs a value, and --force is a flag/],
	[2, 'classic --seed --size=5', /--seed needs a value/],
	[2, '--language -h', /--language needs a value/],
	[2, 'match --bots genius', /easy, medium, hard, expert/],
	[2, 'match --shared triple', /cancel, keep, double/],
	[2, 'host --listen 127.0.0.1 --name B\x1b[2Jb', /control characters/],
	[2, 'host --listen 127.0.0.1 --port 70000', /0 to 65535/],
	[2, 'join HELLO', /this has 5/],
	[2, 'daily --date 2027-02-30', /real date/],
	[2, '--size 5 daily', /--size does not apply to daily/],
	[2, 'challenge BGL1KBZLNeIAVbNvvhT7', /cut short or altered/],
	[2, 'challenge BGL3hLMpt72', /newer release/],
	[2, 'challenge \x1b[2J', /not a challenge code/],
	[2, 'solve', /: missing required argument 'board'/],
	[2, 'classic --size', /: option '--size <4\|5\|6>' argument missing/],
	[2, 'define cat dog', /: too many arguments for 'define'. Expected 1 argument but got 2/],
	[2, 'deal rush', /'rush' is invalid for argument 'rules'. Allowed choices are classic, freeplay/],
	[2, 'classic --szie 5', /Did you mean --size\?/],
	[2, 'classic --sice 5', /Did you mean one of --dice, --size\?/],
	[2, `solve ${CATS} --json --summary`, /one of --json and --summary/],
	[2, 'clasic', /Did you mean classic\?/],
	[2, 'hist', /Did you mean history\?/],
	[2, 'rush --clok strikes', /Did you mean --clock\?/],
	[2, 'classic --players Ann', /It is for: match, table/],
	[2, 'da\x1b[2Jnce', /no command "da\?\[2Jnce"/],
	[1, 'classic --dictionary missing.txt', /missing\.txt: no such file/],
	[1, 'define zzzzz', /ZZZZZ is not in the dictionary/],
	[1, 'resume', /no interrupted game/],
])('exits %i with one line for %j', (status, call, cause) => {
	const result = run(call.split(' '));
	expect(result).toMatchObject({status, stdout: '', stderr: expect.stringMatching(/^boggle: \P{Cc}+\n$/u)});
	expect(result.stderr).toMatch(cause);
});
