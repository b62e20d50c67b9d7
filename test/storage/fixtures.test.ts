// The fixtures are what released versions wrote. Add to them, and never edit one.

import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, it} from 'vitest';
import {seatAtKeyboard} from '../../source/core/game/progress.ts';
import {newGame} from '../../source/core/game/reducer.ts';
import {rulesFor} from '../../source/core/game/rules.ts';
import {turnOf} from '../../source/core/game/state.ts';
import {viewFor} from '../../source/core/game/view.ts';
import {range} from '../../source/core/numbers.ts';
import {entriesOf, tableKeyFor} from '../../source/core/records/top-ten.ts';
import {ENGLISH} from '../../source/core/words/language.ts';
import {casualSetup} from '../../source/host/setups.ts';
import {fingerprintOf, hostKeys} from '../../source/net/ssh/listener.ts';
import {roomIdOf} from '../../source/protocol/invite.ts';
import {decode, versionOf} from '../../source/storage/files/format.ts';
import {DAILY, HISTORY, PRACTICE, SCORES, SETTINGS} from '../../source/storage/formats/records.ts';
import {SAVE} from '../../source/storage/formats/save.ts';
import {keptHostKey} from '../../source/storage/host-key.ts';
import {readServerOwner} from '../../source/storage/server-owner.ts';
import {openServerSaves} from '../../source/storage/server-saves.ts';
import {ENGLISH_CATALOGUE as say} from '../../source/ui/messages/catalogue.ts';
import {describeSave} from '../../source/ui/text/game.ts';
import {tableTitle} from '../../source/ui/text/top-ten.ts';
import {fixtureFolder, homeFrom, quietStore, savesIn} from '../support/homes.ts';
import {json, run} from '../support/program.ts';
import {board, builtIn} from '../support/words.ts';

/** A file's data as it is to be read. Rules that name no language are in English. */
const dataIn = path =>
	JSON.parse(readFileSync(path, 'utf8'), (key, value) => (key === 'rules' ? {language: ENGLISH, ...value} : value))
		.data;

it.each(
	Object.entries({scores: SCORES, history: HISTORY, daily: DAILY, practice: PRACTICE, settings: SETTINGS, saves: SAVE}),
)('has a fixture for every version of %s', (name, format) => {
	for (const index of range(versionOf(format))) {
		expect(readdirSync(fixtureFolder(index + 1))).toContain(name === 'saves' ? name : `${name}.json`);
	}
});

