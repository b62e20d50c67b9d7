// What a room's leader can do, and what a room does for a presenter or a family.

import {describe, expect, it} from 'vitest';
import {range} from '../../source/core/numbers.ts';
import {solve} from '../../source/core/solver/solve.ts';
import {LEAD_KEPT_MS} from '../../source/host/room/reducer.ts';
import {SERVER_LIMITS} from '../../source/host/server/server-rooms.ts';
import {memoryServer} from '../support/memory-server.ts';
import {planFor, roomOf, visitor} from '../support/rooms.ts';
import {builtIn, RICH} from '../support/words.ts';

const names = ({room}) => room.members.map(({name}) => name);
const faultOf = guest => guest.heard.findLast(({reply}) => reply).reply.fault?.code;
const presented = (choices = {}, location = {}) =>
	roomOf({...planFor({rounds: 2, ...choices}, [RICH, RICH]), present: true}, undefined, location);

describe('a presenter', () => {
	it('has no turn, is not waited for, and is sent no word before the reveal', () => {
		const {ann, join, start, environment, room} = presented();
		start();
		expect([room.stage, faultOf(ann)]).toEqual(['lobby', 'nobody-to-play']);
		const [bob, cy] = [join('Bob'), join('Cy')];
		start();
		expect(ann.guess('late')?.kind).not.toBe('accepted');
		bob.guess('plastering');
		cy.guess('srel');
		bob.act('end');
		environment.advance(250);
		expect(ann.view.players.slice(1)).toMatchObject([{status: 'done', wordCount: 1}, {status: 'playing'}]);
		expect(JSON.stringify(ann.heard)).not.toMatch(/plastering|srel/);
		cy.act('end');
		expect([room.stage, ann.view.highlights[0].word, bob.view.highlights]).toEqual(['scored', 'plastering', undefined]);
	});

	it("keeps the lead of a server's room while away", () => {
		const {ann, join, environment} = presented({}, {onServer: true});
		const bob = join('Bob');
		ann.drop();
		environment.advance(2 * LEAD_KEPT_MS);
		expect([names(bob), bob.room.controls]).toEqual([['Ann', 'Bob'], undefined]);
	});
});

describe('the leader', () => {
	it('renames a guest in the middle of a round, for good', () => {
		const {ann, join, start, environment} = roomOf(planFor({rounds: 1}));
		const [bob] = [join('Boss'), join('Cy')];
		start();
		ann.send({type: 'rename-member', member: bob.room.you, name: 'cy'});
		environment.advance(250);
		expect(bob.view.players.map(({name}) => name)).toEqual(['Ann', 'cy 2', 'Cy']);
		ann.send({type: 'end-round'});
		ann.send({type: 'to-lobby'});
		bob.send({type: 'rename', name: 'Boss'});
		expect([names(bob), faultOf(bob)]).toEqual([['Ann', 'cy 2', 'Cy'], 'name-fixed']);
	});

	it('locks the room to all but its own guests, so that a removal holds', () => {
		const {ann, join} = roomOf();
		const [bob, cy] = [join('Bob'), join('Cy')];
		ann.send({type: 'lock', locked: true});
		ann.send({type: 'remove', member: cy.room.you});
		bob.leave();
		expect([join('Cy'), join('Cy', {token: cy.token})]).toEqual([{refused: 'locked'}, {refused: 'removed'}]);
		expect(names(join('Bob', {token: bob.token}))).toEqual(['Ann', 'Bob']);
		expect([ann.room.locked, ann.room.pageUrl]).toEqual([true, undefined]);
		ann.send({type: 'lock', locked: false});
		expect(names(join('Di'))).toEqual(['Ann', 'Bob', 'Di']);
	});

	it('adds time for everyone who is still playing', () => {
		const {ann, join, start, environment, room} = roomOf(planFor({seconds: 10}));
		const bob = join('Bob');
		start();
		ann.send({type: 'add-time', seconds: 30});
		environment.advance(39_000);
		expect([bob.guess('late').kind, bob.view.remaining]).toEqual(['accepted', 1000]);
		environment.advance(1500);
		expect(room.stage).toBe('scored');
	});

	it('rules on words after the last round, and every guest is sent the new result', () => {
		const {ann, join, start, environment} = roomOf(planFor({rounds: 1}));
		const bob = join('Bob');
		start();
		ann.guess('late');
		bob.guess('srela');
		ann.send({type: 'rule', word: 'late', ruling: 'struck'});
		ann.send({type: 'end-round'});
		expect([ann.view.winner, ann.room.controls.disputed]).toEqual([0, [{word: 'srela', count: 1}]]);
		ann.send({type: 'rule', word: 'srela', ruling: 'allowed'});
		environment.advance(250);
		const records = bob.heard.flatMap(({result}) => result?.record ?? []);
		expect([bob.view.winner, records.map(({score}) => score), records[1].results]).toEqual([1, [0, 2], undefined]);
	});

	it('is the only one who may', () => {
		const {ann, join, start, room} = roomOf();
		const bob = join('Bob');
		start();
		const before = [room.game.state, room.record.lockedTo, names(ann)];
		for (const command of [
			{type: 'lock', locked: true},
			{type: 'add-time', seconds: 9},
			{type: 'rename-member', member: ann.room.you, name: 'X'},
			{type: 'close'},
		])
			bob.send(command);
		expect([room.game.state, room.record.lockedTo, names(bob)]).toEqual(before);
	});
});

