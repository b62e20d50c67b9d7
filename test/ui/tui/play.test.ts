import {describe, expect, it} from 'vitest';
import {range} from '../../../source/core/numbers.ts';
import {solve} from '../../../source/core/solver/solve.ts';
import {people, wordsIn} from '../../support/game.ts';
import {openInterface, request} from '../../support/interface.tsx';
import {KEYS} from '../../support/keys.ts';
import {scratchFile} from '../../support/scratch.ts';
import {board, builtIn, RICH, RICH_6} from '../../support/words.ts';

const {ctrl, down, escape: esc, left, right, mouse, paste} = KEYS;
const classic = (text = 'CATS', choices = {}) => openInterface(request('classic', text, choices));
const guessOn = screen => /› (\S*)/.exec(`${screen.replaceAll('\n', ' \n')}`)[1];

/** Where a tile's letter is drawn. */
function spotOf(screen, letter) {
	const lines = screen.split('\n');
	const y = lines.findIndex(line => line.includes(`  ${letter}  │`) || line.includes(`  ${letter}  ┃`));
	return [lines[y].indexOf(`  ${letter}  `) + 2, y];
}

describe('typing', () => {
	it.each([
		['a refused word, then a good one', 'zzz\rcat\r'],
		['Ctrl+W', `zzz${ctrl('w')}cat\r`],
		['Ctrl+U', `zzz${ctrl('u')}cat\r`],
		['Backspaces in one chunk', 'cazz\x7f\x7ft\r'],
		['Space', 'CAT '],
		['Alt+J and Alt+B', 'c\x1bja\x1bbt\r'],
		["rxvt's Shift+Delete", '\x1b[3$cat\r'],
		['a turn in mid-word', `ca${ctrl('r')}t\r`],
		['keys that mean nothing', 'c\x1b[1;5Qa\x1b[I\x1b[3~t\r'],
		['a paste', paste('zzz, cat\n')],
	])('scores CAT after %s', async (_, keys) => {
		const screen = await (await classic()).press(keys);
		expect(screen).toContain('CAT scored 1 point. Your total score is 1');
		expect(guessOn(screen)).toBe('');
	});

	it('says before Enter where a guess breaks or that it was found, but not whether it is a word', async () => {
		const ui = await classic();
		expect(await ui.press('cas')).toMatch(/┏2━━━✗┓.*› CAS +✗ S does not touch A/s);
		expect(await ui.press('\rcat\rcat')).toMatch(/› CAT +already found/);
		expect(await ui.press('\rtax')).toMatch(/› TAX\s*\n/);
		expect(await ui.press(`${ctrl('w')}atx`)).toMatch(/› ATX\s*\n/);
	});

	it('keeps QUIT a word, and ends on q', async () => {
		const ui = await classic('QITE');
		expect(await ui.press('quit\r')).toContain('QUIT scored');
		expect(await ui.press('q\r')).toContain('1 point is 1st in the unranked top ten.');
	});
});

it('builds a word with the arrows, and takes a tile back', async () => {
	const ui = await classic();
	expect(guessOn(await ui.press(`${left} ${right} ${down} `))).toBe('CAX');
	expect(guessOn(await ui.press(' '))).toBe('CA');
	expect(await ui.press(`${KEYS.up}${right}${right} `)).toContain('S does not touch A');
	expect(await ui.press(`${left} \r`)).toContain('CAT scored');
});

describe.each([0, 1])('the mouse, after %i turns,', turns => {
	async function pointAt(...steps) {
		const ui = await classic('CXXX/XAXX/XSTX');
		const screen = await ui.press(ctrl('r').repeat(turns));
		return ui.press(steps.map(([action, letter]) => mouse(action, ...spotOf(screen, letter))).join(''));
	}
	const clicks = letters =>
		[...letters].flatMap(letter => [
			['press', letter],
			['release', letter],
		]);

	it('submits a drag on release, and undoes a step that it retraces', async () => {
		const drags = [...'ASAT'].map(letter => ['drag', letter]);
		expect(await pointAt(['press', 'C'], ...drags, ['release', 'T'])).toContain('CAT scored');
	});

	it('submits clicks on a second click of the last tile', async () => {
		expect(guessOn(await pointAt(...clicks('CATS')))).toBe('CATS');
		expect(await pointAt(...clicks('CATSS'))).toContain('CATS scored');
	});
});

