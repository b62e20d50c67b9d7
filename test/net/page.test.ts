import {once} from 'node:events';
import {request} from 'node:http';
import {connect} from 'node:net';
import {gunzipSync, gzipSync} from 'node:zlib';
import {expect, it, onTestFinished} from 'vitest';
import {WebSocket} from 'ws';
import {range} from '../../source/core/numbers.ts';
import {BEAT, NET_LIMITS, PROTOCOL} from '../../source/protocol/limits.ts';
import {INTERFACES} from '../../source/ui/messages/interfaces.ts';
import {network, readPage} from '../support/network.ts';
import {run, start} from '../support/program.ts';
import {HOST, inviteIn, portOf} from '../support/proxy.ts';
import {roomOf} from '../support/rooms.ts';
import {serving, WITH_KEY} from '../support/server.ts';

async function listening(choice = {}) {
	const listener = await network.listen({listen: '127.0.0.1', port: 0, ...choice});
	listener.serve(roomOf().room);
	onTestFinished(listener.close);
	return listener;
}

function begin(args, options?) {
	const program = start(args, options);
	onTestFinished(() => void program.child.kill('SIGKILL'));
	return program;
}

async function get(port, path = '/', headers = {}, method = 'GET') {
	const [response] = await once(request({host: '127.0.0.1', port, path, headers, method}).end(), 'response');
	return {status: response.statusCode, headers: response.headers, body: Buffer.concat(await response.toArray())};
}

async function opens(port, headers) {
	const socket = new WebSocket(`ws://127.0.0.1:${port}/`, {headers});
	onTestFinished(() => socket.terminate());
	return once(socket, 'open').then(
		() => socket,
		() => false,
	);
}

