import {once} from 'node:events';
import {expect, it, onTestFinished} from 'vitest';
import {WebSocket} from 'ws';
import {range} from '../../source/core/numbers.ts';
import {clientBehind} from '../../source/net/addresses.ts';
import {readInvite} from '../../source/net/network.ts';
import {addressOn, inviteOf} from '../../source/net/server-invites.ts';
import {listenAsServer} from '../../source/net/websocket/server-listener.ts';
import {PROTOCOL} from '../../source/protocol/limits.ts';
import {memoryServer} from '../support/memory-server.ts';
import {inEnglish, network} from '../support/network.ts';
import {planFor} from '../support/rooms.ts';

async function openServer(key = 'right') {
	const {rooms} = await memoryServer();
	const door = await listenAsServer({listen: '127.0.0.1', port: 0}, {rooms, key, log() {}, describe: inEnglish});
	door.open();
	onTestFinished(door.close);

	/** The answer to a hello from a client that a proxy names, if any. */
	async function knock({url, secret}, client, open = undefined) {
		const socket = new WebSocket(url, {headers: client && {'x-forwarded-for': client}});
		await once(socket, 'open');
		const [token, run] = [network.secretText(), network.secretText()];
		socket.send(JSON.stringify({type: 'hello', protocol: PROTOCOL, secret, name: 'Bob', token, run, open}));
		return new Promise(resolve =>
			socket
				.once('close', () => resolve('cut off'))
				.once('message', data => resolve(JSON.parse(data).reason ?? 'welcome')),
		);
	}
	const open = (key, client, {address = addressOn(door.url), ...change} = {}) =>
		knock(address, client, {key, server: address.server, plan: planFor(), ...change});
	return {rooms, url: door.url, knock, open};
}

const times = (count, attempt) => Promise.all(range(count).map(attempt));
const tally = answers =>
	Object.fromEntries([...new Set(answers)].map(kind => [kind, answers.filter(answer => answer === kind).length]));

it('throttles the client who guesses at the key, and no other behind the same proxy', async () => {
	const {open} = await openServer();
	const guesses = times(12, () => open('wrong', '203.0.113.1'));
	expect(tally(await guesses)).toEqual({'wrong-key': 5, throttled: 7});
	expect([await open('right', '203.0.113.1'), await open('right', '203.0.113.1, 203.0.113.2')]).toEqual([
		'throttled',
		'welcome',
	]);
});

it('locks nobody out behind a proxy that names no clients, nor for wrong secrets behind any', async () => {
	const {url, open, knock} = await openServer();
	expect(tally(await times(20, () => open('wrong')))).toEqual({'wrong-key': 20});
	const address = addressOn(url);
	expect(await open('right', undefined, {address})).toBe('welcome');
	expect(tally(await times(40, () => knock(addressOn(url), '203.0.113.1')))).toEqual({'no-room': 40});
	expect([await knock(address, '203.0.113.1'), await knock({...address, url: addressOn(url).url})]).toEqual([
		'welcome',
		'no-room',
	]);
});

it('lets no one client fill a public server', async () => {
	const {open} = await openServer(null);
	expect(tally(await times(15, () => open('', '203.0.113.1')))).toEqual({welcome: 10, throttled: 5});
	expect(await open('', '203.0.113.2')).toBe('welcome');
});

it.each([
	['a file to read', {plan: {...planFor(), dictionary: 'words.txt'}}],
	['rules out of bounds', {plan: planFor({size: 40})}],
	['too many opponents', {plan: {...planFor(), bots: Array(9).fill('easy')}}],
	['an address that a shell would act on', {server: 'ws://127.0.0.1/$(x)/'}],
])('opens no room with %s', async (_, change) => {
	const {rooms, open} = await openServer();
	expect([await open('right', undefined, change), rooms.health.rooms]).toEqual(['cut off', 0]);
});

it.each([
	['203.0.113.9', '198.51.100.1', '203.0.113.9'],
	['::ffff:127.0.0.1', '10.0.0.1, 198.51.100.1', '198.51.100.1'],
	['172.17.0.1', '2001:db8::1', '2001:db8::1'],
	['::1', undefined, undefined],
	['127.0.0.1', '\x1b[2J', undefined],
])('takes a peer at %s that forwards for %j as %s', (peer, header, client) => {
	expect(clientBehind(peer, header)).toBe(client);
});

it.each([
	['wss://boggle.example', 'wss://boggle.example/'],
	[' HTTPS://Boggle.example:443/games// ', 'wss://boggle.example/games/'],
	['ws://[::1]:9', 'ws://[::1]:9/'],
])('gives every guest of a room on %s the path that its leader had, without the secret', (typed, server) => {
	const {url, secret, ...address} = addressOn(typed);
	const {text} = inviteOf({secret, address: server});
	expect([address.server, url.includes(secret)]).toEqual([server, false]);
	for (const pasted of [text, `boggle join ${text.toLowerCase()}/`]) expect(readInvite(pasted)).toEqual({url, secret});
	expect(() => readInvite(text.slice(0, -1))).toThrow('typo');
});
