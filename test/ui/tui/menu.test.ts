import {expect, it} from 'vitest';
import {menuGroups, submenuGroups} from '../../../source/ui/tui/menu/menu-entries.ts';
import {exitMessage} from '../../../source/ui/tui/state.ts';
import {memoryStore} from '../../support/environment.ts';
import {people} from '../../support/game.ts';
import {openInterface, request} from '../../support/interface.tsx';
import {KEYS} from '../../support/keys.ts';

const {down, escape: esc, left, right} = KEYS;

const savedGame = async ({store}) => (await store.saves.list())[0].save.game;

it('starts a game from its set-up screen, and remembers the set-up', async () => {
	const ui = await openInterface();
	await ui.choose('Freeplay');
	expect(await ui.press(right, down, left, down, right, '\r')).toMatch(/Freeplay.*words of 4 or more.*2:00/s);
	expect(ui.screen.match(/╭─{3}╮/g)).toHaveLength(25);
	await ui.press('q\r', esc);
	expect(await (await openInterface(undefined, ui)).press('\r')).toMatch(/Freeplay.*2:00.*5×5/s);
});

it('offers the dice and the density', async () => {
	const ui = await openInterface();
	await ui.press('\r', right, down, down, down, right, down, left, '\r');
	expect((await savedGame(ui)).setup.rules).toMatchObject({clock: {kind: 'none'}, tiles: 'modern', density: 'high'});
});

it('sets up a match, and refuses two equal names', async () => {
	const ui = await openInterface();
	await ui.choose('Match');
	expect(await ui.press(KEYS.ctrl('u'), 'Jill', down, down, right, 'jill\r')).toContain('same name');
	expect(await ui.press(KEYS.ctrl('u'), '李\r')).toMatch(/Pass the keyboard to.*Jill/s);
	expect((await savedGame(ui)).setup.players).toMatchObject([{name: 'Jill'}, {level: 'medium'}, {name: '李'}]);
});

it("takes a name typed on an empty seat or an opponent's", async () => {
	const ui = await openInterface();
	await ui.choose('Match');
	expect(await ui.press(down, 'Alice', down, 'Bill')).toMatch(/Player 2 +person: Alice.*Player 3 +person: Bill/s);
});

it('keeps the theme and the initials', async () => {
	const ui = await openInterface();
	await ui.choose('Settings');
	await ui.press(left, down, down, 'j.k');
	expect(ui.store.settings.value).toMatchObject({theme: 'contrast', initials: 'JK'});
});

it('continues a game paused, and discards one only after asking', async () => {
	const ui = await openInterface(request('classic', 'CATS'));
	await ui.press('cat\r');
	await ui.wait(30);
	expect(await ui.press(esc, KEYS.up, '\r')).toMatch(/› Continue +Classic, 1 word, 2:30 left/);
	expect(await ui.press('\r')).toMatch(/Paused.*1 point · 1 word · 2:30 left/s);
	await ui.press(KEYS.up, '\r');
	await ui.choose('Saved games');
	expect(await ui.press('x', 'n')).toContain('Classic, 1 word');
	expect(await ui.press('x', 'y')).not.toContain('Continue');
});

it('offers a normal game to practise with, then builds on its misses', async () => {
	const ui = await openInterface();
	expect(await ui.choose('Practice')).toMatch(/no missed words.*Play a normal game/s);
	await ui.choose('Back');
	expect(ui.screen).toContain('› Practice');
	expect(await ui.press('\r', '\r')).toMatch(/Classic.*Enter start/s);
	await ui.press('\r', 'q\r', esc);
	expect(await ui.choose('Practice')).toMatch(/behind the blanks.*10 words are due/s);
	expect(await ui.press('\r')).toMatch(/Practice.*0 of \d targets.*___/s);
	const [target] = (await savedGame(ui)).setup.kind.targets;
	expect(await ui.press(`${target}\r`)).toContain('★ target');
	expect(await ui.press('q\r', esc, '\r')).toMatch(
		new RegExp(`1 of \\d targets caught.*\\[Targets].*✓ ${target.toUpperCase()}`, 's'),
	);
});

