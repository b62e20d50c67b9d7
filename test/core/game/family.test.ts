import {expect, it} from 'vitest';
import {habitKindsIn} from '../../../source/core/coach/habits.ts';
import {habitBoard, practiceBoard} from '../../../source/core/coach/practice-board.ts';
import {dealBoard, dealFor} from '../../../source/core/game/dealing.ts';
import {rulesFor} from '../../../source/core/game/rules.ts';
import {range} from '../../../source/core/numbers.ts';
import {bandFor, isInBand, surveyCommon} from '../../../source/core/solver/fair-boards.ts';
import {solve} from '../../../source/core/solver/solve.ts';
import {gameOn, people, playing, wordsIn} from '../../support/game.ts';
import {builtIn, languageOf, wordData} from '../../support/words.ts';

const withheldOn = (board, {lexicon}) =>
	wordsIn(solve(board, lexicon, {minLength: 2, scoring: 'length'}).filter(({withheld}) => withheld));

it.each([
	['classic', 'en', {}],
	['freeplay', 'en', {}],
	['classic', 'en', {size: 6}],
	['classic', 'en', {size: 5, density: 'high'}],
	['classic', 'es', {size: 5}],
	['classic', 'de', {density: 'medium'}],
	['classic', 'ru', {size: 6}],
])('deals %s in %s with %j with no withheld word, in that language or in English', (name, id, choices) => {
	const rules = rulesFor(name, {...choices, language: languageOf(id)});
	const words = wordData.words(rules);
	const rudeOn = board => [...withheldOn(board, words), ...withheldOn(board, builtIn)];
	const deal = rules => range(12).map(round => dealFor(rules, 'family', round, words));
	const [usual, clean] = [deal(rules), deal({...rules, family: true})];
	expect(usual).toEqual(range(12).map(round => dealBoard(rules, 'family', round, words.dealing)));
	expect([usual.flatMap(rudeOn).length > 0, clean.flatMap(rudeOn)]).toEqual([true, []]);
	expect(deal({...rules, family: true})).toEqual(clean);
	if (!choices.density) return;
	const band = bandFor(rules.size, rules.density, words.dealing().kit);
	expect(clean.filter(board => !isInBand(surveyCommon(board, words.dealing()), band))).toEqual([]);
});

it('clears practice boards of withheld words, and shakes on if that leaves a habit no target', () => {
	const ing = habitKindsIn(rulesFor('classic')).find(({id}) => id === '-ing');
	const due = ['shirt', 'sheet'].map(word => ({word, misses: 1}));
	const boardsUnder = rules => [
		habitBoard(ing, rules, '19', builtIn),
		...range(10).map(seed => practiceBoard(due, rules, `${seed}`, builtIn)),
	];
	const rudeOn = boards => boards.flatMap(({board}) => withheldOn(board, builtIn));
	expect(rudeOn(boardsUnder(rulesFor('classic')))).not.toEqual([]);
	expect(rudeOn(boardsUnder({...rulesFor('classic'), family: true}))).toEqual([]);
});

it.each(['chirping', 'glands', 'republic'])('lays %s afresh when clearing its practice board loses it', word => {
	const rules = {...rulesFor('classic'), family: true};
	const {board, targets} = practiceBoard([{word, misses: 1}], rules, `s${word}`, builtIn);
	expect([targets, withheldOn(board, builtIn)]).toEqual([[word], []]);
});

it('refuses a withheld word without repeating it, and leaves it out of all that follows', () => {
	expect(playing('classic', 'SHIT').guess('shit')).toMatchObject({kind: 'accepted'});
	const game = gameOn('match', 'SHIT', {seats: people('Ann', 'Bob'), family: true});
	game.send('resume');
	expect(game.guess('SHIT')).toEqual({kind: 'refused', word: '', refusal: {code: 'withheld'}});
	game.turn('hit').turn('shit');
	expect(JSON.stringify([game.state, game.viewFor(0), game.review()])).not.toContain('shit');
	expect(game.view.players.map(({total}) => total)).toEqual([1, 0]);
});