it.each([
	['a pause', esc],
	['the help', '?'],
])('hides the board and stops the clock during %s, and keeps the guess', async (_, key) => {
	const ui = await classic();
	expect(await ui.press('ca', key)).not.toMatch(/│ +T +│/);
	await ui.wait(600);
	expect(await ui.press(esc, 't\r')).toMatch(/3:00.*CAT scored/s);
});

it('warns at the first Tab, then hints in steps', async () => {
	const ui = await classic();
	expect(await ui.press('\t')).toContain('unranked');
	expect(await ui.press('\t')).toMatch(/C _ _ _ +4 letters/);
	expect(await ui.press('\t')).toContain('noun: ');
	expect(await ui.press('\t')).toContain('C A _ _');
});

it('shows the length counts on request, and remembers that', async () => {
	const ui = await classic();
	expect(await ui.press(ctrl('t'), 'cat\r')).toMatch(/Length +3 +4.*Left +1 +1/s);
	expect(ui.store.settings.value.lengthCounts).toBe(true);
});

describe('after the buzzer', () => {
	it('offers overtime until the answers are opened', async () => {
		const ui = await classic();
		await ui.wait(179);
		await ui.press('cat\r');
		await ui.wait(2);
		expect(await ui.press('\r', '\r', 'o', 'cats\r')).toContain('CATS scored 1 point in overtime');
		expect(await ui.press('q\r')).toMatch(/1 point of 4 possible.*Overtime: 1 point, apart/s);
		expect(await ui.press('\r', right)).toMatch(/✓ CAT +1.*\+ CATS +overtime/s);
		expect(ui.store.scores.value[0].entries).toMatchObject([{score: 1}]);
	});
});

describe('the review', () => {
	it('is not skipped by Enter, shares its keys with the result, and can be opened again', async () => {
		const ui = await classic();
		const result = await ui.press('q\r');
		const review = await ui.press('\r\r\r');
		expect(review).toContain('[Best missed]');
		for (const screen of [result, review]) expect(screen).toMatch(/n new game · c challenge/);
		expect([await ui.press(esc), await ui.press('\r')]).toEqual([result, review]);
		expect(await ui.press('n')).toContain('Enter submit');
	});

	it('is not skipped by Enter at the end of a match', async () => {
		const ui = await openInterface(request('match', 'CATS', {seats: people('Ann', 'Bob'), target: 1}));
		expect(await ui.press('\rcat q\r\rq\r\r\r\r\r')).toMatch(/Ann: 1 point with no word cancelled.*Best missed/s);
	});

	it('opens on the best misses, with the path, the reason and the definition', async () => {
		const screen = await (await classic('TSXX/XAXX/XXCX')).press('cat\rq\r', '\r', '\r');
		expect(screen).toMatch(
			/\[Best missed].*┏4━.*› +CAST.*the best common word.*CATS.*you had CAT.*CAST \(verb\) throw/s,
		);
	});

	it.each([
		['classic', 2],
		['freeplay', 11],
	])("gives the same maximum as the result, for %s with the player's own list", async (name, possible) => {
		const ui = await openInterface({...request(name, 'CATS'), dictionary: scratchFile('CAT\nCATS\n')});
		expect(await ui.press('q\r')).toContain(`0 points of ${possible} possible`);
		expect(await ui.press('\r')).toMatch(new RegExp(`0 points of ${possible} · (par \\d · )?0 of 2 common words`));
	});

	it('shows the order of the letters without colour', async () => {
		const screen = await (await classic('TXXX/XAXX/XXCX')).press('cat\rq\r', '\r', '\r', right);
		expect(screen).toMatch(/┏3━.*┃ {2}T.*┏2━.*┃ {2}A.*┏1━.*┃ {2}C/s);
	});

	it.each([RICH, RICH_6])('scrolls and sorts every word of %s', async text => {
		const ui = await classic(text, {minLength: 3});
		const total = Number(/1 of (\d+)/.exec((await ui.press('q\r', '\r', left)).split('[All]')[1])[1]);
		expect(total).toBeGreaterThan(1000);
		expect(await ui.press('jjj')).toContain(` 4 of ${total}`);
		expect(await ui.press(KEYS.end)).toContain(`${total} of ${total}`);
		expect(await ui.press('z')).toMatch(/A to Z.*› +A[A-Z]+ /s);
	});

	it('copies a challenge code that the menu takes as a paste', async () => {
		const mine = await classic();
		expect(await mine.press('cat\rcats\rq\r', 'jrm\r', '\r', 'c')).toContain(mine.terminal.copied);

		const friend = await openInterface();
		expect(await friend.press(paste(mine.terminal.copied.slice(0, -3)), '\r')).toContain('cut short or altered');
		expect(await friend.press(paste(mine.terminal.copied.replace(/.{9}/g, '$&\n')), '\r', '\r')).toMatch(
			/JRM +2 points so far/,
		);
		const comparison = await friend.press('cat\rq\r', '\r', 'v');
		expect(comparison).toMatch(/CAT += 1.*JRM wins. You: 1, JRM: 2.*cancelled: you 0, JRM 1/s);
	});
});

