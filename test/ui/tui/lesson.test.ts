import {describe, expect, it} from 'vitest';
import {exitMessage} from '../../../source/ui/tui/state.ts';
import {memoryStore} from '../../support/environment.ts';
import {openInterface, request} from '../../support/interface.tsx';
import {KEYS} from '../../support/keys.ts';
import {RICH} from '../../support/words.ts';

const {escape: esc, mouse} = KEYS;
const STEPS = ['\r', 'play\r', 'plot\r', 'card\r', '\r'];

function unoffered(store = memoryStore(), settings = {}) {
	store.settings.value = {...store.settings.value, lessonOffered: false, ...settings};
	return store;
}

async function firstLaunch(...keys) {
	const ui = await openInterface(undefined, {store: unoffered()});
	await ui.press(...keys);
	return ui;
}

const screenOf = ui => ui.state().screens.at(-1).name;
const wordsOf = ui => ui.state().play.view.words.map(({word}) => word);

async function keptIn(store) {
	return [await store.saves.list(), store.history.value, store.scores.value, store.practice.value.words].flat();
}

describe('the offer', () => {
	it('is made once, even if it gets no answer', async () => {
		const ui = await firstLaunch();
		expect(ui.screen).toContain('Enter begin · Esc skip');
		expect(screenOf(await openInterface(undefined, {store: ui.store}))).toBe('menu');
	});

	it.each([
		['a saved game', [esc], () => {}],
		['a history', ['rat\r', 'q\r'], store => store.scores.update(() => [])],
		['a score', ['rat\r', 'q\r'], store => store.history.value.splice(0)],
	])('is not made to somebody with %s', async (_, keys, forgetTheRest) => {
		const played = await openInterface(request('classic', RICH), {store: unoffered()});
		await played.press(...keys);
		await forgetTheRest(played.store);
		const ui = await openInterface(undefined, {store: played.store});
		expect([screenOf(ui), ui.store.settings.value.lessonOffered]).toEqual(['menu', true]);
	});

	it('is made again by Help, but not in a round', async () => {
		const ui = await openInterface();
		expect(await ui.press('?')).toContain('Enter lesson');
		expect(await ui.press('\r')).toContain('Type PLAY');
		expect(await ui.press('?')).toContain('A wrong guess costs nothing');
		expect(ui.screen).not.toContain('Enter lesson');
	});
});

it('teaches a word, a diagonal and a refusal, and then gives a minute and a review', async () => {
	const ui = await firstLaunch('\r');
	expect(await ui.wait(500)).toContain('┃  P  ┃━━┃  L  ┃━━┃  A  ┃━━┃  Y  ┃');
	expect(await ui.press('play\r')).toMatch(/╱.*type PLOT.*PLAY scored 1 point/s);
	expect(await ui.press('plot\r')).toContain('type CARD');
	expect(await ui.press('card\r')).toContain('CARD was refused, since D does');
	expect(await ui.wait(500)).toContain('Enter start');
	expect(await ui.press('\r')).toContain('1:00');
	await ui.press('credits\r');
	expect(await ui.wait(59)).toContain('0:01');
	expect(await ui.wait(1)).toContain('You found 3 words');
	await ui.press('late\r');
	expect(screenOf(ui)).toBe('lesson-end');
	await ui.wait(2);
	for (let presses = 0; presses < 2 && screenOf(ui) !== 'review'; presses++) await ui.press('\r');
	expect(ui.screen).toContain('7 points of');
	expect(await ui.press('n', 'c', esc)).toContain('Help has this lesson again');
	await ui.press('\r');
	expect([screenOf(ui), await keptIn(ui.store), exitMessage(ui.state())]).toEqual(['menu', [], []]);
});

it.each([0, 1, 2, 3, 4, 5])('is skipped by Esc after %i steps, and leaves nothing', async count => {
	const ui = await firstLaunch(...STEPS.slice(0, count), esc);
	await ui.wait(100);
	expect([screenOf(ui), await keptIn(ui.store), ui.environment.timers.size]).toEqual(['menu', [], 0]);
});

it('welcomes any word at any step, and keeps them all', async () => {
	const ui = await firstLaunch('\r');
	expect(await ui.press('zzz\r')).toMatch(/Type PLAY.*no Z on the board/s);
	expect(await ui.press('tie\r')).toContain('type PLOT');
	expect(await ui.press('lay\r')).toMatch(/type PLOT.*LAY scored/s);
	expect(await ui.press('rate\r')).toContain('type CARD');
	expect(await ui.press('late\r')).toMatch(/type CARD.*LATE scored/s);
	expect(await ui.press('pay\r', 'time\r')).toContain('1:00');
	expect(wordsOf(ui)).toEqual(['tie', 'lay', 'rate', 'late', 'time']);
});

it('does not ask for a word that has been found', async () => {
	expect((await firstLaunch('\r', 'plot\r')).screen).toContain('type CARD');
});

it('keeps a half-typed word, and the clock still, through its help and a small window', async () => {
	const ui = await firstLaunch('\r', 'pl', '?', esc);
	await ui.resize({columns: 20, rows: 5});
	expect(await ui.resize({columns: 80, rows: 24})).toContain('Enter resume');
	await ui.press('\r');
	await ui.wait(100);
	expect(await ui.press('ay\r')).toMatch(/type PLOT.*PLAY scored/s);
});

it.each([
	[80, 24],
	[80, 22],
	[40, 14],
	[40, 20],
	[52, 20],
])('shows the rule, and takes the mouse where the tiles are, at %ix%i', async (columns, rows) => {
	const ui = await openInterface(undefined, {store: unoffered(), columns, rows});
	const lines = (await ui.press('\r')).split('\n');
	expect(ui.screen).toContain('A word is a chain');
	const y = lines.findIndex(line => / P .* L .* A .* Y /.test(line));
	const [first, ...rest] = [...'PLAY'].map(letter => lines[y].indexOf(` ${letter} `) + 1);
	await ui.press(mouse('press', first, y), ...rest.map(x => mouse('drag', x, y)), mouse('release', rest.at(-1), y));
	expect(wordsOf(ui)).toEqual(['play']);
});

it("is in the player's language", async () => {
	const ui = await openInterface(undefined, {store: unoffered(undefined, {language: 'ru'})});
	await ui.press('\r');
	for (const {word} of ui.state().lesson.steps) await ui.press(`${word}\r`);
	expect([wordsOf(ui).join(' '), ui.screen]).toEqual([
		expect.stringMatching(/^[а-я]+ [а-я]+$/),
		expect.stringContaining('Enter start'),
	]);
});
