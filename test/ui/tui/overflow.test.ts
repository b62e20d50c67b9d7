// Walks through every kind of screen. Each must fit any window, and at 80×24 read as it was recorded.
// The walk is made again in a pseudo-locale that is a third longer, where no text may be left in English.
// Each kind of screen must also fit the smallest window and the usual one in every translation.

import {afterEach, beforeAll, beforeEach, describe, expect, it} from 'vitest';
import {range} from '../../../source/core/numbers.ts';
import {seededRandom} from '../../../source/core/random.ts';
import {bestFirst, solve} from '../../../source/core/solver/solve.ts';
import {newRoom} from '../../../source/host/room/record.ts';
import {ENGLISH_CATALOGUE} from '../../../source/ui/messages/catalogue.ts';
import {SCREEN_KINDS} from '../../../source/ui/tui/screens.ts';
import {neededWindow} from '../../../source/ui/tui/widgets/layout.ts';
import {restartCounters} from '../../support/counters.ts';
import {memoryStore} from '../../support/environment.ts';
import {people, wordsIn} from '../../support/game.ts';
import {hosting, presenting} from '../../support/hosting.ts';
import {openInterface, request, viewer} from '../../support/interface.tsx';
import {keyFaultsOf} from '../../support/key-table.ts';
import {KEYS} from '../../support/keys.ts';
import {simulatedHistory} from '../../support/learners.ts';
import {overflowsOf, textOf} from '../../support/overflow.tsx';
import {PSEUDO_CATALOGUE, pseudoLabel, strayWords} from '../../support/pseudo-locale.ts';
import {expectAsRecorded} from '../../support/recordings.ts';
import {DOOR, INVITES, memoryNetwork, planFor, roomOf, SSH, visitor} from '../../support/rooms.ts';
import {TRANSLATIONS} from '../../support/translations.ts';
import {board, builtIn, RICH, RICH_6} from '../../support/words.ts';

const {ctrl, down, escape: esc, left, paste, right, up} = KEYS;

const CORNERS = [
	[40, 14],
	[80, 24],
	[200, 55],
	[40, 24],
	[200, 14],
];
/** Each state is also tried in this many other windows. After a change to the layout, ask for 40. */
const RANDOM_WINDOWS = Number(process.env.RANDOM_WINDOWS ?? 2);

const random = seededRandom('windows', 'overflow');
const between = (least, most) => least + Math.floor(random() ** 2 * (most - least));
const seen = new Set();

/** A test's screens: the first two looks at each kind. */
const shown = [];
const LOOKS_RECORDED = 2;

beforeEach(() => void restartCounters());

afterEach(async ({task}) => {
	const screens = shown
		.splice(0)
		.map(({name, text}) => `=== ${name}\n${text.replace(/\d{3}-\d{3}-\d{3}/g, 'SEAT-CODE-0')}`);
	if (screens.length > 0) await expectAsRecorded(`screens/${task.name}`, screens.join('\n'));
});

/** What a screen shows as it is: names, commands and what the walk types. */
const DATA = [
	...'Ann Bob Cy Di Ed Flo Gil Hal Marlow English nonsense grape'.split(' '),
	'boggle join ssh http https wss://a-rather-long-name.boggle.example',
	'/home/ann/sheets.html',
	...['x', 'w', 'k'].map(letter => letter.repeat(99)),
];

/** The meanings that a view brings with it, which are data too. */
const meaningsIn = view =>
	[view?.hint?.clue, view?.highlights?.at(-1)?.definition].flatMap(meaning => Object.values(meaning ?? {})).join();

/** The looks that have been laid out in every language: the first at each kind of screen, in each kind of game. */
const translated = new Set();
const kindOfLook = ({screens, play, room}) => {
	const {name, ruleSet, of, shown} = screens.at(-1);
	return [name, ruleSet, of, shown, play?.view.type, play?.view.kind.name, Boolean(room)].join();
};

function overflowsInTranslation(state, needed) {
	translated.add(kindOfLook(state));
	return Object.entries(TRANSLATIONS).flatMap(([tag, say]) =>
		[
			[40, 14],
			[80, 24],
		].flatMap(([columns, rows]) =>
			overflowsOf({...state, say}, {columns: Math.max(columns, needed.columns), rows: Math.max(rows, needed.rows)}).map(
				fault => `${tag}: ${fault}`,
			),
		),
	);
}

