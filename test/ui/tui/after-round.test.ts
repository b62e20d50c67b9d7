import {describe, expect, it} from 'vitest';
import {solve} from '../../../source/core/solver/solve.ts';
import {people, wordsIn} from '../../support/game.ts';
import {hosting} from '../../support/hosting.ts';
import {openInterface, request} from '../../support/interface.tsx';
import {KEYS} from '../../support/keys.ts';
import {builtIn, RICH} from '../../support/words.ts';

const {ctrl, down, escape: esc, left, paste, right} = KEYS;
const SMALL = {columns: 40, rows: 14};
const topOf = ui => ui.state().screens.at(-1).name;
const match = (choices = {}, window = {}) =>
	openInterface(request('match', ['CATS', 'CATS'], {seats: people('Ann', 'Bob'), ...choices}), window);

describe('a guess that comes after the round', () => {
	async function buzzed(keys = '') {
		const ui = await openInterface(request('classic', RICH));
		await ui.press(`rat\r${keys}`);
		await ui.wait(600);
		return ui;
	}

	it.each([
		['typed', '', 'sing\r'],
		['ended by Space', '', 'sing '],
		['begun in time', 'si', 'ng\r'],
		['lacking only its Enter', 'sing', '\r'],
		['corrected', 'six', `\x7fng${left}\r`],
		['pasted', '', paste('rats sing\n')],
	])('does not become the initials when it is %s', async (_, before, after) => {
		const ui = await buzzed(before);
		expect(ui.screen).not.toContain('initials');
		expect(await ui.press(after)).toContain("Time's up! SING came too late. Press Enter to go on.");
		await ui.wait(600);
		expect(await ui.press('rats\r', '\r')).toMatch(/Enter your initials:\s*\n/);
		expect(await ui.press('jrm\r')).toMatch(/1 JRM +1 /);
	});

	it('does not answer when it is picked with the arrows', async () => {
		const ui = await buzzed(right);
		expect(await ui.press(`${right} ${down} \r`)).toContain('Press Enter to go on');
	});

	it('leaves the result open when Esc was meant to pause', async () => {
		expect(await (await buzzed()).press(esc)).toContain('Enter your initials');
	});

	it.each([
		['the last strike', request('rush', RICH, {clock: 'strikes'}), 'ntap ntal ntar ', 'result'],
		['a solved puzzle', request('puzzle', 'CATX', {minLength: 3}), 'cat tax ', 'puzzle-result'],
	])('presses no letter key after %s', async (_, game, last, screen) => {
		const ui = await openInterface(game);
		await ui.press(last);
		const {id} = ui.state().play.view;
		await ui.wait(60);
		await ui.press('corn\r');
		expect([topOf(ui), ui.state().play.view.id]).toEqual([screen, id]);
	});

	it("starts neither the next player's clock nor the next round", async () => {
		const ui = await match();
		for (const screen of ['handover', 'reveal']) {
			await ui.press('\r');
			await ui.wait(600);
			await ui.press('nine\r', '\r');
			expect(topOf(ui)).toBe(screen);
		}
	});

	it('does not reach the menu of a guest whose room closes', async () => {
		const {ann, join} = await hosting();
		const bob = await join('Bob');
		await ann.press('\r');
		await ann.wait(3);
		await ann.press(esc, KEYS.up, '\r', 'y');
		await bob.settle();
		expect(await bob.press('quit\r')).toContain('QUIT came too late');
		expect([topOf(bob), bob.terminal.quits]).toEqual(['menu', 0]);
	});

	it('is not expected of a leader who pauses and ends the round, but is of the guest', async () => {
		const {ann, join} = await hosting();
		const bob = await join('Bob');
		await ann.press('\r');
		await ann.wait(3);
		expect(await ann.press(esc, down, '\r')).toContain('n next round');
		await bob.settle();
		await bob.press('rain\r');
		expect(topOf(bob)).toBe('reveal');
		await ann.press('n');
		await ann.wait(3);
		await bob.settle();
		expect(await bob.press('ra')).toContain('› RA');
	});
});