describe('data of version 1', () => {
	const onDisk = name => JSON.parse(readFileSync(join(fixtureFolder(1), `${name}.json`), 'utf8')).data;

	it('opens whole', async () => {
		const store = quietStore(homeFrom(1));
		for (const name of ['history', 'daily', 'settings']) {
			expect(await store[name].read()).toMatchObject(onDisk(name));
		}
		const practice = onDisk('practice');
		expect(await store.practice.read()).toEqual({
			...practice,
			words: practice.words.map(({word, misses}) => ({word, misses})),
		});
		const tables = await store.scores.read();
		expect(tables.map(({key, entries}) => ({table: tableTitle(say, key), entries}))).toEqual(onDisk('scores'));
		const saves = await store.saves.list();
		expect(saves).toHaveLength(6);
		for (const {save} of saves) {
			const {id, day, setup, rounds, phase, hints} = onDisk(`saves/${save.id}`).game;
			const {players, seed, boards, dictionary, rules} = setup;
			const {player, elapsed, hint} = phase.turn;
			expect(save.game).toMatchObject({id, day, setup: {players, seed, boards, dictionary, boardKnown: setup.chosen}});
			expect(save.game.rounds).toMatchObject(
				rounds.map(({board, found}) => ({board, turns: found.map(found => ({found}))})),
			);
			expect(turnOf(save.game, seatAtKeyboard(save.game))).toMatchObject({status: 'paused', elapsed, hint});
			expect([seatAtKeyboard(save.game), save.game.hints[player]]).toEqual([player, hints]);
			const expected = rulesFor(rules.name, rules);
			expect(save.game.setup.rules).toEqual({...expected, turns: setup.rotate ? 'rotating' : 'in-order'});
		}
	});

	it('keeps its place in every phase', async () => {
		const saves = await quietStore(homeFrom('1-phases')).saves.list();
		const views = saves.map(({save: {id, game}, openAt}) => [
			id,
			{openAt, ...viewFor(game, seatAtKeyboard(game), 0, builtIn)},
		]);
		expect(Object.fromEntries(views)).toMatchObject({
			handover: {
				phase: 'handover',
				round: 2,
				seat: 2,
				players: [{status: 'playing'}, {status: 'done', wordCount: 1}, {}, {}],
			},
			reveal: {phase: 'reveal', round: 1},
			buzzed: {phase: 'buzzed', words: [{word: 'cat'}], openAt: undefined},
			finished: {phase: 'finished', summary: {score: 2}},
		});
	});

	it('has the games that it decided but never recorded, recorded once', () => {
		const home = homeFrom('1-phases');
		expect([json(['stats'], {home}).games, json(['stats'], {home}).games]).toEqual([2, 2]);
		expect(savesIn(home).sort()).toEqual(['buzzed.json', 'handover.json', 'reveal.json']);
	});

	it('shows in the reports', () => {
		const home = homeFrom(1);
		expect(json(['scores'], {home})[0]).toEqual({
			table: 'Freeplay custom',
			entries: [{initials: 'JRM', score: 44, date: '2026-12-25', bestWord: 'jaw'}],
		});
		expect(json(['stats'], {home})).toMatchObject({
			games: 3,
			dailyStreak: {best: 1},
			opponents: [{level: 'easy', lost: 1}],
		});
	});

	it('has saved games of every kind that play on, into the old tables', () => {
		const home = homeFrom(1);
		const resume = input => run(['resume'], {home, input}).stdout;
		for (const title of ['Rush', 'Daily 2027-01-31 (replay)', 'Practice'])
			expect(resume('')).toContain(`Boggle: ${title}`);
		expect(resume('')).toContain('You: 9, JRM: 44');
		expect(resume('q\nq\n')).toMatch(/^李: 0 this round, 0 in all$/m);
		expect(json(['scores'], {home})[0]).toMatchObject({table: 'Freeplay custom', entries: [{score: 44}, {score: 9}]});
		expect(json(['stats'], {home}).games).toBe(7);
	});

	it.each([
		['Classic 4x4, 3:00, 3+ letters', rulesFor('classic')],
		['Freeplay 5x5, no clock, 4+ letters', rulesFor('freeplay', {size: 5})],
		['Rush 4x4, 0:30, 3+ letters, modern dice, high density', rulesFor('rush', {tiles: 'modern', density: 'high'})],
		[
			'Classic 6x6, 1440:00, 16+ letters, low density',
			rulesFor('classic', {size: 6, seconds: 86_400, minLength: 16, density: 'low'}),
		],
		['Our holiday', undefined],
		['Classic 7x7, 3:00, 3+ letters', undefined],
	])('keys the table "%s" as a new game would, and keeps its title', (table, rules) => {
		const [{key}] = decode(SCORES, {version: 1, data: [{table, entries: []}]}).value;
		const setup = rules && casualSetup({rules}, 'seed');
		expect(key).toEqual(
			rules ? tableKeyFor(newGame('id', '2027-01-01', setup, board('CATS'))) : {kind: 'titled', title: table},
		);
		expect(tableTitle(say, key)).toBe(table);
	});
});

describe('data of version 2', () => {
	it('opens whole', async () => {
		const home = homeFrom(2);
		const store = quietStore(home);
		const onDisk = name => dataIn(join(home, `${name}.json`));
		for (const name of ['scores', 'history', 'practice']) expect(await store[name].read()).toEqual(onDisk(name));
		expect(await store.settings.read()).toEqual({
			...onDisk('settings'),
			lessonOffered: true,
			family: false,
			interface: null,
			interfaceOffered: false,
		});
		const saves = (await store.saves.list()).map(({save}) => save);
		expect(saves).toEqual(saves.map(({id}) => onDisk(`saves/${id}`).save));
		expect(saves.map(each => describeSave(say, each))).toEqual(['Classic, 1 word, 3:00 left', 'Room of 2, round 1']);
	});
});

it('goes on with a table of version 2, whose lists were half entered', () => {
	const home = homeFrom('2-table');
	expect(run(['resume'], {home, input: 'q\ncat\nq\n'}).stdout).toMatch(
		/STAC: 1 point, allowed by the table.*Ann: 1 this round.*Bob: 1 this round/s,
	);
	expect(json(['stats'], {home}).players).toMatchObject([
		{name: 'Ann', wins: 1},
		{name: 'Bob', wins: 0},
	]);
});

it('opens a solved puzzle, a saved one and a kept round', async () => {
	const home = homeFrom('2-puzzle');
	expect(Object.keys(await quietStore(home).puzzles.read())).toEqual(['2026-12-25']);
	expect(json(['history'], {home})).toMatchObject([{mode: 'classic'}, {puzzle: {found: 45, total: 45}}]);
	expect(run(['history', '1'], {home}).stdout).toContain('Found: WAY');
	expect(run(['resume'], {home, input: '/giveup\n'}).stdout).toMatch(/Puzzle 2026-12-01 \(late\).*1 hint/s);
});

