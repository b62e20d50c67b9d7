// A server's rooms on a disk that fails, and across a restart.
import {setImmediate} from 'node:timers/promises';
import {describe, expect, it} from 'vitest';
import {SERVER_LIMITS} from '../../source/host/server/server-rooms.ts';
import {roomIdOf} from '../../source/protocol/invite.ts';
import {memoryServer} from '../support/memory-server.ts';
import {planFor, visitor} from '../support/rooms.ts';

const TOKEN = 'token-of-the-leader';
const UNSAVED = {status: 'unsaved', cause: 'ENOSPC'};
const secretOf = letter => letter.repeat(12);

async function opened({rooms}, letter = 'A') {
	const access = {secret: secretOf(letter), address: 'ws://127.0.0.1:1/'};
	const room = await rooms.open(access, planFor(), {name: 'Ann', token: TOKEN});
	return room.ok ? {room: room.value, ann: visitor(room.value, 'Ann', {token: TOKEN})} : room;
}

/** Moves the clock in steps, and lets the work on the disk finish at each. */
async function pass({environment}, milliseconds) {
	await setImmediate();
	for (let left = milliseconds; left > 0; left -= SERVER_LIMITS.sweepMs) {
		environment.advance(Math.min(left, SERVER_LIMITS.sweepMs));
		await setImmediate();
	}
}

const kept = ({files}) => [...'ABCDE'].filter(letter => files.has(roomIdOf(secretOf(letter)))).join('');

async function onFullDisk(options?) {
	const server = await memoryServer(options);
	server.disk.full = true;
	return server;
}

describe('on a full disk', () => {
	it('play goes on, and a room in which nothing more happens is saved once there is space', async () => {
		const server = await onFullDisk();
		const {ann} = await opened(server);
		await pass(server, SERVER_LIMITS.retryMs);
		await pass(server, SERVER_LIMITS.retryMs);
		expect([server.rooms.health, ann.room.members.length]).toEqual([{...UNSAVED, rooms: 1, players: 1}, 1]);
		server.disk.full = false;
		await pass(server, SERVER_LIMITS.retryMs);
		expect([server.rooms.health, kept(server)]).toEqual([{rooms: 1, players: 1}, 'A']);
		expect(server.logged.at(-1)).toMatch(/saving works again/);
	});

	it('a server with no rooms finds out at its next sweep, and has lost nothing', async () => {
		const server = await onFullDisk();
		await pass(server, SERVER_LIMITS.sweepMs);
		expect(server.rooms.health).toMatchObject(UNSAVED);
		server.disk.full = false;
		await pass(server, SERVER_LIMITS.retryMs);
		expect(server.rooms.health.status).toBeUndefined();
		server.disk.full = true;
		await pass(server, SERVER_LIMITS.sweepMs);
		expect([await server.rooms.stop(), server.environment.timers.size]).toEqual([true, 0]);
	});

	it.each([
		['in use', false],
		['deserted', true],
	])('a room that is %s counts as lost at the stop, unless space has come', async (_, leaves) => {
		for (const staysFull of [true, false]) {
			const server = await onFullDisk();
			const {ann} = await opened(server);
			if (leaves) ann.leave();
			await setImmediate();
			server.disk.full = staysFull;
			expect([await server.rooms.stop(), kept(server)]).toEqual(staysFull ? [false, ''] : [true, 'A']);
		}
	});

	it('a deserted room is still counted and found, and is saved later', async () => {
		const server = await onFullDisk();
		(await opened(server)).ann.leave();
		await pass(server, 2 * SERVER_LIMITS.sweepMs);
		expect(server.rooms.health).toEqual({...UNSAVED, rooms: 1, players: 0});
		const room = await server.rooms.find(secretOf('A'));
		expect(server.rooms.health).toMatchObject(UNSAVED);
		visitor(room, 'Bob').leave();
		await setImmediate();
		server.disk.full = false;
		await pass(server, SERVER_LIMITS.retryMs);
		expect([server.rooms.health, kept(server)]).toEqual([{rooms: 1, players: 0}, 'A']);
	});

	it('a deserted room still gives way, and expires', async () => {
		const server = await onFullDisk({maxRooms: 1});
		(await opened(server)).ann.leave();
		(await opened(server, 'B')).ann.leave();
		expect(await server.rooms.find(secretOf('A'))).toBeUndefined();
		await pass(server, SERVER_LIMITS.abandonedMs + SERVER_LIMITS.sweepMs);
		expect([server.rooms.health.rooms, await server.rooms.stop()]).toEqual([0, true]);
	});
});

describe('after a restart', () => {
	/** A is in use, and then B and C are deserted in that order. */
	async function restarted() {
		const first = await memoryServer();
		const [, c, b] = [await opened(first), await opened(first, 'C'), await opened(first, 'B')];
		for (const {ann} of [b, c]) {
			await pass(first, 1000);
			ann.leave();
		}
		await first.rooms.stop();
		return memoryServer({files: first.files, maxRooms: 3});
	}

	it('deserted rooms give way, the earliest first, and one whose players may return does not', async () => {
		const server = await restarted();
		await opened(server, 'D');
		await setImmediate();
		expect(kept(server)).toBe('ACD');
		await opened(server, 'E');
		expect([await opened(server, 'F'), kept(server)]).toEqual([{ok: false, fault: 'no-space'}, 'ADE']);
	});

	it('rooms that are opened at once keep to the cap', async () => {
		const server = await restarted();
		const rooms = await Promise.all([...'DEF'].map(letter => opened(server, letter)));
		expect([rooms.filter(({room}) => room).length, server.rooms.health.rooms]).toEqual([2, 3]);
	});

	it('a deserted room that somebody has come back to keeps its place', async () => {
		const server = await restarted();
		visitor(await server.rooms.find(secretOf('B')), 'Bob');
		await opened(server, 'D');
		await setImmediate();
		expect(kept(server)).toBe('ABD');
	});

	it('a room that was deserted as its round began opens again', async () => {
		const first = await memoryServer();
		const {ann} = await opened(first);
		ann.send({type: 'start'});
		ann.leave();
		await first.rooms.stop();
		const second = await memoryServer({files: first.files});
		expect(await second.rooms.find(secretOf('A'))).toBeDefined();
	});
});
