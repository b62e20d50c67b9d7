import {describe, expect, it} from 'vitest';
import {withClocksStopped} from '../../../source/core/game/reducer.ts';
import {gameOn, people, wordsIn} from '../../support/game.ts';
import {board} from '../../support/words.ts';

const tableOn = (text = 'CATS', seats = people('Ann', 'Bob')) => gameOn('table', text, {seats, turns: 'paper'});

function listing(lists, ...table) {
	const game = tableOn(...table).turn();
	for (const [seat, words] of lists.entries()) for (const word of words) game.guess(word, seat);
	return game;
}

const verdictsIn = ({view}) => view.lists.map(list => list.map(entry => entry.refusal?.code ?? entry.points));

function scoresOf(game) {
	game.send('compare');
	return game.view.tallies.map(({score}) => score);
}

describe('the clock', () => {
	it('is one for all, takes no words, and hides the board while it stands', () => {
		const game = tableOn();
		expect(game.view.board).toBeUndefined();
		game.send('resume');
		game.now = 60_000;
		expect([game.guess('cat'), game.view.board, game.viewFor(1).remaining]).toEqual([
			undefined,
			board('CATS'),
			120_000,
		]);
		game.send('compare');
		game.send('pause');
		expect([game.view.board, game.viewFor(1).phase]).toEqual([undefined, 'paused']);
		game.send('resume');
		game.now = 180_000;
		game.send('tick');
		expect([0, 1].map(game.viewFor)).toMatchObject(
			Array(2).fill({phase: 'listing', ending: 'buzzer', lists: [[], []]}),
		);
	});

	it('cannot be started again once the pens are down', () => {
		const game = listing([['cat']]);
		const before = game.state;
		for (const type of ['resume', 'pause', 'end', 'overtime', 'finish', 'hint']) game.send(type);
		expect([game.state === before, withClocksStopped(before, 1e9) === before]).toEqual([true, true]);
	});
});

describe('a list', () => {
	it('keeps wrong words with their reasons, but no repeat and nothing that is no word', () => {
		const game = listing([['cat', 'at', 'dog', 'stac', 'CAT', 'dog', '1.', 'x'.repeat(73), '']]);
		expect(verdictsIn(game)).toEqual([[1, 'short', 'missing', 'unknown'], []]);
	});

	it('can be corrected until the lists are compared', () => {
		const game = listing([['cat', 'cats'], ['cat']]);
		game.send('erase', {seat: 1, word: 'cat'});
		expect(scoresOf(game)).toEqual([2, 0]);
		game.send('erase', {seat: 0, word: 'cat'});
		game.send('rule', {word: 'cat', ruling: 'struck'});
		game.guess('cats', 1);
		expect(game.view.scores).toEqual([[2, 0]]);
	});
});

describe('a ruling', () => {
	it.each([
		['allows a word for its one finder', [['stac'], []], 'stac', 'allowed', [1, 0]],
		['allows it for everyone, so that it cancels', [['stac'], ['stac']], 'stac', 'allowed', [0, 0]],
		['strikes a word out', [['cat', 'cats'], []], 'cats', 'struck', [1, 0]],
		['cannot allow a word that is not on the board', [['dog'], []], 'dog', 'allowed', [0, 0]],
		['cannot allow one that is too short', [['at'], []], 'at', 'allowed', [0, 0]],
	])('%s', (_, lists, word, ruling, scores) => {
		const game = listing(lists);
		game.send('rule', {word, ruling});
		expect(scoresOf(game)).toEqual(scores);
	});

	it('can be taken back, and lasts one round', () => {
		const game = listing([['cat', 'stac']]);
		game.send('rule', {word: 'cat', ruling: 'struck'});
		game.send('rule', {word: 'stac', ruling: 'allowed'});
		expect(verdictsIn(game)[0]).toEqual(['struck', 1]);
		game.send('rule', {word: 'cat', ruling: null});
		expect([scoresOf(game), wordsIn(game.review().found)]).toEqual([
			[2, 0],
			['stac', 'cat'],
		]);
		expect(game.nextRound().turn().guess('stac').refusal.code).toBe('unknown');
	});
});

it('never lets a dealt board be replaced', () => {
	const game = listing([['cat']]);
	game.send('give-board', {board: board('DOGS')});
	expect(game.view.board).toEqual(board('CATS'));
});

it('holds a handicap against its own list alone', () => {
	const game = listing([['cat', 'cats'], ['cat']], 'CATS', [{name: 'Ann', minLength: 4}, {name: 'Bob'}]);
	expect(verdictsIn(game)).toEqual([['short', 1], [1]]);
	expect(scoresOf(game)).toEqual([1, 1]);
});
