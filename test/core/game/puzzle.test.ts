import {describe, expect, it} from 'vitest';
import {formatBoard} from '../../../source/core/board/notation.ts';
import {dealBoard} from '../../../source/core/game/dealing.ts';
import {foundCount} from '../../../source/core/game/puzzle-view.ts';
import {rulesFor} from '../../../source/core/game/rules.ts';
import {range} from '../../../source/core/numbers.ts';
import {addDays} from '../../../source/core/records/calendar.ts';
import {puzzleSeed} from '../../../source/core/records/daily.ts';
import {resultOf} from '../../../source/core/records/game-result.ts';
import {survey} from '../../../source/core/solver/fair-boards.ts';
import {packWords} from '../../../source/core/words/pack.ts';
import {gameOn, people, playing} from '../../support/game.ts';
import {builtIn, languageOf, lexiconOf, wordData} from '../../support/words.ts';

const BOARD = 'CATS/XXRE/XXXX/DOGS';
const levels = {cats: 10, cart: 10, tares: 10, dogs: 10, stare: 10, rest: 10, tars: 80, arse: 10};
const lexicon = {
	nodes: packWords(Object.keys(levels), word => ({level: levels[word], withheld: word === 'arse'})),
	custom: false,
};
const COMMON = ['cart', 'cats', 'dogs', 'rest', 'stare', 'tares'];
const puzzle = (options = {}) => playing('puzzle', BOARD, {lexicon, ...options});

describe('its board', () => {
	const dated = (date, choices = {}, dealing = builtIn.dealing) =>
		dealBoard(rulesFor('puzzle', choices), puzzleSeed(date), 0, dealing);

	it('has 20 to 45 of the frozen words, a long one, and no idle tile, on every date of a year', () => {
		for (const day of range(365)) {
			const {count, longest, spareTiles} = survey(
				dated(addDays('2027-01-01', day)),
				builtIn.dealing('puzzle'),
				undefined,
				4,
			);
			expect([count >= 20 && count <= 45, longest >= 7, spareTiles]).toEqual([true, true, 0]);
		}
	});

	it("asks for ten of today's common words or more, on every date of a year", () => {
		const counts = range(365).map(
			day => survey(dated(addDays('2027-01-01', day)), builtIn.lexicon, undefined, 4).count,
		);
		expect(Math.min(...counts)).toBeGreaterThanOrEqual(10);
	});

	it('never moves for a date', () => {
		expect(formatBoard(dated('2026-12-25'), 'qu')).toBe('RANM/LDEZ/UIOE/PMKY');
	});

	it.each([{size: 5}, {size: 6}, {minLength: 3}, {minLength: 5}])('uses every tile with %j', choices => {
		expect(
			survey(dated('2027-01-01', choices), builtIn.dealing('puzzle'), undefined, choices.minLength ?? 4).spareTiles,
		).toBe(0);
	});

	it('is the nearest there is where no shake would do', () => {
		expect(survey(dated('2027-01-01', {minLength: 8}), builtIn.lexicon, undefined, 8).count).toBeGreaterThan(2);
	});

	it('can be had in another language', () => {
		const language = languageOf('es');
		const words = wordData.words({language});
		const {count, spareTiles} = survey(dated('2027-01-01', {language}, words.dealing), words.lexicon, undefined, 4);
		expect([count >= 20 && count <= 45, spareTiles]).toEqual([true, 0]);
	});
});

it('shows blanks by length, which fill in from A to Z, and keeps rare words apart', () => {
	const game = puzzle();
	expect(JSON.stringify(game.view)).not.toMatch(/cart|stare/);
	for (const word of ['dogs', 'tars', 'stare']) game.guess(word);
	expect(game.view.puzzle.slots.map(({word, length}) => word ?? length)).toEqual([4, 4, 'dogs', 4, 'stare', 5]);
	expect(game.view.puzzle.bonuses).toEqual([{word: 'tars', by: 0}]);
});

