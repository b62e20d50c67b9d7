import {stripVTControlCharacters} from 'node:util';
import fc from 'fast-check';
import {render} from 'ink-testing-library';
import widthOf from 'string-width';
import {expect, it, onTestFinished} from 'vitest';
import {PHASES} from '../../source/core/game/progress.ts';
import {turnOf} from '../../source/core/game/state.ts';
import {range} from '../../source/core/numbers.ts';
import {DEFAULT_SETTINGS} from '../../source/core/records/settings.ts';
import {addressOf} from '../../source/protocol/messages.ts';
import {STAGES} from '../../source/protocol/room.ts';
import {guestMessage, parseMessage} from '../../source/protocol/schemas/guest-messages.ts';
import {hostMessage} from '../../source/protocol/schemas/host-messages.ts';
import {toWire} from '../../source/protocol/wire.ts';
import {decode, versionOf} from '../../source/storage/files/format.ts';
import {SAVE} from '../../source/storage/formats/save.ts';
import {ENGLISH_CATALOGUE as say} from '../../source/ui/messages/catalogue.ts';
import {revealLines} from '../../source/ui/plain/match.ts';
import {App} from '../../source/ui/tui/App.tsx';
import {initialState} from '../../source/ui/tui/state.ts';
import {update} from '../../source/ui/tui/update.ts';
import {anyTextWith} from '../support/arbitraries.ts';
import {CAPABILITIES} from '../support/interface.tsx';
import {planFor, roomOf, SSH} from '../support/rooms.ts';
import {builtIn} from '../support/words.ts';

/** All that a guest hears of a short match. */
function heardInMatch() {
	const {ann, join, start, environment} = roomOf(planFor({target: 2}, ['CATS', 'CATS']));
	const bob = join('Bob');
	ann.send({type: 'configure', bots: ['easy']});
	for (const type of ['start', 'next-round']) {
		start(type);
		for (const word of ['cas', 'zzz', 'x\x1b]0;title\x07', 'cats', 'tax', 'ca']) bob.guess(word);
		ann.act('pause');
		ann.act('resume');
		bob.act('end');
		environment.advance(180_500);
	}
	return bob.heard;
}

/** And what a server's leader hears in the lobby. */
function heardAsLeader() {
	const {ann} = roomOf(planFor({size: 5}, []), undefined, {onServer: true, ssh: SSH});
	ann.send({type: 'configure', bots: ['easy']});
	return ann.heard;
}

const HEARD = [...heardAsLeader(), ...heardInMatch()];

const pathsIn = (value, path = []) =>
	typeof value === 'object' && value !== null
		? [path, ...Object.keys(value).flatMap(key => pathsIn(value[key], [...path, key]))]
		: [path];

const HOSTILE = {
	number: [-1, 0, 1, 2, 3, 15, 35, 49, 999_999, 2 ** 53, 0.5],
	string: [
		'',
		'q',
		'\x1b]0;x\x07',
		'a\rb',
		'\u202eabc',
		'w'.repeat(72),
		'李'.repeat(24),
		'x'.repeat(200),
		...PHASES,
		...STAGES,
	],
	boolean: [true, false],
	object: [undefined, null, [], {}],
};

/** One of some messages with one part replaced, mostly by a value of its own type, which a schema may let through. */
const mutationsOf = messages =>
	fc
		.tuple(fc.nat(messages.length - 1), fc.nat(), fc.nat(), fc.jsonValue({maxDepth: 2}))
		.map(([index, where, which, junk]) => {
			const message = structuredClone(messages[index]);
			const paths = pathsIn(message).slice(1);
			const path = paths[where % paths.length];
			const holder = path.slice(0, -1).reduce((part, key) => part[key], message);
			const old = holder[path.at(-1)];
			const values = Array.isArray(old)
				? [undefined, [], old.slice(1), range(30).flatMap(() => old)]
				: HOSTILE[typeof old];
			holder[path.at(-1)] = which % 4 === 0 ? junk : values[(which >> 2) % values.length];
			return {index, text: JSON.stringify(message)};
		});