function watcher() {
	const faults = [];
	function look(ui) {
		const state = ui.state();
		const needed = neededWindow(state.play?.view.shape);
		const {name} = state.screens.at(-1);
		seen.add(name);
		const isEnglish = state.say === ENGLISH_CATALOGUE;
		if (isEnglish && shown.filter(look => look.name === name).length < LOOKS_RECORDED)
			shown.push({name, text: ui.screen});
		if (isEnglish) faults.push(...keyFaultsOf(state));
		if (isEnglish && !translated.has(kindOfLook(state))) faults.push(...overflowsInTranslation(state, needed));
		const texts = isEnglish ? [] : CORNERS.map(([columns, rows]) => textOf(state, {columns, rows}));
		faults.push(
			...new Set(
				strayWords(texts.join('\n'), [...DATA, meaningsIn(state.play?.view)]).map(
					word => `${name} has "${word}", which is not from the catalogue`,
				),
			),
		);
		for (const [columns, rows] of [...CORNERS, ...range(RANDOM_WINDOWS).map(() => [between(40, 200), between(14, 60)])])
			faults.push(
				...overflowsOf(state, {columns: Math.max(columns, needed.columns), rows: Math.max(rows, needed.rows)}),
			);
	}
	/** Looks after each step, which is keys, an entry to choose or a tab of Records. */
	async function walk(ui, ...steps) {
		for (const step of steps) {
			await (step.entry ? ui.choose(step.entry) : step.tab ? ui.openRecords(step.tab) : ui.press(step));
			look(ui);
		}
	}
	return {faults, look, walk};
}

const longestOn = (text, count) =>
	wordsIn(solve(board(text), builtIn.lexicon, {minLength: 4, scoring: 'length'}).sort(bestFirst))
		.slice(0, count)
		.join(' ');

const LONG_NAMES = ['W'.repeat(24), '李'.repeat(24), 'Cy', 'Di', 'Ed', 'Flo', 'Gil', 'Hal'];

it('finds an overflow where there is one', async () => {
	const ui = await openInterface(request('match', RICH, {seats: people('Ann', 'Bob')}));
	expect(overflowsOf(ui.state(), {columns: 3, rows: 1})).not.toEqual([]);
});