it('has a different person start each round of a match', async () => {
	const ui = await openInterface(request('match', 'CATS', {seats: people('Ann', 'Bob')}));
	const starters = [];
	for (const _ of range(3)) {
		starters.push(/Pass the keyboard to[\s│]+(\w+)/.exec(ui.screen)[1]);
		await ui.press('\rq\r\rq\rn');
	}
	expect(starters).toEqual(['Ann', 'Bob', 'Ann']);
});

it.each([10_001, 1_200_000])('refuses a paste of %i characters, and spends no hint on its tabs', async length => {
	const ui = await classic();
	expect(await ui.press(paste('cat\t'.repeat(length).slice(0, length)))).toMatch(/paste was left out.*0 words/s);
	expect(await ui.press('\t')).toContain('Tab again for a hint');
});

it('offers a refused word in the review, where one key makes it count from the next game', async () => {
	const ui = await classic('ZATS/MPHX');
	expect(await ui.press('zat mph zat zzz q\r', '\r', left)).toMatch(
		/\[Refused].*1 of 2.*ZAT was refused: not in the dictionary/s,
	);
	expect(await ui.press('+')).toMatch(/ZAT +added.*ZAT is now one of your own.*x remove/s);
	expect([await ui.press('x'), ui.store.ownWords.value]).toEqual([expect.stringContaining('ZAT was refused'), []]);
	await ui.press('+');
	expect([await ui.press(down), ui.store.ownWords.value]).toEqual([
		expect.stringContaining("abbreviations don't count"),
		['zat'],
	]);
	expect(await (await openInterface(request('classic', 'ZATS'), ui)).press('zat\r')).toMatch(/ZAT scored.*★ rare/);
});

it("does not explain a withheld word that was the player's own", async () => {
	expect(await (await classic('RAPE')).press('rape q\r', '\r', '\r', right)).toContain(
		'RAPE is a legal word, but one that the game neither suggests nor explains.',
	);
});

it('lets every found word be reached, a page at a time', async () => {
	const words = wordsIn(solve(board(RICH), builtIn.lexicon, {minLength: 3, scoring: 'length'})).slice(0, 90);
	const ui = await classic(RICH);
	const pages = Number(/PgDn 1\/(\d+)/.exec(await ui.press(`${words.join(' ')} zzz `))[1]);
	let seen = '';
	for (const _ of range(pages)) seen += await ui.press(ctrl('n'));
	expect(words.filter(word => !seen.includes(` ${word.toUpperCase()} `))).toEqual([]);
});

describe('the result', () => {
	it('gives the place in the top ten', async () => {
		const ui = await classic();
		expect(await ui.press('cat cats q\r')).toContain('2 points is 1st in the unranked top ten.');
		const next = await openInterface(request('classic', 'CATS'), ui);
		expect(await next.press('cat q\r')).toMatch(
			/Best word missed: CATS, 1 point.*1 point is 2nd in the unranked top ten/s,
		);
	});

	it('leads with a lost challenge', async () => {
		const mine = await classic();
		await mine.press('cat cats q\r', 'jrm\r', 'c');
		const friend = await openInterface();
		expect(await friend.press(paste(mine.terminal.copied), '\r', '\r', 'cat q\r')).toMatch(
			/You lose\. You: 1, JRM: 2.*This round/s,
		);
	});

	it('tells only the start of the best miss while overtime could find it', async () => {
		const ui = await classic();
		await ui.wait(182);
		expect(ui.screen).toContain('Best word missed: C___, 1 point');
	});
});

it("shows a match's selected word on the board, and who else had it", async () => {
	const ui = await openInterface(request('match', 'CATS', {seats: people('Ann', 'Bob', 'Cy')}));
	expect(await ui.press('\rcat cats q\r\rq\r\rcat q\r')).toMatch(/┏4.*CATS: nobody else had it/s);
	expect(await ui.press(down)).toMatch(/^(?!.*┏4).*┏3.*CAT: also found by Cy/s);
});
