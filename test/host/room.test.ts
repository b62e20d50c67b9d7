import {describe, expect, it} from 'vitest';
import {range} from '../../source/core/numbers.ts';
import {RETURN_MS} from '../../source/host/room/reducer.ts';
import {addressOf} from '../../source/protocol/messages.ts';
import {planFor, roomOf} from '../support/rooms.ts';
import {board, RICH} from '../support/words.ts';

const names = ({room}) => room.members.map(({name}) => name);

describe('the lobby', () => {
	it('tells equal names apart, within the limit on length', () => {
		const {ann, join, environment} = roomOf();
		for (const name of ['ann', 'A\u200bnn', 'You', 'W'.repeat(24), 'w'.repeat(24)]) join(name);
		environment.advance(250);
		expect(names(ann)).toEqual(['Ann', 'ann 2', 'A\u200bnn 3', 'You 2', 'W'.repeat(24), `${'w'.repeat(22)} 2`]);
	});

	it('seats 50, opponents included, and frees the place of a guest who is long gone', () => {
		const {ann, join, environment} = roomOf();
		ann.send({type: 'configure', bots: ['easy']});
		const guests = range(48).map(index => join(`P${index}`));
		guests[0].drop();
		expect([guests.at(-1).refused, join('Late').refused]).toEqual([undefined, 'full']);
		environment.advance(31_000);
		expect(join('Late').refused).toBeUndefined();
	});

	it('lets the leader change the rules and the invite, and remove a guest for good', () => {
		const {ann, join} = roomOf();
		const [bob, cy] = [join('Bob'), join('Cy')];
		const {invite} = ann.room;
		ann.send({type: 'configure', choices: {seconds: 60, shared: 'double'}, address: '198.51.100.1'});
		ann.send({type: 'remove', member: cy.room.you});
		ann.send({type: 'start'});
		expect(bob.view).toMatchObject({
			rules: {clock: {seconds: 60}, shared: 'double'},
			players: [{name: 'Ann'}, {name: 'Bob'}],
		});
		expect([bob.room.invite === invite, cy.heard.at(-1), join('Cy', cy).refused]).toEqual([
			false,
			{type: 'closed', reason: 'removed'},
			'removed',
		]);
	});
});

it("obeys none of a leader's commands from a guest, and lets them act only for their own seat", () => {
	const {room, ann, join, start} = roomOf();
	const bob = join('Bob');
	const orders = () => {
		for (const type of ['start', 'next-round', 'end-round', 'to-lobby']) bob.send({type});
		bob.send({type: 'configure', choices: {target: 1}});
		bob.send({type: 'remove', member: 0});
	};
	orders();
	expect([room.game, room.record.choices]).toEqual([undefined, {}]);
	start();
	const before = room.game.state;
	orders();
	bob.act('pause');
	bob.act('end', {seat: ann.view.seat});
	bob.guess('rat', {seat: ann.view.seat});
	expect([bob.act('hint'), bob.guess('rat', {round: 2}).refusal]).toEqual([{kind: 'hints-off'}, {code: 'late'}]);
	expect(room.game.state).toBe(before);
});

describe('a round', () => {
	it('hides the board through the 3-2-1, shows counts but no words, and ends when all are done', () => {
		const {room, ann, join, environment} = roomOf();
		const bob = join('Bob');
		ann.send({type: 'start'});
		expect([bob.room.countdown, bob.view.board]).toEqual([3000, undefined]);
		environment.advance(3000);
		ann.guess('painters');
		ann.act('end');
		environment.advance(250);
		expect(bob.view.players[0]).toEqual({name: 'Ann', kind: 'person', status: 'done', total: 0, wordCount: 1});
		for (const secret of ['painters', room.game.state.setup.seed, ann.token])
			expect(JSON.stringify(bob.heard)).not.toContain(secret);
		bob.act('end');
		expect(bob.view.tallies).toEqual(ann.view.tallies);
		expect([ann, bob].map(({heard}) => heard.at(-1).reviews.map(({score}) => score))).toEqual([[11], [0]]);
	});

	it('waits a moment for a dropped line, and not at all for a guest who left', () => {
		const {ann, join, start, environment} = roomOf();
		const [bob, cy] = [join('Bob'), join('Cy')];
		start();
		ann.act('end');
		cy.leave();
		bob.drop();
		environment.advance(RETURN_MS - 1);
		const back = join('Bob', {token: bob.token});
		environment.advance(60_000);
		expect(back.guess('rat').kind).toBe('accepted');
		back.drop();
		environment.advance(RETURN_MS);
		expect(ann.view.scores).toEqual([[0, 1, 0]]);
		start('next-round');
		expect(ann.view.players.map(({status}) => status)).toEqual(['playing', 'playing', 'absent']);
	});

	it('lets a late arrival watch and then play, and gives each guest their own result once', () => {
		const {ann, join, start, environment} = roomOf(planFor({target: 2}, [RICH, RICH]));
		start();
		const bob = join('Bob');
		expect([bob.view.phase, bob.guess('rat')]).toEqual(['watching', undefined]);
		environment.advance(180_500);
		start('next-round');
		bob.guess('paint');
		ann.send({type: 'end-round'});
		const cy = join('Cy');
		environment.advance(1000);
		const results = ({heard}) =>
			heard.filter(({type}) => type === 'result').map(({result}) => [result.record.score, result.rounds.length]);
		expect([results(bob), results(cy)]).toEqual([[[2, 1]], []]);
		start();
		expect(cy.view).toMatchObject({phase: 'playing', round: 1, players: [{total: 0}, {total: 0}, {total: 0}]});
		expect(cy.view.board).not.toEqual(board(RICH));
	});

	it('answers a message that comes twice as it did the first time', () => {
		const {join, start} = roomOf();
		const bob = join('Bob');
		start();
		const guess = {type: 'act', ...addressOf(bob.view), intent: {type: 'guess', word: 'rat'}};
		const first = bob.send(guess, 1);
		expect(join('Bob', bob).send(guess, 1)).toEqual(first);
		expect(join('Bob', {token: bob.token}).send(guess, 1).refusal.code).toBe('repeat');
	});

	it('sends a congested guest no counts until they can take them', () => {
		const {ann, join, start, environment} = roomOf(planFor({seconds: null}));
		const bob = join('Bob');
		start();
		bob.congested = true;
		const before = bob.heard.length;
		for (const word of ['rat', 'set', 'sin']) environment.advance(ann.guess(word) && 300);
		bob.congested = false;
		environment.advance(250);
		expect([bob.heard.length - before, bob.view.players[0].wordCount]).toEqual([1, 3]);
	});

	it.each([0, 3000])('comes back paused from a save made %i ms after the start', wait => {
		const first = roomOf();
		const bob = first.join('Bob');
		first.ann.send({type: 'start'});
		first.environment.advance(wait);
		const {ann, join, environment} = roomOf(undefined, {record: first.room.record, game: first.room.game.stopped});
		environment.advance(600_000);
		expect(ann.room).toMatchObject({stage: 'paused', members: [{presence: 'here'}, {presence: 'away'}]});
		ann.act('resume');
		expect(join('Bob', bob).view).toMatchObject({phase: 'playing', seat: 1, remaining: 180_000});
	});
});