it('counts the words that start on each tile once a third are found, and fades the tiles that are done', () => {
	const game = puzzle();
	game.guess('cats');
	expect([game.view.puzzle.starts, game.view.puzzle.spent]).toEqual([undefined, [4, 5, 8, 9, 10, 11]]);
	game.guess('dogs');
	expect(game.view.puzzle.starts).toEqual([1, 0, 1, 1, 0, 0, 1, ...Array(9).fill(0)]);
	expect(game.view.puzzle.spent).toEqual([4, 5, ...range(8).map(cell => cell + 8)]);
});

it('fades no tile that some path of a word could use', () => {
	const game = playing('puzzle', 'CATS/XXTX', {lexicon: lexiconOf('cats')});
	expect(game.view.puzzle.spent.filter(cell => cell === 2 || cell === 6)).toEqual([]);
});

it('runs a stopwatch that stands while paused, counts hints and wrong guesses, and ends on the last common word', () => {
	const game = puzzle();
	game.now = 5000;
	game.send('pause');
	game.now = 90_000_000;
	game.send('resume');
	expect(range(9).map(() => game.send('hint').kind)).toEqual(Array(9).fill('hint'));
	for (const word of ['cate', 'cate', 'zzzz', 'cat', ...COMMON.slice(1)]) game.guess(word);
	expect(game.view.phase).toBe('playing');
	game.now += 749_900;
	game.guess('cart');
	expect(game.view).toMatchObject({phase: 'finished', ending: 'solved'});
	const result = resultOf(game.state, 0, lexicon);
	// A word of five tiles has six steps, and asking again tells nothing more.
	expect(result.record).toMatchObject({mode: 'puzzle', puzzle: {found: 6, total: 6, seconds: 754, hints: 6, wrong: 1}});
	expect([result.topTen, result.played]).toEqual([undefined, undefined]);
});

it('tells the answers only when it is given up', () => {
	const game = puzzle();
	game.guess('cats');
	game.send('end');
	expect(game.view.puzzle.slots.map(({word}) => word)).toEqual(COMMON);
	expect(foundCount(game.view.puzzle)).toBe(1);
});

it('is solved together, with each word credited to its finder, and a latecomer joining in', () => {
	const game = puzzle({seats: people('Ann', 'Bob'), turns: 'together'});
	game.guess('cats', 0);
	game.guess('arse', 0);
	expect(game.guess('cats', 1).refusal).toEqual({code: 'repeat', by: 'Ann'});
	expect(JSON.stringify(game.viewFor(1))).not.toContain('arse');
	game.happen({type: 'join', player: {kind: 'person', name: 'Cy'}});
	for (const [index, word] of COMMON.entries()) game.guess(word, 1 + (index % 2));
	expect(game.viewFor(0).puzzle.slots.map(({by}) => by)).toEqual([1, 0, 1, 2, 1, 2]);
	expect(range(3).map(seat => game.viewFor(seat).phase)).toEqual(Array(3).fill('finished'));
});

describe('a single round', () => {
	const everyWord = Object.keys(levels);

	it.each(['classic', 'freeplay', 'rush'])('of %s ends when every word is found, the rare ones too', name => {
		const game = playing(name, BOARD, {lexicon});
		for (const word of everyWord.slice(1)) game.guess(word);
		expect(game.view.phase).toBe('playing');
		game.guess(everyWord[0]);
		expect(game.view).toMatchObject({phase: 'finished', ending: 'solved'});
		expect([game.guess('cats').refusal.code, game.guess('cate').refusal.code]).toEqual(['repeat', 'unknown']);
	});

	it('goes on with no words on the board, as does a turn of a match with all found', () => {
		expect(playing('classic', 'XXXX').view.phase).toBe('playing');
		const match = gameOn('match', BOARD, {lexicon, seats: people('Ann', 'Bob')});
		match.send('resume');
		for (const word of everyWord) match.guess(word);
		expect(match.view).toMatchObject({phase: 'playing', seat: 0});
	});
});
