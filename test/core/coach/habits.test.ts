import {expect, it} from 'vitest';
import {findPath} from '../../../source/core/board/trace.ts';
import {habitKindsIn, habitsOf} from '../../../source/core/coach/habits.ts';
import {habitBoard} from '../../../source/core/coach/practice-board.ts';
import {rulesFor} from '../../../source/core/game/rules.ts';
import {reviewed, simulatedAttempts} from '../../support/learners.ts';
import {builtIn, languageOf, wordData} from '../../support/words.ts';

// With no par, as when the game reviews rounds for their habits.
const habitsFor = (weakness, seed, options?) =>
	habitsOf(simulatedAttempts(weakness, seed, options).map(attempt => reviewed({...attempt, hasNoPar: true})));

// Boards offer a prefix seldom, so it takes richer ones to show.
it.each([['-ed'], ['-s'], ['re-', {density: 'high', size: 5}], ['anagrams'], ['corners']])(
	'names %s, and nothing else, for a player with that weakness',
	(weakness, options) => {
		for (const seed of ['a', 'b', 'd', 'e']) {
			const habits = habitsFor(weakness, seed, options);
			expect(habits.map(({id}) => id)).toEqual([weakness]);
			expect(habits[0].missed / habits[0].chances).toBeGreaterThan(0.7);
		}
	},
);

it.each([0.3, 0.6, 1])('names nothing for players of skill %d who have no weakness', skill => {
	for (const seed of ['a', 'b', 'c', 'd']) expect(habitsFor('none', seed, {skill, density: 'any'})).toEqual([]);
});

it('stays silent after too few games, however plain the weakness', () => {
	expect(habitsFor('corners', 'a', {games: 4})).toEqual([]);
});

const pastsOf = stem => [
	`${stem}ed`,
	`${stem}${stem.at(-1)}ed`,
	`${stem}.`.replace(/([^e])e\.$/, '$1ed').replace(/y\.$/, 'ied'),
];

it('gives evidence that can be counted from the rounds', () => {
	const rounds = simulatedAttempts('-ed', 'a').map(reviewed);
	const chances = rounds.flatMap(({review: {all, found}}) =>
		all.filter(({word, common}) => common && found.some(({word: stem}) => pastsOf(stem).includes(word))),
	);
	expect(habitsOf(rounds)[0]).toMatchObject({
		chances: chances.length,
		missed: chances.filter(({status}) => status === 'missed').length,
	});
});

it.each(habitKindsIn(rulesFor('classic')).map(kind => [kind.id, kind]))(
	'builds a practice board for %s',
	(id, kind) => {
		const {board, targets} = habitBoard(kind, rulesFor('classic'), 'seed', builtIn);
		const shape = id.startsWith('-') ? `${id.slice(1)}$` : id.endsWith('-') ? `^${id.slice(0, -1)}` : '.';
		expect(targets.length).toBeGreaterThan(0);
		expect(targets.filter(word => !findPath(board, word) || !new RegExp(shape).test(word))).toEqual([]);
	},
);

it.each([
	['-est', '3', /est$/],
	['un-', '13', /^un/],
	['de-', '26', /^de/],
])('shakes on for %s when the first boards of seed %s have no chance of it', (id, seed, shape) => {
	const rules = rulesFor('classic');
	const kind = habitKindsIn(rules).find(each => each.id === id);
	expect(habitBoard(kind, rules, seed, builtIn)?.targets[0]).toMatch(shape);
});

it.each(['es', 'fr', 'de', 'nl', 'pt', 'pl', 'sv', 'ru'])('builds a practice board for every habit of %s', id => {
	const rules = rulesFor('classic', {language: languageOf(id)});
	const words = wordData.words(rules);
	expect(habitKindsIn(rules).filter(kind => !habitBoard(kind, rules, 'seed', words)?.targets.length)).toEqual([]);
});
