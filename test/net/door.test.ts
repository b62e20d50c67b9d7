import {once} from 'node:events';
import {connect} from 'node:net';
import {describe, expect, it, onTestFinished} from 'vitest';
import {WebSocket, WebSocketServer} from 'ws';
import {range} from '../../source/core/numbers.ts';
import {solve} from '../../source/core/solver/solve.ts';
import {listen} from '../../source/net/websocket/room-listener.ts';
import {NET_LIMITS, PROTOCOL} from '../../source/protocol/limits.ts';
import {GameLink} from '../../source/ui/plain/game-link.ts';
import {wordsIn} from '../support/game.ts';
import {network} from '../support/network.ts';
import {until} from '../support/program.ts';
import {roomOf} from '../support/rooms.ts';
import {board, builtIn, RICH} from '../support/words.ts';

async function openDoor() {
	const hosted = roomOf();
	const door = await listen({listen: '127.0.0.1', port: 0, web: false});
	door.serve(hosted.room);
	onTestFinished(door.close);
	const {
		port,
		record: {secret},
	} = door;
	const url = `ws://127.0.0.1:${port}/`;
	const helloOf = (change = {}) => ({
		type: 'hello',
		protocol: PROTOCOL,
		secret,
		name: 'Bob',
		token: network.secretText(),
		run: network.secretText(),
		...change,
	});

	/** A bare socket that says these things. */
	async function caller(...messages) {
		const socket = new WebSocket(url).on('error', () => {});
		const heard = [];
		socket.on('message', data => heard.push(JSON.parse(data)));
		const closed = new Promise(resolve => socket.on('close', () => resolve(heard)));
		await once(socket, 'open');
		for (const message of messages) socket.send(typeof message === 'string' ? message : JSON.stringify(message));
		const hear = count =>
			until(
				() => heard.length >= count,
				() => JSON.stringify(heard),
			);
		return {socket, heard, closed, hear};
	}
	return {...hosted, port, url, secret, helloOf, caller};
}

const refused = reason => [{type: 'refused', reason}];

describe('a connection without the secret learns nothing and takes no seat,', () => {
	it.each([
		['with a wrong one', {secret: '000000'}, refused('wrong-secret')],
		['from another release', {protocol: PROTOCOL + 1, name: 7}, refused('other-release')],
		['with a name that steers the terminal', {name: 'B\x1b[2Jb'}, []],
		['with a command for a hello', {type: 'start'}, []],
		['with too long a message', {padding: 'x'.repeat(NET_LIMITS.guestMessageBytes)}, []],
	])('%s', async (_, change, answer) => {
		const {room, helloOf, caller} = await openDoor();
		expect(await (await caller(helloOf(change), {type: 'rename', number: 1, name: 'Eve'})).closed).toEqual(answer);
		expect(room.record.members).toHaveLength(1);
	});

	it('as a web page, or by HTTP', async () => {
		const {url} = await openDoor();
		await expect(once(new WebSocket(url, {origin: 'http://127.0.0.1'}), 'open')).rejects.toThrow('hang up');
		const response = await fetch(url.replace('ws', 'http'));
		expect([response.status, await response.text()]).toEqual([404, '']);
	});

	it('and is cut off if it stays silent, or is one too many', async () => {
		const {port, helloOf, caller} = await openDoor();
		const guest = await caller(helloOf());
		await guest.hear(2);
		const silent = range(NET_LIMITS.pendingPerAddress).map(() => connect(port, '127.0.0.1').on('error', () => {}));
		await Promise.all(silent.map(socket => once(socket, 'connect')));
		await expect(caller(helloOf())).rejects.toThrow();
		await Promise.all(silent.map(socket => socket.closed || new Promise(resolve => socket.on('close', resolve))));
		expect(guest.socket.readyState).toBe(WebSocket.OPEN);
	});
});

it('throttles guessing, even a right guess whose turn would come too late, but not a player who has a seat', async () => {
	const {helloOf, caller} = await openDoor();
	const seated = helloOf();
	await (await caller(seated)).hear(2);
	const callers = await Promise.all(range(12).map(() => caller()));
	for (const [index, {socket}] of callers.entries())
		socket.send(JSON.stringify(index < 10 ? helloOf({secret: '000000'}) : index === 10 ? helloOf() : seated));
	await Promise.all(callers.map(({hear}) => hear(1)));
	expect(callers.map(({heard}) => heard[0].reason ?? heard[0].type)).toEqual([
		...Array(6).fill('wrong-secret'),
		...Array(5).fill('throttled'),
		'welcome',
	]);
});

