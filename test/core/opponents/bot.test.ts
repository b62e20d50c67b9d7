import {expect, it} from 'vitest';
import {dealBoard} from '../../../source/core/game/dealing.ts';
import {BOT_LEVELS} from '../../../source/core/game/players.ts';
import {rulesFor} from '../../../source/core/game/rules.ts';
import {range, sum} from '../../../source/core/numbers.ts';
import {planGuesses} from '../../../source/core/opponents/bot.ts';
import {solve} from '../../../source/core/solver/solve.ts';
import {gameOn, playing, wordsIn} from '../../support/game.ts';
import {simulate} from '../../support/simulate.ts';
import {board, builtIn, RICH} from '../../support/words.ts';

const rules = rulesFor('match');
const solutions = range(1000).map(round =>
	solve(dealBoard(rules, 'bots', round, builtIn.dealing), builtIn.lexicon, rules),
);
const plan = (level, words, seed) => planGuesses({level, words, seconds: 180, seed: String(seed), stream: 'bot'});
const mean = values => sum(values) / values.length;

it.each([
	['easy', 'medium', 0.15, 0.3],
	['medium', 'hard', 0.3, 0.5],
	['hard', 'expert', 0.5, 0.75],
])('%s loses to %s, and each finds its share', (lower, higher, lowerShare, higherShare) => {
	const result = simulate(lower, higher, 60);
	expect(result.higherWins).toBeGreaterThanOrEqual(0.75);
	expect(result.lowerShare).toBeCloseTo(lowerShare, 1);
	expect(result.higherShare).toBeCloseTo(higherShare, 1);
	expect(result.usualLength).toBeGreaterThan(0.6);
});

it.each(BOT_LEVELS)('%s starts with short words, and slows down at a human pace', level => {
	const rounds = solutions.map((words, seed) => plan(level, words, seed));
	const [early, late] = [rounds.flat().filter(({at}) => at < 60_000), rounds.flat().filter(({at}) => at >= 120_000)];
	expect(early.length).toBeGreaterThan(1.2 * late.length);
	expect(mean(early.map(({word}) => word.length))).toBeLessThan(mean(late.map(({word}) => word.length)));
	expect(
		Math.min(...rounds.flatMap(round => round.map(({at}, index) => at - (round[index - 1]?.at ?? 0)))),
	).toBeGreaterThan(1000);
});

it('knows more words at each level', () => {
	const rarest = level =>
		Math.max(
			...solutions.flatMap((words, seed) =>
				plan(level, words, seed).map(({word}) => words.find(entry => entry.word === word).level),
			),
		);
	expect(BOT_LEVELS.map(rarest)).toEqual([40, 50, 55, 70]);
});

it('often follows a word with its plural', () => {
	const words = solve(board('CATS/XXXX/XXXX/DOGS'), builtIn.lexicon, rules);
	const afterCat = range(300).flatMap(seed => {
		const typed = wordsIn(plan('medium', words, seed));
		return typed.includes('cat') ? [typed[typed.indexOf('cat') + 1]] : [];
	});
	expect(afterCat.filter(word => word === 'cats').length / afterCat.length).toBeGreaterThan(0.4);
});

it('never plays a withheld word', () => {
	const words = solve(board('SHIT/XXXS'), builtIn.lexicon, rules);
	const typed = range(100).flatMap(seed => wordsIn(plan('expert', words, seed)));
	expect(typed).toContain('hits');
	expect(typed.filter(word => word.startsWith('shit'))).toEqual([]);
});

const seats = [{name: 'Ann'}, {level: 'hard'}];
const botWords = game => wordsIn(game.view.tallies[1].words);

it('plays the same three minutes when the person ends early or has no clock', () => {
	const full = playing('match', RICH, {seats});
	full.now = 180_000;
	full.send('tick');
	expect(botWords(full).length).toBeGreaterThan(10);
	expect(botWords(gameOn('match', RICH, {seats}).turn('rat'))).toEqual(botWords(full));
	expect(botWords(gameOn('match', RICH, {seats, seconds: null}).turn())).toEqual(botWords(full));
	expect(botWords(gameOn('match', RICH, {seats, setup: {seed: 'other'}}).turn())).not.toEqual(botWords(full));
});

it.each([4, 5, 6])('only loses words by a handicap of %i letters, even on a rich board', minLength => {
	const wordsWith = handicap => botWords(gameOn('match', RICH, {seats: [seats[0], {...seats[1], ...handicap}]}).turn());
	const long = wordsWith({}).filter(word => word.length >= minLength);
	expect(long).not.toEqual([]);
	expect(wordsWith({minLength})).toEqual(long);
});

it('shows a word count that rises with the clock', () => {
	const game = playing('match', RICH, {seats});
	const counts = [0, 30_000, 120_000].map(now => Object.assign(game, {now}).view.players[1].wordCount);
	expect(counts[0]).toBe(0);
	expect(counts[1]).toBeGreaterThan(0);
	expect(counts[2]).toBeGreaterThan(counts[1]);
});