it('keeps rude names and guesses out of a family room, also those that came before it was one', () => {
	const {ann, join, start, room} = roomOf(planFor({rounds: 1}));
	const bob = join('Sh1thead');
	ann.send({type: 'configure', choices: {rounds: 1, family: true}});
	expect([join('Big Dick'), names(join('Dickson'))]).toEqual([{refused: 'rude-name'}, ['Ann', 'Player', 'Dickson']]);
	bob.send({type: 'rename', name: 'a$$hole'});
	expect(faultOf(bob)).toBe('rude-name');
	start();
	for (const word of ['penis', 'fvck']) expect(bob.guess(word).refusal).toEqual({code: 'unknown', withheld: true});
	ann.send({type: 'end-round'});
	expect(JSON.stringify([room.game.state, ann.heard.at(-1)])).not.toMatch(/penis|fvck/);
});

describe('a kept room', () => {
	const [DAY_MS, TOKEN] = [86_400_000, 'token-of-the-leader'];
	const secretOf = index => String(index).repeat(12);
	const open = ({rooms}, index = 0, keep = true) =>
		rooms.open(
			{secret: secretOf(index), address: 'ws://127.0.0.1:1/'},
			{...planFor({rounds: 1}), keep},
			{name: 'Ann', token: TOKEN},
		);

	/** A server that starts on the files of another, some days after they were written. */
	const later = ({files}, days) =>
		memoryServer({files: new Map([...files].map(([id, file]) => [id, {...file, at: -days * DAY_MS}]))});

	async function playIn(server) {
		const room = await server.rooms.find(secretOf(0));
		const [ann, bob] = [visitor(room, 'Ann', {token: TOKEN}), visitor(room, 'Bob')];
		ann.send({type: 'start'});
		await server.environment.pass(3000);
		const [word] = solve(bob.view.board, builtIn.lexicon, {minLength: 4, scoring: 'length'}).filter(
			({points}) => points === 1,
		);
		bob.guess(word.word);
		ann.send({type: 'end-round'});
		await server.environment.pass(1);
		const table = ann.room.runningTable;
		for (const guest of [ann, bob]) guest.drop();
		await server.environment.pass(5000);
		return table;
	}

	it('lasts from week to week with a running table, and expires after 60 days unused', async () => {
		const first = await memoryServer();
		await open(first);
		await playIn(first);
		const second = await later(first, 59);
		expect(await playIn(second)).toEqual([
			{name: 'Bob', matches: 2, wins: 2, points: 2},
			{name: 'Ann', matches: 2, wins: 0, points: 0},
		]);
		const third = await later(second, 61);
		expect([await third.rooms.find(secretOf(0)), third.files.size]).toEqual([undefined, 0]);
	});

	it('starts afresh in its lobby after a rest, with the server running', async () => {
		const server = await memoryServer();
		await open(server);
		await playIn(server);
		await server.environment.pass(SERVER_LIMITS.abandonedMs + 2 * SERVER_LIMITS.sweepMs);
		const cy = visitor(await server.rooms.find(secretOf(0)), 'Cy');
		expect(cy.room).toMatchObject({stage: 'lobby', runningTable: [{name: 'Bob', wins: 1}, {name: 'Ann'}]});
		expect(names(cy).sort()).toEqual(['Ann', 'Cy']);
	});

	it('is one of a limited number, until its opener closes it', async () => {
		const server = await memoryServer({maxRooms: 10});
		const opened = [];
		for (const index of range(4)) opened.push(await open(server, index, index < 3));
		expect(opened.map(({fault}) => fault)).toEqual([undefined, undefined, 'no-kept-space', undefined]);
		const [ann, bob] = [visitor(opened[0].value, 'Ann', {token: TOKEN}), visitor(opened[0].value, 'Bob')];
		ann.send({type: 'close'});
		await server.environment.pass(1);
		expect([bob.heard.at(-1), await server.rooms.find(secretOf(0))]).toEqual([
			{type: 'closed', reason: 'host-left'},
			undefined,
		]);
		expect((await open(server, 2)).ok).toBe(true);
	});
});
