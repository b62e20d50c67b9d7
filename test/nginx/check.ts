// Starts nginx with the configuration in docs/server.md, TLS and two servers, and plays rooms through it. It stands apart
// from `npm test` because it needs nginx, openssl and Chromium. Everything listens on 127.0.0.1.

import assert from 'node:assert/strict';
import {execFileSync, spawn} from 'node:child_process';
import {once} from 'node:events';
import {readFileSync, writeFileSync} from 'node:fs';
import {connect, createServer} from 'node:net';
import {join} from 'node:path';
import {WebSocket} from 'ws';
import {range} from '../../source/core/numbers.ts';
import {addressOn} from '../../source/net/server-invites.ts';
import {PROTOCOL} from '../../source/protocol/limits.ts';
import {openBrowser, pageUrlIn, phoneIn} from '../support/browser.ts';
import {start, until} from '../support/program.ts';
import {inviteIn} from '../support/proxy.ts';
import {planFor} from '../support/rooms.ts';
import {removeScratch, scratchFolder} from '../support/scratch.ts';
import {KEY, serving} from '../support/server.ts';

/** Ids are random, so rooms are opened until both servers have one. Thirty fail to once in 500 million runs. */
const ROOMS = {least: 4, most: 30};

const folder = scratchFolder();
const [certificate, privateKey, accessLog] = ['cert.pem', 'key.pem', 'access.log'].map(name => join(folder, name));
const children = [];
const browser = await openBrowser();

function begin(args, options) {
	const program = start(args, options);
	children.push(program.child);
	return program;
}

async function freePort() {
	const server = createServer();
	await once(server.listen(0, '127.0.0.1'), 'listening');
	const {port} = server.address();
	await once(server.close(), 'close');
	return port;
}

/** Only ports and paths differ from the page. */
function documentedConfiguration(port, servers) {
	const page = readFileSync(new URL('../../docs/server.md', import.meta.url), 'utf8');
	const changes = {
		'listen 443': `listen 127.0.0.1:${port}`,
		':26445 ': `:${servers[0].port} `,
		':26446 ': `:${servers[1].port} `,
		'/etc/ssl/boggle/fullchain.pem': certificate,
		'/etc/ssl/boggle/key.pem': privateKey,
	};
	return Object.entries(changes).reduce(
		(text, [before, after]) => {
			assert.ok(text.includes(before), `The page no longer has ${before}`);
			return text.replace(before, after);
		},
		/```nginx\n(.*?)```/s.exec(page)[1],
	);
}

async function startNginx(servers) {
	const port = await freePort();
	const request = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
	execFileSync('openssl', [...request.split(' '), '-keyout', privateKey, '-out', certificate], {stdio: 'pipe'});
	const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
		.map(kind => `${kind}_temp_path ${kind};`)
		.join(' ');
	const file = join(folder, 'nginx.conf');
	writeFileSync(
		file,
		`daemon off; master_process off; pid nginx.pid; events {}
		http { access_log ${accessLog}; ${temporary} ${documentedConfiguration(port, servers)} }`,
	);
	const env = {PATH: `${process.env.PATH}:/usr/sbin`};
	const nginx = spawn('nginx', ['-p', folder, '-c', file, '-e', 'error.log'], {env, stdio: 'inherit'});
	children.push(nginx);
	await once(nginx, 'spawn');
	const answers = () => {
		const socket = connect(port, '127.0.0.1');
		return once(socket, 'connect').then(
			() => socket.destroy(),
			() => false,
		);
	};
	await until(answers, () => 'nginx to listen');
	return `wss://127.0.0.1:${port}`;
}

const trusting = {NODE_EXTRA_CA_CERTS: certificate};

async function openRoom(url) {
	const rules = ['--board', 'CATS/XXXX/XXXX/XXXX', '--target', '1'];
	const ann = begin(['host', '--server', url, '--name', 'Ann', ...rules], {env: {...trusting, BOGGLE_SERVER_KEY: KEY}});
	await ann.see('Press Enter');
	const invite = inviteIn(ann.stdout);
	const bob = begin(['join', invite, '--name', 'Bob'], {env: trusting});
	await ann.see('Bob joined.');
	const cy = await phoneIn(browser, {ignoreHTTPSErrors: true});
	await cy.join(pageUrlIn(ann.stdout), 'Cy');
	await ann.see('Cy joined.');
	return {ann, bob, cy, invite};
}

/** From another loopback address, which nginx takes for another client. */
async function guessKey(server) {
	const {url, secret, ...address} = addressOn(server);
	const socket = new WebSocket(url, {ca: readFileSync(certificate), localAddress: '127.0.0.2'});
	await once(socket, 'open');
	const open = {key: 'wrong', server: address.server, plan: planFor()};
	socket.send(
		JSON.stringify({
			type: 'hello',
			protocol: PROTOCOL,
			secret,
			name: 'Eve',
			token: 'e'.repeat(16),
			run: 'e'.repeat(16),
			open,
		}),
	);
	return JSON.parse((await once(socket, 'message'))[0]).reason;
}

async function check() {
	const servers = await Promise.all([1, 2].map(() => serving(['--port', '0', '--web'], {}, begin)));
	const url = await startNginx(servers);

	const doubter = begin(['host', '--server', url], {env: {BOGGLE_SERVER_KEY: KEY}});
	await doubter.closed;
	assert.match(doubter.stderr, /certificate .* cannot be trusted/);
	console.log('ok: an unknown certificate is refused');

	assert.ok((await Promise.all(range(40).map(() => guessKey(url)))).includes('throttled'));
	const rooms = [];
	const counts = async () => (await Promise.all(servers.map(({health}) => health()))).map(({rooms}) => rooms);
	while (rooms.length < ROOMS.least || (rooms.length < ROOMS.most && (await counts()).includes(0)))
		rooms.push(await openRoom(url));
	assert.ok(!(await counts()).includes(0));
	console.log(`ok: while one client is throttled, another opens rooms, spread ${(await counts()).join(' and ')}`);

	for (const {ann, bob} of rooms) {
		ann.send('\ncat\n');
		bob.send('cats\n');
	}
	await Promise.all(rooms.map(({bob}) => bob.see('CATS scored')));
	servers[0].child.kill('SIGKILL');
	await until(
		() => /" 502 /.test(readFileSync(accessLog, 'utf8')),
		() => 'a guest to find the server down',
	);
	// Before the server is back, since a restored room hides its board for a countdown.
	for (const {cy} of rooms) await cy.swipe('cat');
	await serving(['--port', servers[0].port, '--web'], {home: servers[0].home}, begin);
	for (const {ann, bob, cy} of rooms) {
		await cy.see('✓ CAT');
		await cy.confirm('Done');
		ann.send('q\n');
		bob.send('cat\nq\n');
	}
	for (const player of rooms.flatMap(({ann, bob, cy}) => [ann, bob, cy])) await player.see('Bob wins with 1 point.');
	console.log('ok: every room is played to its end over wss://, with a page, through a kill -9 of one server');

	for (const {invite} of rooms) {
		const [id, secret] = invite.split('/').slice(-2);
		await until(
			() => readFileSync(accessLog, 'utf8').includes(`/${id}/`),
			() => `${id} in nginx's log`,
		);
		assert.ok(!readFileSync(accessLog, 'utf8').includes(secret));
	}
	console.log("ok: nginx's log has ids, and no secret");
}

try {
	await check();
} finally {
	for (const child of children) child.kill('SIGKILL');
	removeScratch();
	await browser.close();
}