it('cuts off a guest who answers no pings, and one who sends too many', async () => {
	const {url, helloOf, caller} = await openDoor();
	const deaf = new WebSocket(url, {autoPong: false});
	let pings = 0;
	deaf.on('ping', () => pings++).on('open', () => deaf.send(JSON.stringify(helloOf())));
	const restless = await caller(helloOf());
	await restless.hear(2);
	for (const _ of range(10 * NET_LIMITS.messages.burst)) restless.socket.ping();
	await Promise.all([restless.closed, once(deaf, 'close')]);
	expect(pings).toBe(NET_LIMITS.unansweredPings);
});

it.each([
	['floods it', range(2000).map(number => ({type: 'rename', number: number + 1, name: 'Bob'}))],
	['asks for SSH to be opened', [{type: 'open-ssh', number: 1}]],
	['sends no JSON', ['\0']],
])('cuts off a guest who %s, and goes on', async (_, messages) => {
	const {room, helloOf, caller} = await openDoor();
	const guest = await caller(helloOf());
	await guest.hear(2);
	for (const message of messages) guest.socket.send(typeof message === 'string' ? message : JSON.stringify(message));
	const heard = await guest.closed;
	expect(heard.length).toBeLessThan(2 * NET_LIMITS.messages.burst);
	await (await caller(helloOf({name: 'Cy'}))).hear(2);
	expect([room.game, room.record.members.length]).toEqual([undefined, 3]);
});

it("takes no leader's command from a guest", async () => {
	const {room, helloOf, caller} = await openDoor();
	const guest = await caller(helloOf());
	await guest.hear(2);
	guest.socket.send(JSON.stringify({type: 'start', number: 1}));
	await guest.hear(3);
	expect([guest.heard[2].reply, room.game]).toEqual([{number: 1}, undefined]);
});

it('loses none of 300 words that an honest guest sends at once, though that is over the rate', async () => {
	const {url, secret, start} = await openDoor();
	const {connection, close} = await network.dial({url, secret}, {name: 'Bob', token: network.secretText()});
	const game = await GameLink.open(connection, () => 0);
	start();
	await game.until(() => game.hasGame && game.view.phase === 'playing');
	const words = wordsIn(solve(board(RICH), builtIn.lexicon, game.view.rules)).slice(0, 300);
	const outcomes = await Promise.all(words.map(word => game.act({type: 'guess', word})));
	expect([wordsIn(outcomes.filter(({kind}) => kind === 'accepted')), game.link]).toEqual([words, 'up']);
	await close(false);
});

it('names a taken port', async () => {
	const {port} = await openDoor();
	await expect(listen({listen: '127.0.0.1', port, web: false})).rejects.toThrow(`port ${port}: that port is taken`);
});

describe('a guest', () => {
	async function hostThatSays(...messages) {
		const server = new WebSocketServer({host: '127.0.0.1', port: 0});
		server.on('connection', socket =>
			socket.on('error', () => {}).once('message', () => messages.map(message => socket.send(JSON.stringify(message)))),
		);
		await once(server, 'listening');
		onTestFinished(() => server.close());
		return network.dial(
			{url: `ws://127.0.0.1:${server.address().port}/`, secret: '000000'},
			{name: 'Bob', token: network.secretText()},
		);
	}

	it.each([
		[refused('full'), /The room is full/],
		[refused('throttled'), /too many wrong secrets/],
		[[{...refused('throttled')[0], retry: {limit: 'of a later release'}}], /too many wrong secrets/],
		[refused('other-release'), /another release/],
		[refused('\x1b[2J'), /not a Boggle room/],
		[[], /Nobody is home.*no answer/],
	])('is told of the answer %j', async (messages, text) => {
		await expect(hostThatSays(...messages)).rejects.toThrow(text);
	});

	it('leaves a host that sends what no room sends', async () => {
		const {connection} = await hostThatSays({type: 'welcome', received: 0}, {type: 'lobby', room: {invite: '\x1b[2J'}});
		expect((await GameLink.open(connection, () => 0)).closing).toBe('garbled');
	});
});
