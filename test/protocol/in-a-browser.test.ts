import {setImmediate} from 'node:timers/promises';
import {fileURLToPath} from 'node:url';
import {runInNewContext} from 'node:vm';
import {build} from 'esbuild';
import {beforeAll, expect, it} from 'vitest';
import {toWire} from '../../source/protocol/wire.ts';
import {inEnglish} from '../support/network.ts';
import {roomOf} from '../support/rooms.ts';

const ENTRY = `
	export * from './protocol/guest-link.ts';
	export * from './protocol/invite.ts';
	export * from './protocol/messages.ts';
	export * from './client/session.ts';`;

/** The protocol and the session as a page would have them: bundled for a browser, and run with none of Node's globals. */
let page = {};

beforeAll(async () => {
	const {outputFiles} = await build({
		stdin: {contents: ENTRY, resolveDir: fileURLToPath(new URL('../../source', import.meta.url))},
		bundle: true,
		platform: 'browser',
		globalName: 'page',
		write: false,
	});
	page = runInNewContext(`${outputFiles[0].text}; page`, {URL, TextEncoder, performance, queueMicrotask});
});

/** A socket that leads straight into a room. Each one that is opened is added to `opened`. */
const transportTo = (room, opened) => events => {
	let toRoom = null;
	let line = null;
	const transport = {
		send(text) {
			if (transport.losesAll) return;
			const message = JSON.parse(text);
			if (toRoom) return toRoom(message);
			line = room.admit(message).value;
			queueMicrotask(() => {
				events.message(JSON.stringify({type: 'welcome', received: line.received}));
			});
			line.begin({
				send: reply => queueMicrotask(() => events.message(JSON.stringify(toWire(reply, inEnglish)))),
				subscribe: listener => (toRoom = listener),
			});
		},
		cut() {
			line.end(false);
			events.closed({code: 'unreachable', errno: 'ECONNRESET'});
		},
	};
	opened.push(transport);
	queueMicrotask(events.opened);
	return transport;
};

it('reads and writes invites', () => {
	const secret = 'P4DKNRGPVZVS';
	expect(page.parseInvite(`wss://example.test/${page.roomIdOf(secret)}/${secret}`).value).toEqual({
		url: 'wss://example.test/CFX22T5Y/',
		secret,
	});
	expect(page.parseInvite('ABCD').fault).toEqual({code: 'invite-length', length: 4});
});

it('plays a round, with a clock that runs on, and sends again a word that a dropped line lost', async () => {
	const {room, environment, start} = roomOf();
	const sockets = [];
	const hello = {secret: 'ABC123', name: 'Bob', token: 'token-of-bob-000', run: 'run-of-bob-00000'};
	const link = new page.GuestLink(transportTo(room, sockets), hello, environment);
	let session = page.NEW_SESSION;
	link.connection.subscribe(news => (session = page.follow(session, news, environment.now())));
	function guess(word) {
		const command = {type: 'act', intent: {type: 'guess', word}, ...page.addressOf(session.play.view)};
		const [next, message] = page.numbered(session, command);
		session = next;
		link.connection.send(message);
		return setImmediate();
	}

	expect(await link.open()).toBeUndefined();
	start();
	await setImmediate();
	await guess('tear');
	expect(page.viewAt(session.play, environment.now() + 1500).remaining).toBe(178_500);

	sockets[0].losesAll = true;
	await guess('sine');
	sockets[0].cut();
	await setImmediate();
	expect([session.link, session.play.view.words.length]).toEqual(['down', 1]);
	await environment.pass(100);
	await setImmediate();
	expect([session.link, session.play.view.words.map(({word}) => word)]).toEqual(['up', ['tear', 'sine']]);
});
