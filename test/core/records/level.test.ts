import {describe, expect, it} from 'vitest';
import {dealBoard} from '../../../source/core/game/dealing.ts';
import {BOT_LEVELS} from '../../../source/core/game/players.ts';
import {rulesFor} from '../../../source/core/game/rules.ts';
import {range, sum} from '../../../source/core/numbers.ts';
import {marksFor} from '../../../source/core/opponents/par.ts';
import {levelOf, levelsOverTime, nearestOpponent, ratedRounds} from '../../../source/core/records/level.ts';
import {solve} from '../../../source/core/solver/solve.ts';
import {ENGLISH_CATALOGUE as say} from '../../../source/ui/messages/catalogue.ts';
import {levelText} from '../../../source/ui/text/practice.ts';
import {scoreOfOpponent} from '../../support/learners.ts';
import {builtIn} from '../../support/words.ts';

const wordsOn = (rules, seed) => solve(dealBoard(rules, seed, 0, builtIn.dealing), builtIn.lexicon, rules);

describe('par', () => {
	it.each([{density: 'low'}, {density: 'high', seconds: 60}, {size: 5}])(
		'is what the opponents average with %j',
		choices => {
			const rules = rulesFor('classic', choices);
			const words = wordsOn(rules, 'par');
			for (const [index, level] of BOT_LEVELS.entries()) {
				const average = sum(range(150).map(seed => scoreOfOpponent(level, words, rules, `${seed}`))) / 150;
				expect(Math.abs(marksFor(words, rules)[index] / average - 1), level).toBeLessThan(
					index <= BOT_LEVELS.indexOf('medium') ? 0.15 : 0.2,
				);
			}
		},
	);

	it('is only for dice, points by length and a clock that runs down', () => {
		const words = wordsOn(rulesFor('classic'), 'par');
		const has = rules => marksFor(words, rules) !== undefined;
		expect(['classic', 'match', 'table', 'rush', 'puzzle'].map(name => has(rulesFor(name)))).toEqual([
			true,
			true,
			true,
			false,
			false,
		]);
		expect([has(rulesFor('freeplay', {seconds: 60})), has(rulesFor('classic', {seconds: null}))]).toEqual([
			false,
			false,
		]);
		expect(marksFor([], rulesFor('classic'))).toEqual([0, 0, 0, 0]);
	});
});

describe('the level', () => {
	const round = (score, board = 'a') => ({score, marks: [5, 10, 20, 40], board, day: '2027-01-01'});
	const after = (count, score) => levelOf(range(count).map(() => round(score)));

	it('appears after five rounds, with the opponents as its landmarks', () => {
		expect([after(4, 10), ...[1, 5, 10, 15, 40, 50, 999].map(score => after(5, score))]).toEqual([
			null,
			4,
			20,
			40,
			50,
			80,
			90,
			100,
		]);
		expect([4, 41, 50, 90].map(level => levelText(say, level))).toEqual([
			'4, on the way to easy',
			'41, like the medium opponent',
			'50, between medium and hard',
			'90, beyond expert',
		]);
		expect([4, 49, 51, 100].map(nearestOpponent)).toEqual(['easy', 'medium', 'hard', 'expert']);
	});

	it('follows the latest twenty rounds', () => {
		const rounds = range(60).map(index => round(index < 40 ? 5 : 20));
		expect(levelsOverTime(rounds, 4).map(({level}) => level)).toEqual([20, 20, 38, 60]);
	});

	it('leaves out hints, replays, boards seen before, lists, other languages and rounds with no word', () => {
		const game = (board, more = {}, score = 9) => ({day: '2027-01-01', rated: [round(score, board)], ...more});
		const history = [
			game('a'),
			game('a'),
			game('b', {hinted: true}),
			game('b'),
			game('c', {attempt: 'replay'}),
			game('d', {dictionary: '/words'}),
			game('e', {list: ['cat']}),
			game('f', {language: 'es'}),
			game('g', {}, 0),
			game('h', {attempt: 'late'}),
		];
		expect(['en', 'es'].map(id => ratedRounds(history, id).map(({board}) => board))).toEqual([['a', 'h'], ['f']]);
	});
});
