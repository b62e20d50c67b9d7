import {describe, expect, it} from 'vitest';
import {savesIn} from '../../support/homes.ts';
import {json, run, start} from '../../support/program.ts';
import {scratchFile} from '../../support/scratch.ts';
import {RICH, SAMPLE} from '../../support/words.ts';

const CATS = 'CATS/XXXX/XXXX/XXXX';
const codeIn = ({stdout}) => /^Challenge code: (\w+)$/m.exec(stdout)[1];

it('is Freeplay with no command, ignores blank lines, and takes the end of input for q', () => {
	const {stdout, stderr, status, home} = run(['--board', SAMPLE], {input: '\nway\r\n\n  JAW  '});
	expect(stdout).toContain(
		'E U Y T\nWAY scored 9 points. Your total score is 9\nJAW scored 13 points. Your total score is 22\n22 points is a new high score!',
	);
	expect([stderr, status, stdout.includes('\x1b')]).toEqual(['', 0, false]);
	expect(json(['scores'], {home})).toMatchObject([{table: 'Freeplay custom', entries: [{initials: 'YOU', score: 22}]}]);
});

it('asks for no initials at zero', () => {
	const {stdout, home} = run(['classic'], {input: 'q\n'});
	expect(stdout).not.toContain('initials');
	expect(json(['scores'], {home})).toEqual([]);
});

it('asks again for initials that will not do, and echoes no control character', () => {
	const {stdout, home} = run(['classic', '--board', CATS], {input: 'cat\n\x1b]0;x\x07\nq\n\x1b[2J\nlong\nj1\n'});
	expect(stdout).toContain('CAT scored 1 point. Your total score is 1\n');
	expect(stdout.match(/Initials are 1 to 3 letters or digits/g)).toHaveLength(2);
	expect(stdout).not.toMatch(/[\x07\x1b]/);
	expect(run(['scores'], {home}).stdout).toMatch(/^Classic, unranked\n {2}1\. J1 +1 {2}\d{4}-\d\d-\d\d {2}CAT\n$/);
});

it('plays on after a line that is too long', () => {
	expect(run(['classic', '--board', CATS], {input: `${'a'.repeat(1e6)}\ncat\n`}).stdout).toContain(
		'That line is too long to be a guess.\nCAT scored',
	);
});

it('sounds the buzzer by itself, and keeps a late word out of the score and the initials', async () => {
	const game = start(['classic', '--board', CATS, '--time', '3']);
	game.send('cat\n');
	await game.see("Time's up! Your final score is 1.");
	game.send('cats\nq\nJRM\n');
	await game.closed;
	expect(game.stdout).toContain('Overtime, counted apart, 1 point: CATS');
	expect(json(['scores'], game)[0].entries).toMatchObject([{initials: 'JRM', score: 1}]);
});

it.each([
	['classic', '1 point of 2 possible'],
	['freeplay', '5 points of 11 possible'],
])("measures %s against the player's own list", (name, line) => {
	const {stdout} = run([name, '--board', CATS, '--dictionary', scratchFile('CAT\nCats\n')], {input: 'tax\ncat\n'});
	expect(stdout).toContain('TAX: not in the dictionary');
	expect(stdout).toContain(line);
	expect(stdout).toMatch(/Best misses:\n {2}CATS \(\d\): you had CAT\n {4}noun, from CAT: /);
});

it('gives hints and the counts', () => {
	const args = ['classic', '--board', CATS, '--dictionary', scratchFile('cats')];
	expect(run(args, {input: '?\n!\n!\n!\n'}).stdout).toMatch(
		/Common words left: 1 of 4 letters.*custom table.*Hint: C___ \(4 letters\)\nHint: C___ \(4 letters\), noun: /s,
	);
});

it('takes the time as the clock shows it', () => {
	const opening = time => run(['classic', '--board', CATS, '--time', time], {input: 'q\n'}).lines.slice(0, 6);
	expect(opening('1:30')).toEqual(opening('90'));
	expect(opening('1:30')).not.toEqual(opening('130'));
});

it('adds time in Rush, which has its own top ten', () => {
	const {stdout, home} = run(['rush', '--board', CATS], {input: 'cats\n'});
	expect(stdout).toContain('4 seconds more.');
	expect(json(['scores'], {home})[0].table).toBe('Rush custom');
});