describe('after a round of a match', () => {
	it('Enter opens the review, which gives both figures, and only n plays on', async () => {
		const ui = await match();
		expect(await ui.press('\rcat cats q\r\rcat q\r', '\r\r\r')).toContain(
			'Ann: 2 points, 1 once shared words are cancelled',
		);
		expect(await ui.press(right)).toContain('Bob: 1 point');
		expect(await ui.press(right, '\t')).toMatch(/CAT +cancelled +1/);
		expect(await ui.resize(SMALL)).toContain('2 points, 1 after cancelling');
		await ui.press('v');
		expect(ui.state().screens).toMatchObject([{name: 'reveal'}]);
		expect(await ui.press('r', 'n')).toContain('Pass the keyboard');
	});

	it('the last opens on the final result, with v for its words', async () => {
		const ui = await match({target: 1});
		const result = await ui.press('\rcat q\r\rq\r');
		expect(result).toContain('★ Ann wins');
		expect(await ui.press('v')).toContain('CAT: nobody else had it');
		expect(await ui.press(esc)).toBe(result);
		expect(await ui.press('\r', 'v')).toContain('CAT: nobody else had it');
	});
});

it("shows no points and no rank in a puzzle's review", async () => {
	const ui = await openInterface(request('puzzle', 'CATS', {minLength: 3}));
	const review = await ui.press('cat\r', esc, down, '\r', 'y', '\r', right);
	expect(review).toMatch(/1 of 3 common words.*✓ CAT +│/s);
	expect(review).not.toMatch(/point|Sharp|hunter/);
});

it('answers Ctrl+T in a puzzle, and leaves the setting alone', async () => {
	const ui = await openInterface(request('puzzle', RICH));
	expect(await ui.press(ctrl('t'))).toContain('The blanks show the words left');
	expect(ui.state().settings.lengthCounts).toBe(false);
});

it('keeps a half-typed guess while its game is left for the menu', async () => {
	const ui = await openInterface(request('classic', 'CATS'));
	await ui.press('ca', esc, KEYS.up, '\r');
	await ui.choose('Continue');
	expect(await ui.press('\r')).toContain('› CA');
	expect(await ui.press('t\r')).toContain('CAT scored');
});

it('takes a word that is found in overtime off the practice words', async () => {
	const ui = await openInterface(request('classic', 'CATS'));
	await ui.wait(182);
	await ui.press('\r', 'o', 'cats\r');
	expect(await ui.press('q\r', '\r')).toContain('1 more in overtime');
	expect(ui.store.practice.value.words.map(({word}) => word).sort()).toEqual(['cat', 'tax']);
});

it('hails only the first place of a ranked top ten as a high score', async () => {
	async function play(keys) {
		const ui = await openInterface({rules: request('classic', RICH).rules});
		const [word] = wordsIn(solve(ui.state().play.view.board, builtIn.lexicon, ui.state().play.view.rules));
		return ui.press(`${keys}${word} q\r`);
	}
	expect(await play('')).toContain('is a new high score!');
	expect(await play('\t\t')).toContain('is 1st in the unranked top ten.');
});

describe('at 40 by 14', () => {
	it.each([
		[['Ann', 'Bob', 'Cy', 'Di'], /Bob.*Cy.*Di/s],
		[['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo'], /Bob.*Cy.*\+3 more/s],
	])('a match of %j shows the others, or counts them', async (names, shown) => {
		expect(await (await match({seats: people(...names)}, SMALL)).press('\r')).toMatch(shown);
	});

	it('Ctrl+T shows the words left', async () => {
		expect(await (await openInterface(request('classic', 'CATS'), SMALL)).press(ctrl('t'))).toMatch(/3:2.*4:1/s);
	});

	it('the pace says that it has more, and scrolls', async () => {
		const ui = await openInterface(request('classic', RICH), SMALL);
		await ui.wait(170);
		expect(await ui.press('rat q\r', '\r', '\r', left)).toMatch(/↓ \d+ more/);
		expect(await ui.press(KEYS.end)).not.toMatch(/↓ \d+ more/);
	});
});