it("spends the day's attempt only after its terms, and tells a replay from it", async () => {
	const ui = await openInterface();
	expect(await ui.choose('Daily')).toMatch(/2027-01-01.*Only your first attempt counts.*4×4 · 3:00/s);
	await ui.press(esc);
	expect(ui.store.daily.value).toEqual({});
	expect(await ui.press('\r', '\r')).toMatch(/Daily 2027-01-01(?! \(replay)/);
	expect(await ui.press('q\r', 'r')).toContain('[Best missed]');
	await ui.press(esc, esc);
	expect(await ui.choose('Daily')).toMatch(/A replay, outside your streak.*Your first attempt: 0 points/s);
	expect(await ui.press('\r')).toContain('Daily 2027-01-01 (replay)');
	expect(await ui.press('q\r')).toContain('n play Classic');
	await ui.press(esc);
	expect(await ui.openRecords('History')).toMatch(/Daily replay +0 points.*Daily +0 points/s);
});

it('starts the daily that its terms name, though midnight has passed', async () => {
	const ui = await openInterface();
	await ui.choose('Daily');
	await ui.press('\r', 'q\r', esc);
	ui.environment.date = '2027-01-02';
	expect(await ui.choose('Daily')).toMatch(/2027-01-02.*Only your first attempt counts.*Streak: 1 day/s);
	ui.environment.date = '2027-01-03';
	expect(await ui.press('\r')).toContain('Daily 2027-01-02 (late)');
	expect(Object.keys(ui.store.daily.value)).toEqual(['2027-01-01', '2027-01-02']);
});

it('prints on leaving what was shared, though other games came after it', async () => {
	const ui = await openInterface();
	await ui.choose('Daily');
	await ui.press('\r', 'q\r', 's');
	const {copied} = ui.terminal;
	const times = () => exitMessage(ui.state()).join('\n').split(copied).length - 1;
	expect(times()).toBe(1);
	await ui.press(esc, 's', esc, 'n', 'q\r');
	expect([ui.state().play.view.kind.name, times()]).toEqual(['casual', 1]);
});

it('shares the daily result, and shows the streak', async () => {
	const ui = await openInterface();
	await ui.choose('Daily');
	await ui.press('\r', 'q\r', 's');
	expect(ui.terminal.copied).toMatch(/^Boggle daily 2027-01-01\n.*Streak: 1 day$/s);
	expect(await ui.press(esc, esc)).toMatch(/Daily +Today: ✓ 0 points · 1 day running/);
	expect(await ui.openRecords('Stats')).toMatch(/Daily 4×4 +1/);
});

it('asks before leaving a match, which it keeps', async () => {
	const ui = await openInterface(request('match', 'CATS', {seats: people('Ann', 'Bob')}));
	expect(await ui.press(esc)).toContain('Leave the match?');
	expect(await ui.press('\r')).toContain('Pass the keyboard');
	expect(await ui.press(esc, 'y')).toMatch(/Continue +Match of 2, round 1/);
});

it.each([
	[80, 24],
	[200, 55],
	[40, 30],
])('shows every entry at %i by %i, and opens the one that is clicked', async (columns, rows) => {
	const ui = await openInterface(undefined, {columns, rows});
	expect(ui.screen).toMatch(/Daily.*Puzzle.*Classic.*Freeplay.*With friends.*Records.*Quit/s);
	const click = label => {
		const lines = ui.screen.split('\n');
		const y = lines.findIndex(line => line.includes(label));
		return ui.press(KEYS.mouse('press', lines[y].indexOf(label), y));
	};
	const menu = ui.screen;
	expect(await ui.press(KEYS.mouse('press', 0, 0))).toBe(menu);
	expect(await click('Settings')).toContain('Motion');
	await ui.press(esc);
	await click('More');
	expect(await click('Rush')).toMatch(/─ Rush ─/);
});

it('has twelve entries at most, each with its whole blurb at 80 by 24', async () => {
	const ui = await openInterface();
	await ui.choose('Rush');
	await ui.press('\r', esc, KEYS.up, '\r');
	const entries = menuGroups(ui.state().screens[0], ui.state()).flat();
	expect(entries).toHaveLength(12);
	for (const {about} of entries) expect(ui.screen).toContain(about);
	for (const of of ['friends', 'more']) {
		await ui.choose(of === 'more' ? 'More' : 'With friends');
		for (const {about} of submenuGroups(ui.state().screens[1], ui.state()).flat()) expect(ui.screen).toContain(about);
		await ui.press(esc);
	}
});

it('starts the usual game with two keys, though its home is a submenu', async () => {
	const ui = await openInterface();
	await ui.choose('Rush');
	await ui.press('\r', 'q\r', esc);
	const next = await openInterface(undefined, ui);
	await next.press('\r', '\r');
	expect(next.state().play.view.rules.name).toBe('rush');
});

it('says when a small window hides entries', async () => {
	const ui = await openInterface();
	await ui.choose('Rush');
	await ui.press('\r', esc, KEYS.up, '\r');
	expect(await ui.resize({columns: 40, rows: 14})).toContain('↓ more');
	expect(await ui.press(KEYS.end)).toMatch(/^(?!.*↓ more).*↑ more.*› Quit/s);
});

it("offers Rush's clocks, each with its own time", async () => {
	const ui = await openInterface();
	await ui.choose('Rush');
	expect(await ui.press(right, right, right)).toMatch(/‹ freeze ›.*0:45/s);
	expect(await ui.press(right, '\r')).toContain('3 strikes left');
});

it('keeps every blurb beside its entry, however long the news of a game is', async () => {
	const store = memoryStore();
	store.puzzles.value = {'2027-01-01': {game: 'a', score: 14, hinted: true}};
	const ui = await openInterface(undefined, {store});
	expect(ui.screen).toMatch(/Puzzle +Today: ✓ solved in 0:14, with hints · 1 day running\./);
});
