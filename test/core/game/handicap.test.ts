import {describe, expect, it} from 'vitest';
import {NO_HANDICAP, parseHandicap} from '../../../source/core/game/players.ts';
import {gameOn, wordsIn} from '../../support/game.ts';
import {planFor, roomOf} from '../../support/rooms.ts';
import {RICH} from '../../support/words.ts';

const shortestOf = entries => Math.min(...wordsIn(entries).map(({length}) => length));

it.each([
	['Ann=5', {name: 'Ann', minLength: 5}],
	[' a=b = 12 ', {name: 'a=b', minLength: 12}],
	...['Ann', '=5', 'Ann=', 'Ann=1', 'Ann=17', 'Ann=4.5', 'A\x1b=5'].map(text => [text, undefined]),
])('reads %j', (text, handicap) => expect(parseHandicap(text)).toEqual(handicap));

it('leaves the short words to the others, and out of its own review and hints', () => {
	const game = gameOn('match', RICH, {
		seats: [{name: 'Ann', minLength: 9}, {name: 'Bob'}, {level: 'expert', minLength: 6}],
	});
	game.send('resume');
	expect(game.guess('rat').refusal).toEqual({code: 'short', minLength: 9});
	game.send('hint');
	game.send('hint');
	expect(game.view.hint.length).toBeGreaterThanOrEqual(9);
	game.turn().turn('rat');
	expect(game.view.tallies[1].score).toBe(1);
	expect([game.review(0).all, game.review(1).all, game.view.tallies[2].words].map(shortestOf)).toEqual([9, 3, 6]);
});

describe('in a room', () => {
	const opened = () =>
		roomOf({
			...planFor(),
			handicaps: [
				{name: 'bob', minLength: 5},
				{name: 'Cy', minLength: 6},
			],
		});
	const handicapsFor = ({room}) => room.members.map(({minLength}) => minLength);

	it('waits for its name, stays with whoever had that, and reaches a late arrival', () => {
		const {ann, join, start, environment} = opened();
		const bob = join('Bob');
		environment.advance(250);
		expect(ann.room.controls.unclaimed).toEqual([{name: 'Cy', minLength: 6}]);
		bob.send({type: 'rename', name: 'Rob'});
		start();
		expect([bob.guess('rate').refusal.minLength, ann.guess('rate').kind]).toEqual([5, 'accepted']);
		expect(handicapsFor(join('Cy'))).toEqual([undefined, 5, 6]);
	});

	it('is set by the leader alone, in the lobby alone', () => {
		const {ann, join, start} = opened();
		const bob = join('Bob');
		bob.send({type: 'handicap', member: 1, minLength: NO_HANDICAP});
		ann.send({type: 'handicap', member: 0, minLength: 4});
		expect(handicapsFor(ann)).toEqual([4, 5]);
		ann.send({type: 'handicap', member: 1, minLength: NO_HANDICAP});
		start();
		ann.send({type: 'handicap', member: 1, minLength: 7});
		expect(bob.guess('rat').kind).toBe('accepted');
	});
});
