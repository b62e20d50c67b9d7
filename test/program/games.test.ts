import {chmodSync, existsSync, readFileSync} from 'node:fs';
import {dirname} from 'node:path';
import {setTimeout} from 'node:timers/promises';
import {afterEach, expect, it} from 'vitest';
import {sum} from '../../source/core/numbers.ts';
import {solve} from '../../source/core/solver/solve.ts';
import {wordsIn} from '../support/game.ts';
import {KEYS} from '../support/keys.ts';
import {json, run} from '../support/program.ts';
import {scratchFile, scratchFolder} from '../support/scratch.ts';
import {endAll, launch} from '../support/terminal.ts';
import {board, builtIn, RICH, SAMPLE} from '../support/words.ts';

afterEach(endAll);

const CATS = 'CATS/XXXX/XXXX/XXXX';

it('plays the transcript of plain mode, line for line', async () => {
	const game = launch(['freeplay', '--plain', '--board', SAMPLE]);
	await game.see('E U Y T');
	for (const word of ['way', 'jaw', 'yaw', 'wax']) await game.press(`${word}\r`, `${word.toUpperCase()} scored`);
	await game.press('Q\r', 'initials:');
	game.type('JRM\r');
	expect((await game.exit()).exitCode).toBe(0);
	const transcript = [
		'O T H U',
		'J X P N',
		'W A W Y',
		'E U Y T',
		'way',
		'WAY scored 9 points. Your total score is 9',
		'jaw',
		'JAW scored 13 points. Your total score is 22',
		'yaw',
		'YAW scored 9 points. Your total score is 31',
		'wax',
		'WAX scored 13 points. Your total score is 44',
		'Q',
		'44 points is a new high score! Enter your initials: JRM',
	];
	expect(game.raw).toContain(`\r\n${transcript.join('\r\n')}\r\n`);
	expect(game.raw).not.toContain('\x1b');
});

it.each([{TERM: 'dumb'}, {INK_SCREEN_READER: 'true'}])('is plain under %j', async env => {
	const game = launch([], {env});
	await game.see('Boggle: Freeplay');
	expect(game.raw).not.toContain('\x1b');
});

it.skipIf(process.platform !== 'linux').each([
	['at the machine', undefined, true],
	['over SSH', '127.0.0.1 5000 127.0.0.1 22', false],
])("%s, SSH_CONNECTION=%s: copies to the system's clipboard too: %s", async (_, SSH_CONNECTION, copies) => {
	const tool = scratchFile('#!/bin/sh\ncat >"$0.part" && mv "$0.part" "$0.text"\n', 'wl-copy');
	chmodSync(tool, 0o755);
	const env = {SSH_CONNECTION, WAYLAND_DISPLAY: 'none', PATH: `${dirname(tool)}:${process.env.PATH}`};
	const game = launch(['freeplay', '--board', SAMPLE], {env});
	await game.see('submit');
	await game.press('way\rq\r', 'initials');
	await game.press('jrm\r\r', 'Best missed');
	await game.press('c', 'Copied');
	if (copies) await game.see(() => existsSync(`${tool}.text`));
	game.type(KEYS.ctrl('c'));
	await game.exit();
	const onClipboard = existsSync(`${tool}.text`) && `Challenge code: ${readFileSync(`${tool}.text`, 'utf8')}`;
	expect(onClipboard).toBe(copies && game.text.trim());
});

it('plays from the menu to the top ten, which is there at the next launch', async () => {
	const game = launch(['--board', SAMPLE], {env: {CI: 'true'}});
	await game.see('› Classic');
	await game.press('j\r', 'Clock');
	await game.press('\r', 'submit');
	await game.press('way\rjaw\ryaw\rwax\rq\r', '44 points is 1st in the unranked top ten.');
	await game.press('jrm\r\r', 'Best missed');
	await game.press('c', 'Copied');
	const copied = Buffer.from(/\x1b]52;c;(.*?)\x07/.exec(game.raw)[1], 'base64').toString();
	game.type(KEYS.ctrl('c'));
	expect((await game.exit()).exitCode).toBe(0);
	expect(game.text.trim()).toBe(`Challenge code: ${copied}`);

	const next = launch([], {home: game.home});
	await next.see('› Freeplay');
	await next.press('jjj\r', /Freeplay, unranked.*1 JRM +44 /s);
});

it('runs out of time in mid-word, and the rest of the word does nothing', async () => {
	const game = launch(['classic', '--board', RICH, '--time', '3']);
	await game.see('submit');
	game.type('rat\rsin');
	await game.see("Time's up!");
	for (const key of 'g\r') game.type(key);
	await game.see('SING came too late');
	await game.press('\r', 'Enter save');
	expect(game.text).toMatch(/1 point is 1st in the unranked top ten. Enter your initials:\s*\n/);
	await game.press('ab\r', 'o overtime');
	game.type(KEYS.ctrl('c'));
	await game.exit();
	expect(json(['scores'], game)[0].entries).toMatchObject([{initials: 'AB', score: 1}]);
});

