import {expect, it} from 'vitest';
import {roomClockOn} from '../../source/host/room-clock.ts';
import {fakeEnvironment} from '../support/environment.ts';
import {planFor, roomOf} from '../support/rooms.ts';

/** A thread that can be frozen. As in Node, the timers that are due fire before the sockets are read. */
function thread() {
	const system = fakeEnvironment();
	const every = (interval, beat) => system.after(interval, () => every(interval, beat, beat()));
	const clock = roomClockOn({...system, every, nextTurn: callback => system.after(1, callback)});
	function freeze(milliseconds) {
		system.time += milliseconds;
		system.advance(0);
	}
	return {system, clock, freeze};
}

it('counts a word that arrived in time during a stall, and still ends the round when the guests expect', () => {
	const {system, clock, freeze} = thread();
	const {ann, join} = roomOf(planFor({seconds: 10}), undefined, {}, {environment: {...system, roomClock: () => clock}});
	const bob = join('Bob');
	ann.send({type: 'start'});
	system.advance(3000 + 9000);
	freeze(4200);
	system.advance(5);
	expect(bob.guess('tear').kind).toBe('accepted');
	system.advance(2100);
	expect([ann.view.phase, ann.view.tallies[1].score]).toEqual(['reveal', 1]);
});

it('never runs backwards, and catches up', () => {
	const {system, clock, freeze} = thread();
	const readings = [100, 3000, 10, 900, 60_000, 10].flatMap(stall => {
		freeze(stall);
		const frozen = clock.now();
		system.advance(120);
		return [frozen, clock.now()];
	});
	expect(readings).toEqual(readings.toSorted((a, b) => a - b));
	system.advance(2000);
	expect(clock.now()).toBe(system.now());
});

it('lets the sockets be read between pieces of work, in their order', () => {
	const {system, clock} = thread();
	const done = [];
	for (const piece of [1, 2, 3, 4, 5])
		clock.soon(() => {
			done.push(piece);
			system.time += 3;
		});
	system.after(3, () => done.push('a word'));
	system.advance(100);
	expect(done).toEqual([1, 2, 'a word', 3, 4, 5]);
});
