import {setImmediate} from 'node:timers/promises';
import {describe, expect, it} from 'vitest';
import {ENGLISH} from '../../source/core/words/language.ts';
import {LEAD_KEPT_MS, RESTART_MS, RETURN_MS} from '../../source/host/room/reducer.ts';
import {SERVER_LIMITS} from '../../source/host/server/server-rooms.ts';
import {memoryServer} from '../support/memory-server.ts';
import {planFor, visitor} from '../support/rooms.ts';

const TOKEN = 'token-of-the-leader';

async function opened(server, secret = 'A'.repeat(12)) {
	const room = await server.rooms.open({secret, address: 'ws://127.0.0.1:1/'}, planFor(), {name: 'Ann', token: TOKEN});
	return room.ok ? {secret, room: room.value, ann: visitor(room.value, 'Ann', {token: TOKEN})} : room;
}

const leaderFor = ({room}) => room.members[0].name;

describe('the lead', () => {
	it('passes at once when the leader leaves, to whoever has been there longest', async () => {
		const {room, ann} = await opened(await memoryServer());
		const [bob, cy, di] = ['Bob', 'Cy', 'Di'].map(name => visitor(room, name));
		bob.drop();
		ann.leave();
		expect([leaderFor(di), Boolean(cy.room.controls), di.room.controls]).toEqual(['Cy', true, undefined]);
		di.send({type: 'start'});
		expect(room.stage).toBe('lobby');
		cy.send({type: 'start'});
		expect(room.stage).toBe('countdown');
	});

	it('outlasts a short drop, and goes back to the opener after a long one', async () => {
		const server = await memoryServer();
		const {room, ann} = await opened(server);
		const bob = visitor(room, 'Bob');
		ann.drop();
		server.environment.advance(LEAD_KEPT_MS - 1);
		const again = visitor(room, 'Ann', {token: TOKEN});
		server.environment.advance(LEAD_KEPT_MS);
		expect(leaderFor(bob)).toBe('Ann');
		again.drop();
		server.environment.advance(LEAD_KEPT_MS);
		expect([leaderFor(bob), leaderFor(visitor(room, 'Ann', {token: TOKEN}))]).toEqual(['Bob', 'Ann']);
	});
});

it('expires a room that nobody is in sooner than one where nothing happens', async () => {
	const server = await memoryServer();
	const [empty, idle] = [await opened(server), await opened(server, 'B'.repeat(12))];
	empty.ann.drop();
	const left = async () => [server.rooms.health.rooms, server.files.size];
	await server.environment.pass(SERVER_LIMITS.abandonedMs - 1);
	expect(await left()).toEqual([2, 2]);
	await server.environment.pass(2 * SERVER_LIMITS.sweepMs);
	expect([await left(), await server.rooms.find(empty.secret)]).toEqual([[1, 1], undefined]);
	await server.environment.pass(SERVER_LIMITS.idleMs);
	expect([await left(), idle.ann.heard.at(-1)]).toEqual([[0, 0], {type: 'closed', reason: 'expired'}]);
});

it('keeps a room that everybody has left for latecomers, until its place is needed', async () => {
	const server = await memoryServer({maxRooms: 1});
	const {secret, ann} = await opened(server);
	expect(await opened(server, 'B'.repeat(12))).toEqual({ok: false, fault: 'no-space'});
	ann.leave();
	const bob = visitor(await server.rooms.find(secret), 'Bob');
	expect(bob.room.members).toMatchObject([{name: 'Bob'}]);
	expect(await opened(server, 'B'.repeat(12))).toEqual({ok: false, fault: 'no-space'});
	bob.leave();
	await opened(server, 'B'.repeat(12));
	await setImmediate();
	expect([await server.rooms.find(secret), server.files.size, server.rooms.health.rooms]).toEqual([undefined, 1, 1]);
	expect(server.environment.timers.size).toBeLessThanOrEqual(2);
});

it.each([
	['a running round goes on', false, 'playing'],
	['a paused one stays paused', true, 'paused'],
])('after a restart, %s, with its clock where it was', async (_, paused, stage) => {
	const first = await memoryServer();
	const {secret, ann} = await opened(first);
	ann.send({type: 'start'});
	first.environment.advance(13_000);
	ann.guess('tear');
	if (paused) ann.act('pause');
	const {remaining, words} = ann.view;
	expect(await first.rooms.stop()).toBe(true);

	const second = await memoryServer({files: first.files});
	const [room, same] = await Promise.all([second.rooms.find(secret), second.rooms.find(secret)]);
	const back = visitor(room, 'Ann', {token: TOKEN});
	second.environment.advance(3000);
	expect([same === room, room.stage, back.view.remaining, back.view.words]).toEqual([true, stage, remaining, words]);
	expect([remaining, words.length]).toEqual([170_000, 1]);
});

it('after a restart, waits longer for a guest who must come back by hand', async () => {
	const first = await memoryServer();
	const {secret, room, ann} = await opened(first);
	visitor(room, 'Bob');
	ann.send({type: 'start'});
	first.environment.advance(3000);
	await first.rooms.stop();

	const second = await memoryServer({files: first.files});
	const restored = await second.rooms.find(secret);
	const back = visitor(restored, 'Ann', {token: TOKEN});
	second.environment.advance(3000);
	back.act('end');
	second.environment.advance(RESTART_MS);
	expect(restored.stage).toBe('playing');
	second.environment.advance(RETURN_MS);
	expect(restored.stage).toBe('scored');
});

it('makes room for a new one even when a sweep has counted too many', async () => {
	const server = await memoryServer({maxRooms: 2});
	for (const letter of 'AB') (await opened(server, letter.repeat(12))).ann.leave();
	await setImmediate();
	server.files.set('GONESOON', {text: '{"room": {}}', at: server.environment.now()});
	await server.environment.pass(SERVER_LIMITS.sweepMs);
	expect(server.rooms.health.rooms).toBe(3);
	expect((await opened(server, 'C'.repeat(12))).room).toBeDefined();
});

it('takes the words of a round that began after its last save', async () => {
	const first = await memoryServer();
	const {secret, ann} = await opened(first);
	ann.send({type: 'start'});
	await setImmediate();
	const second = await memoryServer({files: new Map(first.files)});
	const back = visitor(await second.rooms.find(secret), 'Ann', {token: TOKEN});
	expect([back.room.stage, back.guess('tear')?.kind]).toEqual(['countdown', 'accepted']);
});

it('leaves a lobby asleep whose language the server has lost', async () => {
	const first = await memoryServer();
	const {secret, ann} = await opened(first);
	ann.drop();
	await first.rooms.stop();
	const restart = async change => {
		const files = new Map(
			[...first.files].map(([id, {at, text}]) => {
				const save = JSON.parse(text);
				Object.assign(save.room.choices, change);
				return [id, {at, text: JSON.stringify(save)}];
			}),
		);
		return (await memoryServer({files})).rooms.find(secret);
	};
	expect(await restart({})).toBeDefined();
	expect(await restart({language: {...ENGLISH, id: 'klingon'}})).toBeUndefined();
});