const words = solve(board(RICH), builtIn.lexicon, {minLength: 3, scoring: 'length'}).slice(0, 200);
const typed = `${wordsIn(words).join('\r')}\r`;

it.each([
	['a key at a time with no gap', game => [...typed].map(key => game.type(key))],
	['in one chunk', game => game.type(typed)],
	['as a paste', game => game.type(KEYS.paste(typed))],
	[
		'with a wrong letter taken back, a millisecond apart',
		async game => {
			for (const piece of typed.replaceAll('\r', 'z\x7f\r').match(/.{1,3}/gs)) await setTimeout(1, game.type(piece));
		},
	],
])('loses none of 200 words typed %s', async (_, type) => {
	const game = launch(['classic', '--board', RICH, '--time', 'off']);
	await game.see('submit');
	await type(game);
	await game.see('200 words');
	expect(game.text).toContain(`Your total score is ${sum(words.map(({points}) => points))}`);
});

it('takes the mouse during play, and gives it back in a pause', async () => {
	const game = launch(['classic', '--board', CATS]);
	await game.see('submit');
	expect(game.emulator.modes.mouseTrackingMode).toBe('drag');
	const y = game.lines.findIndex(line => / C +A +T /.test(line));
	const at = (action, letter) => KEYS.mouse(action, game.lines[y].indexOf(letter), y);
	await game.press(at('press', 'C') + at('drag', 'A') + at('drag', 'T') + at('release', 'T'), 'CAT scored');
	await game.press(KEYS.escape, 'Paused');
	expect(game.emulator.modes.mouseTrackingMode).toBe('none');
});

it('plays a whole match at one keyboard', async () => {
	const game = launch([
		'match',
		'--players',
		'Ann,Bob,Cy',
		'--target',
		'1',
		...[CATS, CATS, CATS].flatMap(text => ['--board', text]),
	]);
	async function round(turns) {
		for (const [name, words] of Object.entries(turns)) {
			await game.see(new RegExp(`Pass the keyboard to[\\s│]+${name} `));
			expect(game.text).not.toMatch(/CAT|TAX| C +A +T /);
			await game.press('\r', new RegExp(`${name}: \\d+ in the match`));
			expect(game.text).not.toMatch(/CAT|TAX/);
			game.type(`${words} q\r`);
		}
		await game.see('Enter review');
		return game.text;
	}

	expect(await round({Ann: 'cat', Bob: 'cat', Cy: 'cat'})).toMatch(
		/(CAT +✗ *){3}.*(\+0[ ─]*){3}.*also found by Bob, Cy/s,
	);
	const y = game.lines.findIndex(line => line.includes('CAT'));
	expect(game.emulator.buffer.active.getLine(y).getCell(game.lines[y].indexOf('CAT')).isStrikethrough()).toBeTruthy();
	await game.press('r', 'Best missed');
	await game.press(KEYS.escape, 'Enter review');
	game.type('n');
	expect(await round({Bob: 'cats', Cy: '', Ann: 'tax'})).toContain('The leaders are level');
	game.type('n');
	expect(await round({Cy: '', Ann: 'cat', Bob: 'cats tax'})).toContain('Bob wins with 3 points.');
	await game.see(/1 +0 +0 +0\s+2 +1 +1 +0\s+3 +1 +2 +0.*Total +2 +3 +0/s);
	await game.press('n', /Round 1.*Pass the keyboard/s);
});

it('fits the reveal of six players in 80 by 24', async () => {
	const game = launch(['match', '--board', RICH, '--bots', 'easy,medium,hard,expert,expert', '--target', '500']);
	await game.see(/Lexa +[1-9]\d* so far/);
	await game.press('q\r', 'next round');
	expect(game.text).toMatch(/You +Pip +Marlow.*›/);
	await game.press(KEYS.left, /‹.*Lexa/);
	expect(game.lines.filter(line => line.includes(' / 500'))).toHaveLength(6);
});

it('says which flags a game from the menu will ignore', async () => {
	const game = launch(['--board', SAMPLE, '--time', '60']);
	await game.see('› Classic');
	await game.press('kk\r', 'Daily ignores --board, --time.');
});

it('says that the practice words are too short for --min-length', async () => {
	const home = scratchFolder();
	run(['classic', '--board', 'CATS/XXXX/XXXX/XXXX'], {home, input: 'q\n\n'});
	const game = launch(['--min-length', '7'], {home});
	await game.see('› Classic');
	await game.press('jjj\rj\r', /No practice word has 7 letters or more.*shorter/s);
});