it('is one file of at most 120 KB, with nothing that its oldest browser lacks', () => {
	const page = readPage();
	expect(gzipSync(page).length).toBeLessThanOrEqual(120_000);
	expect(page).not.toMatch(/<(script|img|iframe) [^>]*src=|@import|url\(|<!--/);
	expect(page).not.toMatch(/\(\?<[=!]|canParse|randomUUID|\.subtle|withResolvers|Object\.groupBy/);
});

it("is in the browser's language, or the one that its guest chose, and as small in each", async () => {
	const {port} = await listening();
	const tagAt = async (path, wanted) =>
		/<html lang="(\w+)"/.exec((await get(port, path, {'accept-language': wanted})).body)[1];
	expect([
		await tagAt('/', 'ja, en;q=0.5, pt-BR;q=0.8'),
		await tagAt('/?lang=ru', 'de'),
		await tagAt('/?lang=__proto__', 'ja'),
	]).toEqual(['pt', 'ru', 'en']);
	for (const tag of Object.keys(INTERFACES)) expect(gzipSync(readPage([tag])).length, tag).toBeLessThanOrEqual(120_000);
});

it('is served whole under a strict policy, the same for every room, and at no other path', async () => {
	const {port} = await listening();
	const {status, headers, body} = await get(port, '/?from=qr', {'accept-encoding': 'br, gzip'});
	expect([status, gunzipSync(body).toString()]).toEqual([200, readPage()]);
	expect(headers['content-security-policy']).toMatch(
		/^default-src 'none'; script-src 'sha256-[^ ]+' 'sha256-[^ ]+'; style-src 'sha256-[^ ]+'; connect-src 'self';/,
	);
	expect((await get(port)).body.toString()).toBe(readPage());
	for (const path of ['/page.html', '/program.js', '/../package.json', '//', '/health'])
		expect((await get(port, path)).status).toBe(404);
	expect((await get(port, '/', {}, 'POST')).status).toBe(405);
});

it('answers only to addresses and to the names that were given', async () => {
	const {port} = await listening({webUrl: 'https://Room.test/'});
	const statusFor = async host => (await get(port, '/', {host})).status;
	const hosts = ['192.0.2.1:80', '[::1]:1', 'localhost', 'room.test', 'rebound.test', '127.0.0.1.rebound.test', 'a b'];
	expect(await Promise.all(hosts.map(statusFor))).toEqual([200, 200, 200, 200, 421, 421, 421]);
});

it.each([
	[{host: '192.0.2.1:7', origin: 'http://192.0.2.1:7'}, true],
	[{host: 'room.test:443', origin: 'https://room.test'}, true],
	[{host: '127.0.0.1:7', origin: 'https://room.test'}, true],
	[{host: 'tunnel.test'}, true],
	[{host: '192.0.2.1:7', origin: 'http://192.0.2.1:8'}, false],
	[{host: '192.0.2.1:7', origin: 'http://other.test'}, false],
	[{host: '192.0.2.1:7', origin: 'null'}, false],
	[{host: 'rebound.test:7', origin: 'http://rebound.test:7'}, false],
])('takes a socket with %j: %s', async (headers, isTaken) => {
	const {port} = await listening({webUrl: 'https://room.test/'});
	expect(Boolean(await opens(port, headers))).toBe(isTaken);
});

it('lets a class of 50 load it from one address, each with a spare connection, and slows a flood', async () => {
	const {port} = await listening();
	const spares = range(50).map(() => connect(port, '127.0.0.1'));
	onTestFinished(() => void spares.map(socket => socket.destroy()));
	const load = async count =>
		(await Promise.all(range(count).map(() => get(port, '/', {}, 'HEAD')))).map(({status}) => status);
	const sockets = range(50).map(() => opens(port, {origin: `http://127.0.0.1:${port}`}));
	expect(new Set([...(await load(50)), ...(await Promise.all(sockets)).map(Boolean)])).toEqual(new Set([200, true]));
	const flood = [];
	while (!flood.includes(429) && flood.length < 10 * NET_LIMITS.pageRequests.burst) flood.push(...(await load(25)));
	expect(flood.indexOf(429)).toBeGreaterThan(100);
});

it('sends beats to a page, and cuts off one that answers only pings', async () => {
	const {port, record} = await listening();
	const socket = await opens(port, {});
	const heard = [];
	socket.on('message', data => heard.push(String(data)));
	const [token, run] = [network.secretText(), network.secretText()];
	socket.send(
		JSON.stringify({type: 'hello', protocol: PROTOCOL, secret: record.secret, name: 'Bob', token, run, onPage: true}),
	);
	await once(socket, 'close');
	expect(heard.filter(text => text === BEAT)).toHaveLength(NET_LIMITS.unansweredPings);
});

it("prints its URL after the invite's line, and joins by that URL", async () => {
	const ann = begin(HOST);
	await ann.see('Press Enter');
	const [, url] = /^Join with: .*\nOr, in a browser: (http:\/\/127\.0\.0\.1:\d+\/#\w{6})$/m.exec(ann.stdout);
	begin(['join', url, '--name', 'Bob']);
	await ann.see('Bob joined.');
});

it('is off with --no-web, in a resumed room too', async () => {
	const ann = begin([...HOST, '--no-web']);
	await ann.see('Press Enter');
	ann.child.kill('SIGHUP');
	await ann.closed;
	const again = begin(['resume'], {home: ann.home});
	await again.see('Press Enter');
	const port = portOf(inviteIn(again.stdout));
	expect(ann.stdout + again.stdout).not.toContain('browser');
	expect([(await get(port)).status, await opens(port, {origin: `http://127.0.0.1:${port}`})]).toEqual([404, false]);
});

it.each([
	[['--no-web', '--web-url', 'http://room.test'], 'cannot be given with --no-web'],
	[['--web-url', 'room.test'], 'Give an address such as'],
	[['--web-url', 'http://room.test/?a=b'], 'Give an address such as'],
])('refuses %j', (flags, message) => {
	expect(run([...HOST, ...flags])).toMatchObject({status: 2, stderr: expect.stringContaining(message)});
});

it.each([
	[[], 404],
	[['--web'], 200],
])('on a server with %j, answers %i for any room, known or not', async (flags, status) => {
	const server = await serving(['--port', '0', ...flags], {}, begin);
	const ann = begin(['host', '--server', server.url], WITH_KEY);
	await ann.see('Press Enter');
	const [id, secret] = inviteIn(ann.stdout).split('/').slice(-2);
	for (const path of ['/', `/${id}/`, '/00000000/'])
		expect((await get(server.port, path, {host: 'any.test'})).status).toBe(status);
	expect(ann.stdout.includes(`Or, in a browser: http://127.0.0.1:${server.port}/${id}/#${secret}\n`)).toBe(
		status === 200,
	);
	expect(await server.health()).toEqual({status: 'ok', rooms: 1, players: 1});
});
