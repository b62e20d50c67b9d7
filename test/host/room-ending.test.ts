// How a round and a seat end in a room: saving, removal, late words, and who gets a place.
import {setImmediate} from 'node:timers/promises';
import {describe, expect, it} from 'vitest';
import {withRound} from '../../source/core/game/state.ts';
import {range} from '../../source/core/numbers.ts';
import {carryOutDeal} from '../../source/host/room/deal.ts';
import {RETURN_MS} from '../../source/host/room/reducer.ts';
import {planFor, roomOf} from '../support/rooms.ts';

const CATS = Array(3).fill('CATS/EXRX/XXXX/XXXX');
const totals = ({view}) => view.players.map(({total}) => total);

describe("a round's end", () => {
	it('is told to nobody until it is saved, not even to a guest who comes back', async () => {
		const saving = {};
		saving.promise = new Promise(resolve => (saving.resolve = resolve));
		let isSlow = false;
		const onChange = urgent => (urgent && isSlow ? saving.promise : undefined);
		const {ann, join, start} = roomOf(planFor({}, CATS), undefined, {}, {onChange});
		const bob = join('Bob');
		start();
		isSlow = true;
		ann.send({type: 'end-round'});
		const back = join('Bob', bob);
		await setImmediate();
		expect(JSON.stringify([ann, bob, back].map(({heard}) => heard))).not.toContain('tallies');
		saving.resolve();
		await setImmediate();
		expect([ann.view.phase, back.view.phase]).toEqual(['reveal', 'reveal']);
	});

	it('is told in the end though the disk hangs', async () => {
		const {ann, start, environment} = roomOf(planFor({}, CATS), undefined, {}, {onChange: () => new Promise(() => {})});
		start();
		ann.act('end');
		await environment.pass(2000).then(setImmediate);
		expect(ann.view.phase).toBe('reveal');
	});

	it('gives a late word the true reason', () => {
		const {ann, join, start, environment} = roomOf(planFor({seconds: 60}, CATS));
		let bob = join('Bob');
		const reason = () => bob.guess('cat').refusal;
		start();
		bob.drop();
		ann.act('end');
		environment.advance(RETURN_MS);
		bob = join('Bob', bob);
		expect(reason()).toEqual({code: 'late', because: 'others-done'});
		start('next-round');
		ann.send({type: 'end-round'});
		expect(reason()).toEqual({code: 'late', because: 'leader'});
		start('next-round');
		bob.act('end');
		expect(reason()).toEqual({code: 'late', because: 'ended'});
		environment.advance(61_000);
		expect(ann.guess('cat').refusal).toEqual({code: 'late'});
	});
});

describe('a removal', () => {
	function played() {
		const room = roomOf(planFor({target: 4}, CATS));
		const [bob, cy] = [room.join('Bob'), room.join('Cy')];
		room.start();
		for (const word of ['cat', 'cats']) bob.guess(word);
		cy.guess('cat');
		room.ann.send({type: 'end-round'});
		room.start('next-round');
		for (const word of ['cat', 'cats', 'cart', 'star']) bob.guess(word);
		room.ann.guess('cat');
		return {...room, bob, cy};
	}

	it("takes a guest's words out of that round, and them out of the standings", () => {
		const {ann, bob, cy} = played();
		ann.send({type: 'remove', member: 1});
		ann.send({type: 'end-round'});
		// Cy's CAT of the first round stays cancelled.
		expect([totals(cy), cy.view.winner, cy.view.tallies[1].words]).toEqual([[1, 0, 0], undefined, []]);
		expect([cy.view.players[1].removed, ann.room.removed, bob.heard.at(-1).reason]).toEqual([true, [1], 'removed']);
	});

	it('scores a revealed round again', () => {
		const {ann, join, start} = roomOf(planFor({target: 1}, CATS));
		const bob = join('Bob');
		start();
		for (const each of [ann, bob]) each.guess('cat');
		ann.send({type: 'end-round'});
		expect(totals(ann)).toEqual([0, 0]);
		ann.send({type: 'remove', member: 1});
		expect([totals(ann), ann.view.phase]).toEqual([[1, 0], 'finished']);
	});

	it('is told again to a guest who comes back, and the next round does not wait for them', () => {
		const {room, ann, bob, cy, join, start} = played();
		ann.send({type: 'remove', member: 1});
		expect([room.knows(bob.token), join('Bob', bob).refused]).toEqual([true, 'removed']);
		ann.send({type: 'end-round'});
		start('next-round');
		for (const each of [ann, cy]) each.act('end');
		expect(ann.view.phase).toBe('reveal');
	});
});