it('opens the saved puzzle and the solved one of version 3, with their answers', async () => {
	const home = homeFrom(3);
	const store = quietStore(home);
	const onDisk = name => dataIn(join(home, `${name}.json`));
	const [[record], [{save}]] = [await store.history.read(), await store.saves.list()];
	expect([[record], save]).toEqual([onDisk('history'), onDisk(`saves/${save.id}`).save]);
	expect([record.answers, save.game.answers]).toEqual([['cats'], expect.arrayContaining(['gazette'])]);
});

it("opens a server's room of version 2, with its puzzle's answers", async () => {
	const folder = join(homeFrom('2-server'), 'server');
	const saves = openServerSaves(folder, notice => expect.unreachable(JSON.stringify(notice)));
	const [{id}] = await saves.list();
	const save = await saves.read(id);
	expect(save).toEqual(dataIn(join(folder, `${id}.json`)));
	expect(save.game.answers).toEqual(['cats']);
});

it("opens a server's owner of version 1", async () => {
	const path = join(homeFrom('1-server-owner'), 'server-owner.json');
	expect(await readServerOwner(path)).toEqual(dataIn(path));
});

it('opens the challenges of version 1', async () => {
	const home = homeFrom('1-challenges');
	const log = await quietStore(home).challenges.read();
	expect(log).toEqual(dataIn(join(home, 'challenges.json')));
	expect(log.friends).toEqual([{name: 'BOB', won: 1, lost: 0, drawn: 0}]);
});

it('gives a seat back from the tickets of version 1, to its own name and room only', async () => {
	const {tickets} = quietStore(homeFrom('1-rooms'));
	const token = 'fresh-token-0000000';
	const take = (room, name) => tickets.take({room, name, token}, false);
	expect([await take('DJ984J', 'Cy'), await take('000000', 'Bob'), await take('DJ984J', 'Bob')]).toEqual([
		token,
		token,
		'7030be150c580333b315dcf1663ca4f3',
	]);
});

it("opens a player's own words of version 1", () => {
	expect(run(['words', 'list'], {home: homeFrom('1-words')}).stdout).toContain('zat\n');
});

// The key was made for this test, and guards nothing.
it("opens a server's room and the host key of version 1", async () => {
	const home = homeFrom('1-server');
	const notify = notice => expect.unreachable(JSON.stringify(notice));
	const onDisk = dataIn(join(home, 'server', 'C7MVNN9V.json'));
	expect(await openServerSaves(join(home, 'server'), notify).read(roomIdOf('XP60ZTDB9J91'))).toEqual(onDisk);
	expect(fingerprintOf(await keptHostKey(home, hostKeys, notify))).toBe(
		'SHA256:a78Z1zXEp5X6rPnlnPZXZN1RiGe5oLA4IFPfygmm+Wc',
	);
});

it("knows a top ten of version 2 by its language's id, and goes on with it", async () => {
	const tables = await quietStore(homeFrom('2-languages')).scores.read();
	expect(tables.map(({key}) => [key.language.id, tableTitle(say, key)])).toEqual([
		['es', 'Spanish Classic custom'],
		['pl', 'Polish Classic custom'],
	]);
	expect((await quietStore(homeFrom(3)).scores.read()).slice(0, 2)).toEqual(tables);
	const renamed = {kind: 'custom', name: 'classic', language: {id: 'es', name: 'Español'}};
	expect(entriesOf(tables, renamed)).toMatchObject([{initials: 'ANA', score: 7}]);
});

it("gives a room's game from a history of version 2 its variant's id", () => {
	const [game] = dataIn(join(fixtureFolder(2), 'history.json'));
	expect(decode(HISTORY, {version: 2, data: [{...game, variant: 'in a room'}]}).value).toEqual([
		{...game, variant: 'room'},
	]);
});

it('opens a match of version 3 on a list, with its results and pars, and a drill that was left with a hint', async () => {
	const home = homeFrom('3-class');
	const store = quietStore(home);
	const [[record], [{save}]] = [await store.history.read(), await store.saves.list()];
	expect([[record], save]).toEqual([
		dataIn(join(home, 'history.json')),
		dataIn(join(home, 'saves', `${save.id}.json`)).save,
	]);
	expect(record).toMatchObject({
		list: ['planet'],
		rated: [{score: 3}],
		results: [{players: [{name: 'Ann'}, {name: 'Bob'}]}],
	});
	expect(turnOf(save.game, 0).hinted).toHaveLength(1);
});
