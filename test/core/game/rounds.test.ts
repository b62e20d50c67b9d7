import {expect, it} from 'vitest';
import {awardsOf, highlightsOf} from '../../../source/core/game/highlights.ts';
import {winnersOf} from '../../../source/core/game/progress.ts';
import {disputedIn} from '../../../source/core/game/rulings.ts';
import {resultsOf} from '../../../source/core/records/match-results.ts';
import {ENGLISH_CATALOGUE as say} from '../../../source/ui/messages/catalogue.ts';
import {roundLine, winnerLine} from '../../../source/ui/text/game.ts';
import {gameOn, people, playing, wordsIn} from '../../support/game.ts';
import {builtIn, RICH} from '../../support/words.ts';

/** A match of some rounds, each given as every player's words. */
function matchOf(rounds, options = {}, text = RICH) {
	const seats = people(...['Ann', 'Bob', 'Cy', 'Di'].slice(0, rounds[0].length));
	const game = gameOn('match', text, {seats, rounds: rounds.length, ...options});
	for (const [index, lists] of rounds.entries()) {
		if (index > 0) game.nextRound();
		for (const words of lists) game.turn(...words.split(' ').filter(Boolean));
	}
	return game;
}
const totals = game => game.view.players.map(({total}) => total);

it('goes on to its last round whatever the score, and then the highest total wins', () => {
	const game = matchOf([['painters pertains repaints plasters integral', 'late']], {rounds: 2});
	expect([game.view.phase, totals(game), roundLine(say, game.view)]).toEqual(['reveal', [55, 1], 'Round 1 of 2']);
	game.nextRound().turn().turn('late');
	expect([game.view.phase, winnerLine(say, game.view)]).toEqual(['finished', 'Ann wins with 55 points.']);
	expect(game.nextRound().state.rounds).toHaveLength(2);
});

it('shares a tie', () => {
	const game = matchOf([['late', 'sing', '']]);
	expect([winnersOf(game.state), winnerLine(say, game.view)]).toEqual([
		[0, 1],
		'Ann and Bob share the win with 1 point.',
	]);
});

it('scores a round again on a ruling, for all who had the word, which can change the winner', () => {
	const game = matchOf([['plate', 'late srel', 'srel zoo']], {shared: 'keep'});
	const rule = (word, ruling) => game.happen({type: 'rule', word, ruling}) ?? totals(game);
	expect(disputedIn(game.state, builtIn.lexicon)).toEqual([{word: 'srel', count: 2}]);
	expect(rule('srel', 'allowed')).toEqual([2, 2, 1]);
	expect([rule('plate', 'struck'), winnersOf(game.state)]).toEqual([[0, 2, 1], [1]]);
	expect([rule('zoo', 'allowed'), rule('sing', 'struck')]).toEqual([
		[0, 2, 1],
		[0, 2, 1],
	]);
	expect(resultsOf(game.state)[0].players).toEqual([
		{name: 'Ann', points: 0, total: 0, words: [], refused: ['plate']},
		{name: 'Bob', points: 2, total: 2, words: ['late', 'srel'], refused: []},
		{name: 'Cy', points: 1, total: 1, words: ['srel'], refused: ['zoo']},
	]);
	rule('plate', null);
	expect(rule('srel', null)).toEqual([2, 1, 0]);
});

it("picks the word that most found, each finder's best own word, and the best that nobody found", () => {
	const game = matchOf([['late sing painters plate', 'late sing plants', 'late']]);
	expect(highlightsOf(game.state, builtIn)).toMatchObject([
		{kind: 'popular', word: 'late', finders: [0, 1, 2]},
		{kind: 'alone', word: 'plants', finders: [1]},
		{kind: 'alone', word: 'painters', finders: [0]},
		{kind: 'missed', word: 'plastering', finders: [], definition: {gloss: expect.any(String)}},
	]);
});

it('gives only awards that are true, and shows no withheld word', () => {
	const game = matchOf([
		['painters', 'late sing tea', 'plants', ''],
		['', 'pat', '', 'plastering'],
	]);
	expect(awardsOf(game.state, [0, 3], builtIn.lexicon)).toEqual([
		{kind: 'longest', seats: [3], value: 10, words: ['plastering']},
		{kind: 'own-words', seats: [1], value: 4},
		{kind: 'comeback', seats: [3], value: 3},
	]);
	const rude = matchOf([['shit', 'hit']], {}, 'SHIT');
	expect(JSON.stringify([highlightsOf(rude.state, builtIn), awardsOf(rude.state, [0], builtIn.lexicon)])).not.toContain(
		'shit',
	);
});

it('scores no word after a drill is solved, and does not say that it has', () => {
	const game = playing('classic', 'CATS/XXXX/XXXX/XXXX', {setup: {kind: {name: 'practice', targets: ['cats']}}});
	game.guess('cats');
	expect([game.view.ending, game.guess('cat').kind]).toEqual(['solved', 'refused']);
});

it("never highlights a withheld word of a teacher's list as missed", () => {
	const setup = {list: [{word: 'shit', text: 'shit'}]};
	const game = gameOn('match', 'SHIT/XXXX/XXXX/XXXX', {seats: people('Ann', 'Bob'), setup})
		.turn()
		.turn();
	expect(wordsIn(highlightsOf(game.state, builtIn))).toEqual(['hit']);
});
