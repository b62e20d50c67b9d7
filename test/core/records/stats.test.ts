import {expect, it} from 'vitest';
import {untried} from '../../../source/core/coach/review.ts';
import {rulesFor} from '../../../source/core/game/rules.ts';
import {range} from '../../../source/core/numbers.ts';
import {isDate} from '../../../source/core/records/calendar.ts';
import {streakOf} from '../../../source/core/records/daily.ts';
import {packAttempt} from '../../../source/core/records/game-result.ts';
import {recordOf, reviewsOf} from '../../../source/core/records/history.ts';
import {statsOf} from '../../../source/core/records/stats.ts';
import {gameOn} from '../../support/game.ts';
import {board, builtIn, RICH} from '../../support/words.ts';

const record = ({state}) => recordOf(state, 0, reviewsOf(state, 0, builtIn.lexicon));

it('sums up a history', () => {
	const history = [
		gameOn('classic', 'CATS').turn('cat'),
		gameOn('classic', 'CATS').turn('cat', 'cats'),
		gameOn('freeplay', 'CATS').turn('tax'),
	].map(record);
	expect(statsOf(history, {}, '2027-01-01')).toMatchObject({
		games: 3,
		modes: [
			{mode: 'classic', games: 2, best: 2, average: 1.5},
			{mode: 'freeplay', games: 1, best: 10, average: 10},
		],
		commonShare: [{share: 0.333}, {share: 0.667}, {share: 0.333}],
		byLength: [
			{length: 3, found: 3, total: 6},
			{length: 4, found: 1, total: 3},
		],
		longestWords: ['cats', 'cat', 'tax'],
		bestWords: [
			{word: 'tax', points: 10},
			{word: 'cats', points: 1},
			{word: 'cat', points: 1},
		],
	});
});

it('gives figures for like games only, and none to a replay or to a puzzle that was given up', () => {
	const game = record(gameOn('classic', 'CATS').turn('cat'));
	const puzzle = (found, seconds) => ({
		...game,
		mode: 'puzzle',
		byLength: [],
		puzzle: {found, total: 2, seconds, hints: 0},
	});
	const rounds = [packAttempt(untried(board('CATSX/XXXXX/XXXXX/XXXXX/XXXXX'), rulesFor('rush', {clock: 'refill'})))];
	const history = [
		game,
		{...game, rounds, score: 5},
		{...game, size: 5, score: 90, attempt: 'replay'},
		{...game, size: 5, score: 40, hinted: true, longest: 'hinted'},
		...[puzzle(1, 5), puzzle(2, 60), puzzle(2, 80)],
	];
	expect(statsOf(history, {}, '2027-01-01')).toMatchObject({
		modes: [{mode: 'classic', games: 4, best: 90}, {mode: 'puzzle'}],
		groups: [
			{mode: 'classic', size: null, games: 1, best: 1},
			{mode: 'classic', size: 5, hinted: false, games: 2, best: 5, average: 5},
			{mode: 'classic', size: 5, hinted: true, games: 1, best: 40},
			{mode: 'puzzle', games: 3, best: 60, average: 70},
		],
		unaided: {longestWords: ['cat']},
	});
});

it('keeps the record against each level', () => {
	const lost = record(gameOn('match', RICH, {seats: [{name: 'Ann'}, {level: 'hard'}], target: 1}).turn());
	expect(statsOf([lost, lost], {}, '2027-01-01').opponents).toEqual([{level: 'hard', won: 0, lost: 2, drawn: 0}]);
});

it('groups 10,000 games into a chart of bounded size', () => {
	const game = record(gameOn('classic', 'CATS').turn('cat'));
	const {commonShare} = statsOf(
		range(10_000).map(() => game),
		{},
		'2027-01-01',
	);
	expect([commonShare.length, commonShare.reduce((total, {games}) => total + games, 0)]).toEqual([32, 10_000]);
});

it.each([
	['over a new year', ['2026-12-31', '2027-01-01'], '2027-01-01', {current: 2, best: 2}],
	['over a leap day', ['2028-02-28', '2028-02-29', '2028-03-01'], '2028-03-01', {current: 3, best: 3}],
	['over a clock change', ['2027-03-13', '2027-03-14', '2027-03-15'], '2027-03-15', {current: 3, best: 3}],
	["before today's game", ['2027-01-01'], '2027-01-02', {current: 1, best: 1}],
	['after a missed day', ['2027-01-01', '2027-01-02'], '2027-01-04', {current: 0, best: 2}],
])('counts the streak %s', (_, dates, today, streak) => {
	expect(streakOf(Object.fromEntries(dates.map(date => [date, {game: date, score: 0}])), today)).toEqual(streak);
});

it('knows real dates', () => {
	expect(['2028-02-29', '2027-02-29', '2100-02-29', '2027-13-01', '2027-1-1'].filter(isDate)).toEqual(['2028-02-29']);
});