const UNSAFE = /(?!\n)[\p{Cc}\p{Bidi_Control}]/u;
const stringsIn = value =>
	(typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : [String(value)]).join();

it('accepts all that an honest host sends', () => {
	expect(HEARD.map(({type}) => type)).toEqual(expect.arrayContaining(['lobby', 'update', 'result']));
	for (const message of HEARD) {
		const text = JSON.stringify(message);
		expect(toWire(parseMessage(hostMessage, text)), text).toEqual(JSON.parse(text.replace(/\\u00(1b|07)/g, '?')));
	}
});

it("lets no changed message from a host crash a guest's screens, leave the window or steer the terminal", () => {
	const window = {columns: 80, rows: 24};
	const hear = (ui, message) => (message.type === 'result' ? ui : update(ui, {type: 'heard', message, now: 0})[0]);
	const states = [initialState({say, window, settings: DEFAULT_SETTINGS, defaultName: 'Bob'})];
	for (const message of HEARD) states.push(hear(states.at(-1), parseMessage(hostMessage, JSON.stringify(message))));
	const ink = render(null);
	onTestFinished(ink.unmount);
	let drawn = 0;

	fc.assert(
		fc.property(mutationsOf(HEARD), ({index, text}) => {
			const message = parseMessage(hostMessage, text);
			if (!message) return;
			expect(stringsIn(message)).not.toMatch(UNSAFE);
			let ui = hear(states[index], message);
			if (message.type === 'update' && message.view.tallies) {
				expect(revealLines({say, define: builtIn.define}, message).join()).not.toContain('undefined');
			}
			// Enter leads on to the winner and the review.
			for (const _ of range(message.view?.tallies ? 3 : 1)) {
				ink.rerender(<App ui={ui} capabilities={CAPABILITIES} define={builtIn.define} />);
				const frame = stripVTControlCharacters(ink.lastFrame());
				ink.rerender(null);
				expect(frame).not.toContain('ERROR');
				expect(
					frame.split('\n').filter(line => widthOf(line) > window.columns),
					frame,
				).toEqual([]);
				[ui] = update(ui, {type: 'key', key: {name: 'enter'}, now: 0});
			}
			drawn++;
		}),
		{numRuns: 2000},
	);
	expect(drawn).toBeGreaterThan(100);
});

it('takes no result that would write to a top ten or a daily', () => {
	const message = HEARD.find(({type}) => type === 'result');
	const forged = {
		...message,
		result: {...message.result, daily: '2027-01-01', topTen: {key: {kind: 'custom', name: 'classic'}, bestWord: 'cat'}},
	};
	expect(toWire(parseMessage(hostMessage, JSON.stringify(forged)))).toEqual(message);
});

it("lets no message from a guest crash a room, touch another's turn or spoil the save", () => {
	const {room, join, start, ann} = roomOf();
	const bob = join('Bob');
	start();
	const turn = addressOf(bob.view);
	const honest = [
		{type: 'act', number: 1, ...turn, intent: {type: 'guess', word: 'rat'}},
		{type: 'act', number: 1, ...turn, intent: {type: 'pause'}},
		{type: 'rename', number: 1, name: 'Bo'},
	];
	const before = turnOf(room.game.state, ann.view.seat);
	fc.assert(
		fc.property(
			fc.oneof(
				mutationsOf(honest).map(({text}) => text),
				anyTextWith(['{', '}', '"type":', '"act"', '[', '"__proto__":']),
			),
			text => {
				const message = parseMessage(guestMessage, text);
				if (message) bob.send(message);
			},
		),
		{numRuns: 2000},
	);
	expect(turnOf(room.game.state, ann.view.seat)).toBe(before);
	expect(bob.heard.filter(({reply}) => reply).length).toBeGreaterThan(50);
	const save = {
		id: 'room',
		room: room.record,
		game: room.game.stopped,
		listening: {listen: null, port: 1, sshPort: null},
	};
	expect(decode(SAVE, {version: versionOf(SAVE), data: {savedAt: 1, owner: null, save}})).toMatchObject({
		value: {save},
		badEntries: [],
	});
});
