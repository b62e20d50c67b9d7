import {once} from 'node:events';
import {connect} from 'node:net';
import fc from 'fast-check';
import ssh2 from 'ssh2';
import {expect, it, onTestFinished} from 'vitest';
import {range} from '../../source/core/numbers.ts';
import {SSH_LIMITS} from '../../source/net/limits.ts';
import {hostKeys, listenSsh} from '../../source/net/ssh/listener.ts';
import {inEnglish} from '../support/network.ts';
import {until} from '../support/program.ts';
import {DOOR, roomOf} from '../support/rooms.ts';

/** An SSH port whose screens only note what they are given. */
async function openDoor(limits = {}) {
	const usual = {...SSH_LIMITS};
	Object.assign(SSH_LIMITS, limits);
	const {room} = roomOf();
	const visitors = [];
	const find = async secret => (secret === DOOR.secret ? room : undefined);
	function open(visitor) {
		visitors.push(Object.assign(visitor, {resizes: 0}));
		return {
			bytes() {},
			resized: () => visitor.resizes++,
			close: reason => Object.assign(visitor, {reason: reason && inEnglish(reason)}),
		};
	}
	const screens = {open, describe: inEnglish};
	const log = [];
	const rooms = {find, guessable: true, report: line => log.push(line)};
	const door = await listenSsh({listen: '127.0.0.1', port: 0}, rooms, hostKeys.make(), screens);
	onTestFinished(() => door.close().then(() => Object.assign(SSH_LIMITS, usual)));

	async function logIn(username = DOOR.secret) {
		const client = new ssh2.Client();
		const errors = [];
		const closed = new Promise(resolve => client.on('error', ({message}) => errors.push(message)).on('close', resolve));
		client.connect({host: '127.0.0.1', port: door.port, username});
		const isIn = await new Promise(resolve =>
			client.on('ready', () => resolve(true)).on('close', () => resolve(false)),
		);
		const shell = (window = {}, options = {}) =>
			new Promise(resolve => client.shell({term: 'xterm', ...window}, options, (_, stream) => resolve(stream)));
		return {client, closed, errors, isIn, shell};
	}
	function dial() {
		const socket = connect(door.port, '127.0.0.1').on('error', () => {});
		return {socket, closed: new Promise(resolve => socket.resume().on('close', resolve))};
	}
	const sees = check => until(check, () => JSON.stringify(visitors));
	return {room, visitors, log, logIn, dial, sees};
}

it('makes only host keys that it can read back', () => {
	expect(range(1500).filter(() => !hostKeys.isUsable(hostKeys.make()))).toEqual([]);
});

it('takes the secret as it is misread, and refuses a guess whose turn would come too late', async () => {
	const {logIn, log} = await openDoor({turnMs: 0});
	const isIn = async user => (await logIn(user)).isIn;
	expect(await isIn('abc-l23')).toBe(true);
	expect(await Promise.all(range(12).map(() => isIn('000000')))).not.toContain(true);
	expect(log).toContain('refused 127.0.0.1 over SSH: throttled');
});

it('cuts off whoever does not reach the first screen, or give a name, in time, and nobody who has', async () => {
	const {logIn, log, dial, visitors, sees} = await openDoor({loginMs: 1500, nameMs: 1500});
	await (await logIn()).shell();
	await visitors[0].sit('Bob');
	const [silent, idle, nameless] = [dial(), await logIn(), await logIn()];
	await nameless.shell();
	await Promise.all([silent.closed, idle.closed, sees(() => visitors[1].reason)]);
	expect(visitors.map(({reason}) => reason)).toEqual([undefined, expect.stringContaining('No name')]);
	expect(log).toEqual(Array(2).fill('refused 127.0.0.1 over SSH: too slow to log in'));
});

it('takes only so many connections, and one session on each', async () => {
	const {logIn, visitors} = await openDoor({connections: 2});
	const [first] = [await logIn(), await logIn()];
	expect([(await logIn()).isIn, Boolean(await first.shell()), await first.shell(), visitors.length]).toEqual([
		false,
		true,
		undefined,
		1,
	]);
});

it('says why it takes no more connections, and logs only so many of them', async () => {
	const {logIn, log} = await openDoor({connections: 1, loggedRefusals: {burst: 2, perSecond: 0.001}});
	await logIn();
	for (const _ of range(5)) expect((await logIn()).errors[0]).toContain('as many guests over SSH as it may');
	expect(log).toEqual(Array(2).fill('refused 127.0.0.1 over SSH: too many connections'));
});

it('clamps the window, takes a run of resizes as few, and passes on only what describes a terminal', async () => {
	const {logIn, visitors, sees} = await openDoor();
	const env = {LANG: 'C', BOGGLE_HOME: 'x', NODE_OPTIONS: 'y'};
	const stream = await (await logIn()).shell({cols: 2 ** 31, rows: 2 ** 31}, {env});
	const [visitor] = visitors;
	expect([visitor.window(), visitor.variables]).toEqual([SSH_LIMITS.window, {LANG: 'C', TERM: 'xterm'}]);
	for (const size of range(200)) stream.setWindow(199 - size, 199 - size, 0, 0);
	await sees(() => visitor.resizes > 0 && visitor.window().rows === 24 && visitor.window().columns === 80);
	expect(visitor.resizes).toBeLessThan(100);
});

it('closes the line on the fifth wrong seat code', async () => {
	const {logIn, visitors, room} = await openDoor({wrongCodeMs: 1});
	await (await logIn()).shell();
	for (const digit of range(SSH_LIMITS.wrongCodes)) {
		expect(visitors[0].reason).toBeUndefined();
		await expect(visitors[0].sit(`1234567${digit}`)).rejects.toThrow('No seat here');
	}
	expect([visitors[0].reason, room.record.members.length]).toEqual([expect.stringContaining('too many'), 1]);
});

it('cuts off a guest who reads nothing, and keeps their seat', async () => {
	const {logIn, visitors, room, sees} = await openDoor();
	await (await logIn()).shell();
	await visitors[0].sit('Bob');
	for (const _ of range(100)) visitors[0].write('x'.repeat(100_000));
	await sees(() => visitors[0].reason);
	expect([room.connectedCount, room.record.members[1].left]).toEqual([1, false]);
});

it('outlives a client whose packets may hold nothing, or who asks for key after key', async () => {
	const {logIn, visitors} = await openDoor();
	const tiny = await logIn();
	tiny.client._protocol.session(0, 2 ** 20, 0);
	await tiny.closed;
	const restless = await logIn();
	restless.client.on('handshake', () => restless.client._protocol.rekey())._protocol.rekey();
	await restless.closed;
	await (await logIn()).shell();
	expect(visitors).toHaveLength(1);
});

it('outlives any bytes', async () => {
	const {logIn, dial} = await openDoor();
	for (const [header, bytes] of fc.sample(
		fc.tuple(fc.constantFrom('', 'SSH-2.0-x\r\n'), fc.uint8Array({maxLength: 300, size: 'max'})),
		40,
	)) {
		const {socket, closed} = dial();
		await once(socket, 'connect');
		socket.end(Buffer.concat([Buffer.from(header), bytes]));
		await closed;
	}
	expect((await logIn()).isIn).toBe(true);
});
