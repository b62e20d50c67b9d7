import {expect, it} from 'vitest';
import {range} from '../../../source/core/numbers.ts';
import {enterScore, parseInitials} from '../../../source/core/records/top-ten.ts';
import {gameOn, tableOf} from '../../support/game.ts';

const enter = (tables, score, game) =>
	enterScore(
		tables,
		{kind: 'custom', name: 'classic'},
		{initials: 'A', score, date: '2027-01-01', bestWord: 'cat', game},
	);
const full = range(10).reduce((tables, index) => enter(tables, 10 + index, `old ${index}`), []);
const scores = ([{entries}]) => entries.map(({score}) => score);

it('keeps the best ten, best first', () => {
	expect(scores(enter(full, 50, 'new'))).toEqual([50, 19, 18, 17, 16, 15, 14, 13, 12, 11]);
});

it('keeps the older entry ahead on a tie, even at the bottom', () => {
	expect(enter(full, 19, 'new')[0].entries[1].game).toBe('new');
	expect(enter(full, 10, 'new')).toBe(full);
});

it('takes no zero, and no game twice', () => {
	expect(enter([], 0, 'new')).toEqual([]);
	expect(enter(full, 50, 'old 3')).toBe(full);
});

it.each([
	['classic', {}, 'Classic 4x4, 3:00, 3+ letters'],
	['freeplay', {}, 'Freeplay 4x4, no clock, 3+ letters'],
	['classic', {seconds: 90, minLength: 5}, 'Classic 4x4, 1:30, 5+ letters'],
	['classic', {tiles: 'modern', density: 'high'}, 'Classic 4x4, 3:00, 3+ letters, modern dice, high density'],
	['classic', {setup: {boardKnown: true}}, 'Classic custom'],
	['freeplay', {setup: {dictionary: 'own.txt'}}, 'Freeplay custom'],
])('files %s %j under "%s"', (name, options, table) => {
	expect(tableOf(gameOn(name, 'CATS', options))).toBe(table);
});

it.each([
	[' jrm ', 'JRM'],
	['a1', 'A1'],
	['é', 'É'],
	['', undefined],
	['abcd', undefined],
	['a.b', undefined],
	['\x1b[m', undefined],
])('reads the initials %j as %s', (text, initials) => {
	expect(parseInitials(text)).toBe(initials);
});
