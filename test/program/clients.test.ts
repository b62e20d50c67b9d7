// Real clients get into the built program, or learn why not.

import {execFile, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {createServer} from 'node:http';
import {createServer as createTlsServer} from 'node:https';
import {connect} from 'node:net';
import {setTimeout as sleep} from 'node:timers/promises';
import {fileURLToPath} from 'node:url';
import {afterEach, describe, expect, it, onTestFinished} from 'vitest';
import {WebSocket} from 'ws';
import {range} from '../../source/core/numbers.ts';
import {SSH_LIMITS} from '../../source/net/limits.ts';
import {readInvite} from '../../source/net/network.ts';
import {addressOn} from '../../source/net/server-invites.ts';
import {PROTOCOL} from '../../source/protocol/limits.ts';
import {certificateFor, HAS_OPENSSL, hostOf} from '../support/mocks.ts';
import {network} from '../support/network.ts';
import {started} from '../support/players.ts';
import {CLI, environment} from '../support/program.ts';
import {HOST, inviteIn} from '../support/proxy.ts';
import {planFor} from '../support/rooms.ts';
import {scratchFolder} from '../support/scratch.ts';
import {KEY, serving, WITH_KEY} from '../support/server.ts';
import {HAS_SSH, sshArgumentsIn, sshGuest, sshOptions} from '../support/ssh.ts';
import {endAll, PseudoTerminal} from '../support/terminal.ts';

afterEach(endAll);

const HAS_DROPBEAR = !spawnSync('dbclient', ['-V']).error;
const NAMESPACES = ['--user', '--map-root-user', '--net', '--mount'];
const PATH = `${process.env.PATH}:/usr/sbin`;
const CAN_DELAY =
	spawnSync('unshare', [...NAMESPACES, ...'tc qdisc add dev lo root tbf rate 1mbit burst 2000 limit 2000'.split(' ')], {
		env: {PATH},
	}).status === 0;

const outputOf = (program, args, options = {}) =>
	new Promise(resolve =>
		execFile(program, args, {timeout: 60_000, ...options}, (_, out, error) => resolve(out + error)).stdin.end(),
	);

async function hosting() {
	const ann = started([...HOST, '--ssh', '--ssh-port', '0', '--board', 'CATS/XXXX/XXXX/XXXX', '--target', '1']);
	await ann.see('Press Enter');
	return {ann, target: sshArgumentsIn(ann.stdout)};
}

const withWrongSecret = ([flag, port]) => [flag, port, '000000@127.0.0.1'];

/** What the program says when it cannot open a room on this server. */
async function adviceFor(server, env = {}) {
	const ann = started(['host', '--name', 'Ann', '--server', server], {env});
	expect((await ann.closed)[0]).toBe(1);
	return ann.stderr.replace(/\s+/g, ' ');
}

async function socketTo(url) {
	const socket = new WebSocket(url).on('error', () => {});
	onTestFinished(() => socket.terminate());
	await once(socket, 'open');
	return socket;
}

/** Says hello over a bare socket, which never redials, and gives the answer. */
function greet(socket, details) {
	const [token, run] = [network.secretText(), network.secretText()];
	socket.send(JSON.stringify({type: 'hello', protocol: PROTOCOL, name: 'Bob', token, run, ...details}));
	return new Promise(resolve =>
		socket
			.once('close', () => resolve('cut off'))
			.once('message', data => resolve(JSON.parse(data).reason ?? 'welcome')),
	);
}

async function openRoom(server, key = KEY) {
	const address = addressOn(server);
	const socket = await socketTo(address.url);
	const answer = await greet(socket, {secret: address.secret, open: {key, server: address.server, plan: planFor()}});
	return {...address, socket, answer};
}

const pongTo = (socket, text) =>
	new Promise(resolve => {
		socket.once('pong', data => resolve(String(data))).once('close', () => resolve('cut off'));
		if (socket.readyState === WebSocket.OPEN) socket.ping(text);
		else resolve('cut off');
	});

describe.skipIf(!HAS_DROPBEAR)("Dropbear's dbclient (skipped without dropbear-bin)", () => {
	const dbclient = target => new PseudoTerminal('dbclient', ['-y', '-y', ...target], {env: {HOME: scratchFolder()}});

	it('plays a match', async () => {
		const {ann, target} = await hosting();
		const bob = dbclient(target);
		await bob.see('Your name');
		await bob.press('Bob\r', 'Waiting for Ann');
		ann.send('\n');
		await bob.see('submit');
		bob.type('cat\rq\r');
		ann.send('q\n');
		await ann.see('Bob wins');
	});

	it('is told of a wrong secret', async () => {
		await dbclient(withWrongSecret((await hosting()).target)).see('No Boggle room here');
	});
});

describe.skipIf(!HAS_SSH)('OpenSSH (skipped without ssh)', () => {
	it('is told of a limit, which the server logs', async () => {
		const server = await serving(['--port', '0', '--ssh'], {}, started);
		const [, port] = /SSH on port (\d+)/.exec(server.stdout);
		const idle = range(SSH_LIMITS.pendingPerAddress).map(() => connect(port, '127.0.0.1').on('error', () => {}));
		onTestFinished(() => idle.forEach(socket => void socket.destroy()));
		await Promise.all(idle.map(socket => once(socket, 'data')));
		expect(await outputOf('ssh', [...sshOptions(), '-p', port, 'x@127.0.0.1'])).toContain('Too many guests from');
		await server.see('refused 127.0.0.1 over SSH: too many logging in from that address');
	});

	it('gets in after wrong secrets from its address', async () => {
		const {target} = await hosting();
		const tries = range(6).map(() => outputOf('ssh', [...sshOptions(), ...withWrongSecret(target)]));
		expect(await Promise.all(tries)).toEqual(Array(6).fill(expect.stringContaining('No Boggle room here')));
		await sshGuest(target, 'Bob');
	});
});

it('lets a guest in after wrong secrets from their address', async () => {
	const {ann} = await hosting();
	const {url, secret} = readInvite(inviteIn(ann.stdout));
	await Promise.all(range(5).map(async () => greet(await socketTo(url), {secret: '000000'})));
	const bob = await network.dial({url, secret}, {name: 'Bob', token: network.secretText()});
	await ann.see('Bob joined.');
	await bob.close(false);
});

it('answers a ping, before the hello and after it', async () => {
	const {url, secret} = readInvite(inviteIn((await hosting()).ann.stdout));
	const socket = await socketTo(url);
	const before = pongTo(socket, 'one');
	await greet(socket, {secret});
	expect([await pongTo(socket, 'two'), await before]).toEqual(['two', 'one']);
});

it.skipIf(process.platform === 'win32').each([4200, 8000])('drops nobody for being frozen for %i ms', async ms => {
	const server = await serving(undefined, {}, started);
	const {url, secret, socket: leader} = await openRoom(server.url);
	const newcomer = await socketTo(url);
	// The worst moment is just before a ping is due.
	await once(leader, 'ping');
	await sleep(1200);
	server.child.kill('SIGSTOP');
	const answer = greet(newcomer, {secret});
	await sleep(ms);
	server.child.kill('SIGCONT');
	expect([await answer, await pongTo(leader, 'here')]).toEqual(['welcome', 'here']);
});

it.skipIf(!CAN_DELAY)('reaches a distant server with IPv4 and IPv6 by name (skipped without namespaces)', async () => {
	const script = fileURLToPath(new URL('../support/distant-server.sh', import.meta.url));
	const env = environment(scratchFolder(), {...WITH_KEY.env, PATH});
	const args = [...NAMESPACES, 'bash', script, process.execPath, CLI, scratchFolder()];
	expect(await outputOf('unshare', args, {env})).toContain('boggle join ws://far.test:26445/');
});

describe('the advice', () => {
	it.each([
		[301, 'https://127.0.0.1/ID/', 'takes only encrypted connections. Use wss://127.0.0.1 in place of ws://HOST.'],
		[308, 'https://127.0.0.1:8443/', 'Use wss://127.0.0.1:8443 in place'],
		[302, 'https://portal.example/login?x', 'sends you on to https://portal.example,'],
		[302, '/login', 'sends you on to http://HOST,'],
		[302, 'javascript:x', 'not a Boggle server'],
		[403, '', 'turned you away'],
		[429, '', 'too many requests'],
	])('for the status %i and the location %j is right', async (status, location, advice) => {
		const host = await hostOf(createServer((_, response) => response.writeHead(status, {location}).end()));
		expect(await adviceFor(`ws://${host}`)).toContain(advice.replace('HOST', host));
	});

	describe.skipIf(!HAS_OPENSSL)('for a certificate (skipped without openssl)', () => {
		it.each([
			[
				'for another name',
				'DNS:boggle.example',
				1,
				true,
				/is for another name \(boggle\.example\)\. Check the address/,
			],
			['that has expired', 'IP:127.0.0.1', -1, true, /has expired.*clock/],
			['that nobody vouches for', 'IP:127.0.0.1', 1, false, /cannot be trusted.*NODE_EXTRA_CA_CERTS/],
		])('%s is right', async (_, names, days, isTrusted, advice) => {
			const {path, key, cert} = certificateFor(names, days);
			const host = await hostOf(createTlsServer({key, cert}));
			expect(await adviceFor(`wss://${host}`, isTrusted ? {NODE_EXTRA_CA_CERTS: path} : {})).toMatch(advice);
		});
	});

	it('tells a server with no certificate for the name from one with no TLS', async () => {
		expect(await adviceFor(`wss://${await hostOf(createTlsServer())}`)).toContain('may have no certificate');
		expect(await adviceFor(`wss://${await hostOf(createServer())}`)).toContain('Try ws:// in place');
	});

	it.each([
		['opening rooms', ['--public'], 10, /as many new rooms as the server allows.*Try again in \d+ seconds/],
		['wrong keys', [], 5, /too many wrong keys.*BOGGLE_SERVER_KEY.*in \d+ seconds?/],
	])('for the limit on %s says how long to wait', async (_, flags, allowed, advice) => {
		const server = await serving(['--port', '0', ...flags], flags.length > 0 ? {env: {}} : {}, started);
		// The limits are for a client that a proxy names.
		const proxy = createServer().on('upgrade', ({url, rawHeaders}, guest) => {
			const headers = rawHeaders.map((text, index) => text + (index % 2 ? '\r\n' : ': ')).join('');
			const upstream = connect(server.port, '127.0.0.1').on('error', () => {});
			upstream.write(`GET ${url} HTTP/1.1\r\nX-Forwarded-For: 203.0.113.1\r\n${headers}\r\n`);
			guest
				.on('error', () => {})
				.pipe(upstream)
				.pipe(guest);
		});
		const url = `ws://${await hostOf(proxy)}`;
		await Promise.all(range(allowed).map(() => openRoom(url, 'wrong')));
		expect(await adviceFor(url)).toMatch(advice);
	});
});
