import {expect, it} from 'vitest';
import {solutionFor} from '../../../source/core/game/solution.ts';
import {nearestOpponent} from '../../../source/core/records/level.ts';
import {memoryStore} from '../../support/environment.ts';
import {wordsIn} from '../../support/game.ts';
import {hosting} from '../../support/hosting.ts';
import {openInterface, request} from '../../support/interface.tsx';
import {KEYS} from '../../support/keys.ts';
import {simulatedHistory} from '../../support/learners.ts';
import {builtIn, RICH} from '../../support/words.ts';

const {down, escape: esc, left, right} = KEYS;
const answersOf = state => wordsIn(solutionFor(state, 0, builtIn.lexicon).filter(({common}) => common));
const savedAnswers = async ui => answersOf((await ui.store.saves.list())[0].save.game);

it("plays today's puzzle over two days, and marks it and a late one on the calendar", async () => {
	const ui = await openInterface();
	await ui.choose('Puzzle');
	const [first, ...rest] = await savedAnswers(ui);
	await ui.wait(61);
	expect(await ui.press(`${first}\r`)).toMatch(
		new RegExp(`1 of \\d+ words.*1:01.*____.*✓ ${first.toUpperCase()}`, 's'),
	);
	ui.environment.date = '2027-01-02';
	expect(await ui.press('q\r')).toContain('› Continue');
	await ui.wait(80_000);
	await ui.press('\r', `${rest.join(' ')} `);
	expect(await ui.wait(2)).toMatch(/Solved in 1:01. 0 hints, 0 wrong guesses.*Puzzle streak: 1 day/s);
	await ui.press('\r', 's');
	expect(ui.terminal.copied).toMatch(/^Boggle puzzle 2027-01-01\nAll \d+ words in 1:01\n/);
	expect(await ui.press(esc, esc)).toContain('Fr ·◆  Today ··');
	await ui.openRecords('Calendar');
	await ui.press(left + left, '\r', down, '\r');
	await ui.press(`${(await savedAnswers(ui)).join(' ')} `);
	expect(await ui.press('\r', esc)).toContain('Th ·◇  Fr ·◆');
	await ui.openRecords('Calendar');
	expect(await ui.press(right)).toContain('Streaks: daily 0 days (best 0), puzzle 1 day');
});

it('ends a round with a flourish when every word is found', async () => {
	const ui = await openInterface(request('classic', 'CATX'));
	expect(await ui.press('cat tax ')).toMatch(/All found!.*Every word on the board: 2 points/s);
});

it('has a room choose a puzzle in its lobby, and solve it', async () => {
	const {ann, join, world} = await hosting();
	const bob = await join('Bob');
	await ann.press(right, '\r');
	await ann.wait(3);
	const [first, ...rest] = answersOf(world.room.game.state);
	await bob.press(`${first}\r\t`);
	expect(await ann.wait(0.25)).toMatch(new RegExp(`Bob 1 · Ann 0.*Bob found ${first.toUpperCase()}`, 's'));
	await ann.press(`${rest.join(' ')} `);
	await ann.wait(2);
	expect(await bob.settle()).toMatch(/Solved in 0:00. 1 hint/);
	expect(await bob.press('\r', 'v')).toMatch(new RegExp(`Ann +Bob.*${first.toUpperCase()}`, 's'));
	expect(bob.store.history.value).toMatchObject([{mode: 'puzzle', best: {word: first}}]);
});

it('reopens a review from the history, and narrows it by letters, to misses and to a tile', async () => {
	const ui = await openInterface(request('classic', RICH));
	await ui.press('plant\r');
	await ui.wait(40);
	await ui.press('plan\rq\r', '\r', esc);
	await ui.openRecords('History');
	expect(await ui.press('\r')).toContain('Classic, 2027-01-01: 3 points');
	expect(await ui.press(left)).toMatch(/0:00 ━+ +1.*0:30 ━+ +1.*Longest lull: 0:00 to 0:40/s);
	expect(await ui.press('/', 'plan', '\r')).toMatch(/"PLAN".*✓ PLANT/s);
	expect(await ui.press('m')).toMatch(/missed, "PLAN".*PLANET/s);
	expect(ui.screen).not.toMatch(/✓ PLAN/);
	expect(await ui.press('t', right + right + right, '\r')).toMatch(/via S.*› {2}PLANTERS/s);
	expect(await ui.press(esc)).toContain('by points');
	expect(await ui.press(esc)).toContain('Latest first');
});

it('names a habit in the statistics, and practises it from its card, again and again', async () => {
	const store = memoryStore();
	store.history.value.push(...simulatedHistory('-ed', 'a'));
	const ui = await openInterface(undefined, {store});
	expect(await ui.openRecords('Stats')).toMatch(/You had the stem but missed -ED \d+ times in \d+/);
	await ui.press('\r');
	expect([ui.state().screens.at(-1), ui.state().play]).toMatchObject([{name: 'practice', habit: '-ed'}, undefined]);
	expect(await ui.press('\r')).toContain('Practice on -ED');
	expect(await ui.press('q\r', 'n')).toContain('Practice on -ED');
});

it('shows the practice words, and removes one', async () => {
	const ui = await openInterface(request('classic', 'CATS'));
	await ui.press('q\r', esc);
	await ui.openRecords('Stats');
	expect(await ui.press('w', down)).toMatch(/CAT +today · missed 1×.*› CATS /s);
	const [, word] = /› (\w+)/.exec(ui.screen);
	expect(await ui.press('x')).toContain(`Remove ${word} from`);
	await ui.press('y');
	expect([...wordsIn(ui.store.practice.value.words), word.toLowerCase()].sort()).toEqual([
		'act',
		'cat',
		'cats',
		'tax',
		'taxes',
	]);
});

it('adds a word from a review, drills it, has a miss traced, and then says when it is due', async () => {
	const ui = await openInterface(request('classic', 'CATS'));
	expect(await ui.press('cat\rcats\rtax\rq\r', esc, 'r', 'a')).toContain('CATS is now one of your practice words.');
	expect(await ui.press(esc, esc)).toContain('Practice (1 due)');
	await ui.choose('Practice');
	expect(await ui.press('\r', '\t')).toMatch(/_ _ _ _.*noun: a small furry.*0 of 1 target/s);
	expect(await ui.press('q\r', 'cat\r')).toMatch(/CATS \(noun, from CAT\).*That is not CATS/s);
	expect(await ui.press('cats\r')).toMatch(/✗ CATS +tomorrow.*Nothing is due/s);
	expect(await ui.press('n')).toContain('comes back tomorrow, on 2027-01-02');
});

it("draws the level, and suggests the nearest opponent in Match's set-up", async () => {
	const ui = await openInterface();
	ui.store.history.value.push(...simulatedHistory('none', 'level', {games: 12}));
	await ui.openRecords('Stats');
	const [, level] = /Level +(\d+), /.exec(ui.screen);
	expect(await ui.press(KEYS.right)).toMatch(/expert 80.*hard 60.*medium 40.*easy 20 │█/s);
	await ui.press(esc);
	expect(await ui.choose('Match')).toContain(
		`Your level is ${level}. The nearest opponent is ${nearestOpponent(Number(level))}.`,
	);
});
