import {expect, it} from 'vitest';
import {range} from '../../../source/core/numbers.ts';
import {memoryStore} from '../../support/environment.ts';
import {openInterface} from '../../support/interface.tsx';
import {KEYS} from '../../support/keys.ts';
import {simulatedHistory} from '../../support/learners.ts';

const {down, escape: esc, left, right} = KEYS;
const SMALL = {columns: 40, rows: 14};

function storeWith(...changes) {
	const store = memoryStore();
	const [game] = simulatedHistory('-ed', 'a', {games: 1});
	store.history.value.push(...changes.map((change, id) => ({...game, mode: 'classic', id: `${id}`, ...change})));
	return store;
}

it('goes round its tabs with Tab, and leaves from any with one Esc', async () => {
	const ui = await openInterface(undefined, SMALL);
	expect(await ui.openRecords()).toContain('[Top ten] Stats History Calendar');
	for (const tab of ['Stats', 'History', 'Calendar', 'Top ten']) expect(await ui.press('\t')).toContain(`[${tab}]`);
	expect(await ui.press('\x1b[Z')).toContain('[Calendar]');
	await ui.press(esc);
	expect(ui.state().screens).toMatchObject([{name: 'menu'}]);
});

it("names a game's language in History, and keeps to the one that Stats is narrowed to", async () => {
	const ui = await openInterface(undefined, {store: storeWith({}, {language: 'fr', hinted: true})});
	expect(await ui.openRecords('History')).toContain('Classic 4×4 · French');
	expect(await ui.press(down)).not.toMatch(/French|English/);
	await ui.store.progressIn('fr').practice.update(data => ({...data, words: [{word: 'ete', misses: 1}]}));
	expect(await ui.press('\x1b[Z', '/', '/')).toMatch(/Scores in French.*none without hints/s);
	expect(await ui.press('w')).toMatch(/Practice words in French.*ÉTÉ/s);
	await ui.press('x', 'y');
	expect((await ui.store.progressIn('fr').practice.read()).words.map(({word}) => word)).not.toContain('ete');
});

it("names the daily's top ten by its rules", async () => {
	const ui = await openInterface(undefined, {store: memoryStore()});
	const key = {
		kind: 'standard',
		name: 'classic',
		size: 4,
		seconds: 180,
		minLength: 3,
		tiles: 'classic',
		density: 'medium',
	};
	ui.store.scores.value = [key, {kind: 'custom', name: 'rush'}].map(key => ({key, entries: []}));
	expect(await ui.openRecords()).toMatch(/Classic 4×4, 3:00, plenty of words.*1 of 2.*The Daily counts here/s);
	expect(await ui.press(right)).toMatch(/Rush, unranked.*2 of 2/s);
});

it('keeps sizes and hinted games apart in Stats, and gives a puzzle its time', async () => {
	const puzzle = {found: 3, total: 3, seconds: 61, hints: 0, wrong: 0};
	const store = storeWith(
		{score: 10},
		{score: 30, size: 5},
		{score: 50, hinted: true},
		{mode: 'puzzle', puzzle, byLength: []},
	);
	const ui = await openInterface(undefined, {store});
	expect(await ui.openRecords('Stats')).toMatch(
		/Classic 4×4 +1 +10 .*Classic 4×4\* +1 +50 .*Classic 5×5 +1 +30 .*Puzzle 4×4 +1 +1:01 .*\* with hints/s,
	);
	expect(await ui.press('f', 'f')).toContain('Common words in Classic 5×5');
	expect(await ui.press('\t', down)).toMatch(/› .*\* 50 points.*Classic 4×4 · \* with hints/s);
});

it('says in a small window which page of Stats is shown, and which of its rows', async () => {
	const store = storeWith(
		...['classic', 'freeplay', 'rush'].flatMap(mode => range(4).map(more => ({mode, size: 3 + more}))),
	);
	const ui = await openInterface(undefined, {store, ...SMALL});
	expect(await ui.openRecords('Stats')).toMatch(/1 to 9 of 12.*‹ 1 of 5 ›/s);
	expect(await ui.press(KEYS.end)).toContain('Rush 6×6');
	expect(await ui.press(left, left)).toMatch(/12 games played.*‹ 4 of 5 ›/s);
});

it("shows the streaks in a small calendar, and offers a day's two games as they stand", async () => {
	const store = memoryStore();
	store.daily.value = {
		'2027-01-01': {game: 'a', score: 9, hinted: true},
		'2026-12-31': {game: 'b', score: 4, late: true},
	};
	store.puzzles.value = {'2027-01-01': {game: 'c', score: null, givenUp: true}};
	const ui = await openInterface(undefined, {store, ...SMALL});
	expect(await ui.openRecords('Calendar')).toMatch(
		/1\*×.*Daily: 9 points, with hints.*Puzzle: given up.*Streaks ● 1 \(best 1\) ◆ 0 \(best 0\)/s,
	);
	expect(await ui.press(left, '\r')).toMatch(/31○·.*› Daily: 4 points, late/s);
	expect(await ui.press(esc)).toContain('○ Daily');
	await ui.press('\r', down, '\r');
	expect(ui.state().play.view.kind).toMatchObject({date: '2026-12-31', late: true});
});