it('promises no time in Rush without a clock', () => {
	expect(run(['rush', '--board', CATS, '--time', 'off'], {input: 'cats\n'}).stdout).not.toMatch(
		/adds time|seconds more/,
	);
});

it('races a code, from another home and in pieces', () => {
	const code = codeIn(run(['classic', '--board', 'QITE/XXXS/XXXX/XXXX'], {input: 'quite\nquit\nq\nJRM\n'}));
	const {lines} = run(['challenge', code.slice(0, 9), code.slice(9)], {input: 'qit\nquite\nquits\n'});
	expect(lines).toContain('QIT: Qu is one tile, and is used whole');
	expect(lines.slice(-7)).toEqual([
		'Found only by you: QUITS 2',
		'Found only by JRM: QUIT 1',
		'Found by both: QUITE',
		'With shared words cancelled: you 2, JRM 1.',
		'You win!',
		'You: 4, JRM: 3',
		'',
	]);
});

describe('the daily', () => {
	it('counts once, and marks the replay', () => {
		const {stdout, home} = run(['daily']);
		expect(stdout).toMatch(/^Boggle daily [\d-]+\n.*\n.*\nStreak: 1 day$/m);
		expect(run(['daily'], {home}).stdout).toMatch(/^Boggle daily [\d-]+ \(replay\)$/m);
	});

	it('goes by the local date', () => {
		const dateIn = TZ => /Daily (\S+)/.exec(run(['daily'], {env: {TZ}}).stdout)[1];
		expect(dateIn('Etc/GMT-14') > dateIn('Etc/GMT+12')).toBe(true);
	});
});

it('offers a normal game until there is something to practise, then shows the targets caught', () => {
	const first = run(['practice', '--dictionary', scratchFile('zzzzzzzz')]);
	expect(first.stdout).toMatch(/no missed words to practise.*normal game/s);
	const {home} = run(['classic', '--board', CATS], first);
	expect(run(['practice', '--seed', 'a'], {home, input: 'cats\n'}).stdout).toMatch(
		/holds 5 words that you have missed.*1 of 5 targets caught: CATS\nTargets that will return: TAXES, ACT, CAT, TAX/s,
	);
});

it('takes several guesses on a line, and brings the last one back with +', () => {
	const {stdout} = run(['classic', '--board', RICH], {
		input: '+s\npat pats\nrat,rats\nline\n+s\nzz\n?\n+\n,\nset q tin\n',
	});
	expect(stdout.match(/^\S+(?= scored|: (a guess|too short))/gm)).toEqual([
		'+S',
		'PAT',
		'PATS',
		'RAT',
		'RATS',
		'LINE',
		'LINES',
		'ZZ',
		'ZZ',
		',',
		'SET',
	]);
});

describe.skipIf(process.platform === 'win32')('under input without end,', () => {
	function flooded() {
		const game = start(['classic', '--board', CATS]);
		const feed = () => game.child.stdin.write('cat\n'.repeat(10_000), error => error || feed());
		feed();
		return game;
	}

	it('saves and ends at SIGINT', async () => {
		const game = flooded();
		await game.see('already found');
		game.child.kill('SIGINT');
		expect([(await game.closed)[1], savesIn(game.home).length]).toEqual(['SIGINT', 1]);
	});

	it('saves and ends when its reader goes', async () => {
		const game = flooded();
		await game.see('already found');
		game.child.stdout.destroy();
		expect((await game.closed)[0]).toBe(0);
		expect(run(['resume'], game).stdout).toContain('Found so far, for 1 point: CAT');
	});
});

it('goes on after the last strike as after the buzzer, and keeps the strikes of a saved game', async () => {
	const first = start(['rush', '--clock', 'strikes', '--board', 'CATS/XXXX/XXXX/XXXX']);
	first.send('cat stac\n');
	await first.see('2 strikes left.');
	first.child.kill('SIGTERM');
	await first.closed;
	const {stdout} = run(['resume'], {home: first.home, input: 'tac sta cats\nq\nab\n'});
	expect(stdout).toMatch(
		/1 strike left.*Struck out!\nTime's up! Your final score is 1\..*CATS scored 1 point in overtime/s,
	);
});