describe.each([
	['English', ENGLISH_CATALOGUE, text => text],
	['a pseudo-locale', PSEUDO_CATALOGUE, pseudoLabel],
])('in %s', (_, say, label) => {
	beforeAll(() => {
		const usual = {...viewer};
		Object.assign(viewer, {say, label});
		seen.clear();
		return () => Object.assign(viewer, usual);
	});

	it('fits the menu and the screens behind it', async () => {
		const {faults, look, walk} = watcher();
		const ui = await openInterface();
		look(ui);
		for (const entry of ['More', 'Practice', 'Records', 'Help', 'Freeplay']) await walk(ui, {entry}, esc);
		await walk(ui, {entry: 'Match'}, LONG_NAMES[1], down + LONG_NAMES[1], '\r', esc);
		await walk(ui, {entry: 'Challenge'}, `${'B'.repeat(300)}\r`, esc);
		await walk(ui, {entry: 'Join a room'}, 'nonsense\r', esc);
		await walk(ui, {entry: 'Settings'}, down, esc);
		await walk(ui, {entry: 'Daily'}, '\r', 'q\r', 's', esc, esc, {entry: 'Daily'}, esc);
		await walk(ui, {entry: 'Practice'}, '\r', '\t', 'q\r', 'zz\r', esc, '\r', 'a', esc, 'n', 'q\r', esc, esc);
		await walk(ui, {entry: 'Practice'}, '\r', esc, `${up}\r`, {entry: 'Saved games'}, 'x');
		expect(faults).toEqual([]);
	});

	it.each([
		['classic', RICH],
		['freeplay', RICH_6],
		['rush', 'TEA/RIN/SLP'],
	])('fits a round of %s on %s, and all that follows', async (name, text) => {
		const {faults, look, walk} = watcher();
		const store = memoryStore();
		store.settings.value = {...store.settings.value, motion: true};
		const ui = await openInterface(request(name, text), {store});
		look(ui);
		await walk(ui, `${longestOn(text, 60)} `, `${ctrl('t')}\t\t\t`, 'x'.repeat(70), '\r', '?', esc + esc, esc);
		await ui.wait(name === 'freeplay' ? 0 : 2000);
		await walk(
			ui,
			name === 'freeplay' ? 'q\r' : 'late\r',
			name === 'freeplay' ? '' : '\r',
			'abc\r',
			'\r',
			right,
			left + left,
			'c',
		);
		const friend = await openInterface();
		await walk(friend, `${paste(ui.terminal.copied)}\r`, '\r', 'q\r', 'v', 'c', 'www\r');
		await ui.press(esc, esc, esc);
		await walk(ui, `${paste(friend.terminal.copied)}\r`, KEYS.end, right, esc);
		await walk(ui, {tab: 'Top ten'}, esc, {tab: 'Stats'}, right);
		expect(faults).toEqual([]);
	});

	it.each(['strikes', 'budget'])('fits Rush with the clock %s', async clock => {
		const {faults, look, walk} = watcher();
		const ui = await openInterface(request('rush', RICH, {clock}));
		look(ui);
		await walk(ui, '\t\t\tntap ntal ', `ntar ${longestOn(RICH, 30)} `);
		expect([faults, ui.state().play.view.phase]).toEqual([[], 'buzzed']);
	});

	it.each([RICH, RICH_6])('fits a puzzle on %s, and the coach', async text => {
		const {faults, look, walk} = watcher();
		const store = memoryStore();
		store.history.value.push(...simulatedHistory('corners', 'a', {games: 12}));
		const ui = await openInterface(request('puzzle', text), {store});
		look(ui);
		await walk(
			ui,
			`${longestOn(text, 60)} \t\t\t`,
			esc,
			`${down}\r`,
			'y',
			'\r',
			`/${'e'.repeat(70)}\r`,
			esc,
			'?',
			esc,
			't',
		);
		await ui.press(esc, esc, esc);
		await walk(ui, {tab: 'History'}, `${down}\r`, left, esc, `${up}\r`);
		await ui.press(esc, esc);
		await walk(ui, {tab: 'Calendar'}, '\r', '\t\t', `f${right}`, right, right, right, 'w');
		expect(faults).toEqual([]);
	});

	it('fits the lesson', async () => {
		const {faults, look, walk} = watcher();
		const store = memoryStore();
		store.settings.value = {...store.settings.value, lessonOffered: false};
		const ui = await openInterface(undefined, {store});
		look(ui);
		await walk(ui, '\r', 'play\r', 'plot\r', 'card\r', '\r', '?', esc);
		ui.terminal.suspend();
		await walk(ui, '', '\r', 'q\r', '\r', esc);
		expect(faults).toEqual([]);
	});

	it('fits the maker and the solver', async () => {
		const {faults, look, walk} = watcher();
		const ui = await openInterface();
		await walk(ui, {entry: 'Solver'}, 'x'.repeat(90), '\r', ctrl('u') + RICH_6, '\r', esc, esc);
		await walk(
			ui,
			{entry: 'Make boards'},
			paste(`kkk\tnonsense grape\nx\tgrape grape\ngrape\tkkk kkk`),
			`${'x'.repeat(40)}\r`,
			'\r',
			up,
			KEYS.backspace,
			esc,
		);
		await walk(ui, `grape ${'w'.repeat(30)}\r`, '\r', '\r', left, '\r');
		await expect.poll(() => ui.state().screens.at(-1).name).toBe('made');
		await ui.settle();
		look(ui);
		await walk(ui, 'p', 'c', esc, '\r');
		expect(faults).toEqual([]);
	});

	it.each([2, 8])('fits a match of %i', async count => {
		const {faults, look, walk} = watcher();
		const ui = await openInterface(request('match', RICH, {seats: people(...LONG_NAMES.slice(0, count))}));
		look(ui);
		await walk(ui, esc, '\r', `\r${longestOn(RICH, 60)} \t\t\t`);
		await ui.press('q\r', ...range(count - 1).map(() => `\r${longestOn(RICH, 9)} q\r`));
		await walk(ui, 'v', KEYS.end, left, '\r', '\t', right);
		expect(faults).toEqual([]);
	});

	it.each([
		[8, RICH_6, {}],
		[2, RICH, {seconds: null}],
		[2, RICH_6, {ownDice: true}],
	])('fits a table of %i on %s with %j', async (count, text, choices) => {
		const {faults, look, walk} = watcher();
		const seats = LONG_NAMES.slice(0, count).map(name => ({name, minLength: 5}));
		const ui = await openInterface(
			request('table', choices.ownDice ? [] : [text, text], {seats, target: 300, ...choices}),
		);
		look(ui);
		await walk(ui, '\r', '?', esc + esc, esc);
		async function playRound(words) {
			await walk(ui, 'q', '\r');
			if (choices.ownDice) await walk(ui, `${'x'.repeat(90)}\r`, `${ctrl('u')}${text}\r`);
			await walk(ui, paste(`${'x'.repeat(72)} ${longestOn(text, words)}`), `${up}-`, '\t'.repeat(count), '\r');
		}
		await playRound(20);
		await walk(ui, 'n', '\r');
		await playRound(90);
		await walk(ui, esc, {tab: 'Stats'}, right, left + left, esc, {entry: 'Table'}, up);
		expect(faults).toEqual([]);
	});

	it.each([2, 50])('fits a room of %i', async count => {
		const {faults, look, walk} = watcher();
		const {ann, join, world, words} = await hosting();
		await walk(ann, '\r');
		const bob = await join(LONG_NAMES[0]);
		const others = range(count - 2).map(index => visitor(world.room, LONG_NAMES[index % 2]));
		async function step(keys, seconds = 0.25) {
			await ann.press(keys);
			await ann.wait(seconds);
			await bob.settle();
			for (const ui of [ann, bob]) look(ui);
		}
		await step('i');
		await step(esc);
		await step(up);
		await step('\r');
		await step('', 3);
		for (const other of others) other.guess(words()[1]);
		await step(`${words().slice(0, 20).join(' ')} `);
		await step(esc);
		await step('x');
		await step(esc);
		await step(esc);
		await step('q\r');
		for (const other of others) other.act('end');
		await bob.press('q\r');
		await step('');
		await bob.press('v');
		await step('v');
		await step(esc);
		expect(faults).toEqual([]);
	});

	it.each([2, 49])('fits the big screen of a room of %i', async count => {
		const {faults, look, walk} = watcher();
		const {ann, world, words} = await presenting({rounds: 2});
		look(ann);
		const guests = range(count).map(index => visitor(world.room, LONG_NAMES[index % 4]));
		await ann.wait(0.25);
		await walk(ann, '', 'e', '\r', `${up}\r`, LONG_NAMES[0], esc, esc, 'e\r', esc);
		for (const key of ['\r', 'n']) {
			await walk(ann, key);
			await ann.wait(3);
			for (const [index, guest] of guests.entries())
				for (const word of [words()[0], ...words().slice(9 * index + 1, 10 * index + 9), 'srel']) guest.guess(word);
			guests[0].act('end');
			await ann.wait(0.25);
			await walk(ann, '', 'q\r', '\r', '\r', '\r', '\r', '\r', '\r', '\r', '+', '+', esc, 'v', esc, 'r', esc);
		}
		await ann.press(esc, 'y');
		await walk(ann, {tab: 'History'}, 'v');
		expect(faults).toEqual([]);
	});

	it('fits the show of a list', async () => {
		const {faults, walk} = watcher();
		const {ann, world} = await presenting({rounds: 1});
		visitor(world.room, 'Bob');
		await ann.press(esc, up, up, right, `grape ${'w'.repeat(11)}\r`, '\r', '\r');
		await ann.wait(3);
		await walk(ann, '', 'q\r', '\r');
		expect([faults, ann.state().play.view.list.words.length]).toEqual([[], 2]);
	});

	it('fits a room that a server keeps', async () => {
		const {faults, walk} = watcher();
		const runningTable = range(60).map(index => ({
			name: LONG_NAMES[index % 4],
			matches: 9,
			wins: 1,
			points: 999 - index,
		}));
		const token = 'token-of-the-opener';
		const record = {...newRoom({...planFor(), keep: true}, '2027-01-01', DOOR, 'Ann', token), runningTable};
		const {room, environment} = roomOf(undefined, {record}, {onServer: true});
		const {world, network} = memoryNetwork();
		world.room = room;
		const ann = await openInterface(undefined, {
			environment,
			network,
			store: {...memoryStore(), tickets: {take: async () => token}},
		});
		await ann.press(paste(`boggle join ${INVITES[0].text}\n`), '\r');
		await walk(ann, down, 'u', esc, 'e', `${down}\r`);
		expect(faults).toEqual([]);
	});

	it.each([false, true])('fits the lobby with SSH, and a guest who comes by it (on a server: %s)', async onServer => {
		const {faults, look, walk} = watcher();
		const address = 'a-rather-long-name.boggle.example';
		const [text, pageUrl] = [`wss://${address}/CFX22T5Y/P4DKNRGPVZVS`, `https://${address}/CFX22T5Y/#P4DKNRGPVZVS`];
		const invites = [{address, network: '', text, pageUrl}];
		const {room, environment, ann} = roomOf(undefined, undefined, {ssh: SSH, ...(onServer && {onServer, invites})});
		const bob = await openInterface(undefined, {visiting: room, environment});
		look(bob);
		await walk(bob, '\r', `${LONG_NAMES[0]}\r`, esc, 'n');
		if (onServer) ann.leave();
		await walk(bob, down, 'i', esc);
		if (onServer) await bob.press('a', '\r');
		else ann.send({type: 'start'});
		await bob.wait(3);
		await walk(bob, 'tear\r', esc);
		expect([faults, room.stage]).toEqual([[], onServer ? 'paused' : 'playing']);
	});

	it('has now been through every screen', () => {
		expect([...seen].sort()).toEqual(Object.keys(SCREEN_KINDS).sort());
	});
});