it('gives a newcomer to a full match the seat of a leaver with no points, and of nobody else', () => {
	const {ann, join, start} = roomOf(planFor({}, CATS));
	const [scorer, cancelled, away] = ['Bob', 'Cy', 'Di'].map(name => join(name));
	start();
	scorer.guess('cats');
	for (const each of [ann, cancelled]) each.guess('cat');
	for (const each of [scorer, cancelled]) each.leave();
	away.drop();
	for (const index of range(100)) join(`Passer ${index}`).leave();
	const stayers = range(47).map(index => join(`P${index}`));
	expect(stayers.map(({refused}) => refused).slice(-2)).toEqual([undefined, 'full']);

	ann.send({type: 'end-round'});
	const last = join('Last');
	expect([last.view.seat, last.view.words, totals(last).slice(0, 3)]).toEqual([2, [], [0, 1, 0]]);
	expect(join('One more').refused).toBe('full');
});

describe('while a round is being dealt', () => {
	function slowRoom(plan) {
		const deals = [];
		const dealer = (deal, words, done) => deals.push(() => done(structuredClone(carryOutDeal(deal, words))));
		return {...roomOf(plan, undefined, {}, {dealer}), finish: () => deals.shift()()};
	}
	const replies = ({heard}) => heard.flatMap(({reply}) => reply?.number ?? []);

	it('commands wait their turn, and whoever comes or goes has a seat', () => {
		const {ann, join, finish, environment} = slowRoom({...planFor({}, CATS), bots: ['easy']});
		const bob = join('Bob');
		for (const type of ['start', 'start']) ann.send({type});
		bob.leave();
		const cy = join('Cy');
		expect(replies(ann)).toEqual([]);
		finish();
		environment.advance(3000);
		expect([replies(ann), ann.view.phase, cy.view.phase, cy.view.seat]).toEqual([[1, 2], 'playing', 'watching', 3]);

		ann.act('end');
		ann.send({type: 'next-round'});
		const di = join('Di');
		finish();
		environment.advance(3000);
		expect([cy.view.phase, di.view.phase, di.view.round]).toEqual(['playing', 'watching', 2]);
	});

	it('its par is worked out with it, for each handicap, and is not worked out again at the reveal', () => {
		const parsOf = dealer => {
			const {ann, join, start} = roomOf(planFor(), undefined, {}, {dealer});
			const bob = join('Bob');
			ann.send({type: 'handicap', member: bob.room.you, minLength: 5});
			start();
			ann.send({type: 'end-round'});
			return [ann, bob].map(({heard}) => heard.findLast(({reviews}) => reviews).reviews[0].marks);
		};
		const dealing = change => (deal, words, done) => {
			const {value} = carryOutDeal(deal, words);
			done({ok: true, value: withRound(value, {marks: change(value.rounds[0].marks)})});
		};
		const [ann, bob] = parsOf(dealing(() => undefined));
		expect(bob).not.toEqual(ann);
		expect(parsOf(dealing(marks => ({3: marks[5], 5: marks[3]})))).toEqual([bob, ann]);
	});

	it('a deal that fails is the answer to its command', () => {
		const {ann, finish} = slowRoom(planFor({puzzle: true}, ['XXXX']));
		ann.send({type: 'start'});
		finish();
		expect(ann.heard.findLast(({reply}) => reply).reply).toMatchObject({
			number: 1,
			fault: {code: 'no-puzzle'},
			problem: expect.stringContaining('no puzzle'),
		});
		expect(ann.room.stage).toBe('lobby');
	});
});
