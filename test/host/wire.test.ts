// Every message that a room sends, whole. Guests of earlier releases read them, so a key may be added and none changed.

import {beforeEach, it} from 'vitest';
import {restartCounters} from '../support/counters.ts';
import {expectAsRecorded} from '../support/recordings.ts';
import {planFor, roomOf} from '../support/rooms.ts';

const CATS = ['CATS/XXXX/XXXX/XXXX'];

beforeEach(() => void restartCounters());

const heardBy = guests =>
	Object.entries(guests)
		.flatMap(([name, {heard}]) => heard.map(message => `${name} ${JSON.stringify(message)}`))
		.join('\n');

it.each([
	['own', {}],
	['server', {onServer: true}],
])('tells a match in a room (%s) as recorded', (name, location) => {
	const {environment, ann, join, start} = roomOf(planFor({target: 1}, CATS), undefined, location);
	const bob = join('Bob');
	const cy = join('Cy');
	bob.send({type: 'rename', name: 'Ann'});
	ann.send({type: 'configure', choices: {target: 1, seconds: 60}});
	ann.send({type: 'handicap', member: 1, minLength: 4});
	ann.send({type: 'remove', member: 2});
	environment.advance(1000);
	start();
	for (const word of ['cat', 'cats', 'cats', 'dog', 'tac']) bob.guess(word);
	environment.advance(1000);
	ann.act('pause');
	ann.act('resume');
	bob.drop();
	environment.advance(1000);
	const back = join('Bob', bob);
	ann.guess('cat');
	ann.guess('cats');
	const di = join('Di');
	ann.act('end');
	environment.advance(60_000);
	back.guess('cat');
	ann.send({type: 'to-lobby'});
	ann.leave();
	environment.advance(6000);
	return expectAsRecorded(`wire/match-${name}`, heardBy({ann, bob, back, cy, di}));
});

it('tells a puzzle as recorded', () => {
	const {environment, ann, join, start} = roomOf(planFor({puzzle: true}, ['CATS/XRXX/XXXX/XXXX']));
	const bob = join('Bob');
	start();
	ann.guess('cats');
	bob.guess('cats');
	bob.act('hint');
	environment.advance(1000);
	ann.send({type: 'end-round'});
	return expectAsRecorded('wire/puzzle', heardBy({ann, bob}));
});
