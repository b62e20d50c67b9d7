import {describe, expect, it} from 'vitest';
import {challengeCodeOf, decodeChallenge} from '../../../source/core/challenge/challenge-code.ts';
import {CLOCK_NAMES, rulesFor} from '../../../source/core/game/rules.ts';
import {remainingAfter} from '../../../source/core/game/view.ts';
import {bestFirst, solve} from '../../../source/core/solver/solve.ts';
import {challengeSetup} from '../../../source/host/setups.ts';
import {gameOn, playing, tableOf, wordsIn} from '../../support/game.ts';
import {board, builtIn, RICH} from '../../support/words.ts';

/** Each step is a word, or the seconds to wait. */
function played(clock, ...steps) {
	const game = playing('rush', RICH, {clock});
	for (const step of steps) {
		if (typeof step === 'string') game.guess(step);
		else game.now += 1000 * step;
	}
	game.send('tick');
	return game;
}

const FREE = ['zzz', 'at', '12'];

it.each([
	['bonus', ['plate', 'tlat', 'ntap'], 36],
	['penalty', ['plate', 'ntap'], 32],
	['penalty', ['ntap', 'ntap', ...FREE], 26],
	['refill', [20, 'plate', 4], 26],
	['refill', [20, 'ntap'], 10],
	['freeze', [10, 'plate', 4], 35],
	['freeze', [10, 'plate', 7], 33],
	['freeze', [10, 'plate', 2, 'rat', 6], 34],
])('%s after %j shows %i s', (clock, steps, seconds) => {
	expect(played(clock, ...steps).view.remaining).toBe(1000 * seconds);
});

it('keeps a frozen clock still between views', () => {
	const {view} = played('freeze', 10, 'plate');
	expect([4000, 6000].map(later => remainingAfter(view, later))).toEqual([35_000, 34_000]);
});

describe('ends the round', () => {
	const words = wordsIn(solve(board(RICH), builtIn.lexicon, rulesFor('rush')).sort(bestFirst));

	it.each([
		['penalty', [27], 'ntap'],
		['refill', [20, 'plate', 29.999], 0.001],
		['freeze', ['plate', 49.999], 0.001],
		['strikes', [9999, 'ntap', 'ntap', 'ntal', 'plate', 'plate', ...FREE], 'ntar'],
		['budget', [9999, ...words.slice(0, 28), words[0], 'ntap', 'ntap', ...FREE], 'rat'],
	])('under %s, and no sooner', (clock, before, last) => {
		expect([played(clock, ...before), played(clock, ...before, last)].map(({view}) => view.phase)).toEqual([
			'playing',
			'buzzed',
		]);
	});

	it('with a budget measured against so many best words', () => {
		const {summary} = played('budget', ...words.slice(0, 30)).view;
		expect([summary.score, summary.possible]).toEqual([330, 330]);
	});
});

it('gives each clock its own top ten', () => {
	expect(CLOCK_NAMES.map(clock => tableOf(played(clock)))).toEqual([
		'Rush 4x4, 0:30, 3+ letters',
		'Rush penalty 4x4, 0:30, 3+ letters',
		'Rush refill 4x4, 0:30, 3+ letters',
		'Rush freeze 4x4, 0:45, 3+ letters',
		'Rush strikes 4x4, no clock, 3+ letters',
		'Rush budget 4x4, no clock, 3+ letters',
	]);
});

it.each([
	['penalty', ['plate', 35.9, 'rat']],
	['refill', [0.9, 'plate', 29.9, 'rat']],
	['freeze', [0.9, 'plate', 0.9, 'tan', 49, 'rat']],
	['strikes', ['plate', 'ntap', 'rat']],
	['budget', ['plate', 'rat']],
])('sends %s in a code, with even its last-moment word', (clock, steps) => {
	const {view} = played(clock, ...steps);
	const {value} = decodeChallenge(challengeCodeOf(view, 'AB'));
	const race = gameOn('rush', RICH, {setup: challengeSetup(value)});
	expect([value.rules.clock, wordsIn(race.state.rounds[0].turns[1].found)]).toEqual([
		view.rules.clock,
		wordsIn(view.words),
	]);
	expect(view.words.at(-1).word).toBe('rat');
});
