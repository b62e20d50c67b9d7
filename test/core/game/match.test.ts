import {describe, expect, it} from 'vitest';
import {checkLineUp, seatPlayers} from '../../../source/core/game/players.ts';
import {ENGLISH_CATALOGUE as say} from '../../../source/ui/messages/catalogue.ts';
import {levelFinishLine, winnerLine} from '../../../source/ui/text/game.ts';
import {gameOn, people, wordsIn} from '../../support/game.ts';
import {RICH} from '../../support/words.ts';

const match = (text, names, options = {}) => gameOn('match', text, {seats: people(...names), ...options});
const totals = game => game.view.players.map(({total}) => total);

// Eleven points each.
const ANN = ['painters', 'pertains', 'repaints', 'plasters', 'integral'];
const BOB = ['alerting', 'arteries', 'entrails', 'granites', 'eateries'];

it('cancels a word that two players found', () => {
	const game = match('CATS', ['Ann', 'Bob']).turn('cat', 'cats').turn('cat');
	expect(totals(game)).toEqual([1, 0]);
	expect(game.view.tallies[0].words).toEqual([
		{word: 'cat', points: 1, shared: true, worth: 0},
		{word: 'cats', points: 1, shared: false, worth: 1},
	]);
});

it('cancels a word that three players found', () => {
	expect(totals(match('CATS', ['Ann', 'Bob', 'Cy']).turn('cat').turn('cat', 'tax').turn('cat'))).toEqual([0, 1, 0]);
});

it.each([
	['cancel', [2, 0]],
	['keep', [3, 1]],
	['double', [5, 1]],
])('under the rule %s, scores a shared word and a lone one as %j', (shared, expected) => {
	expect(totals(match(RICH, ['Ann', 'Bob'], {shared}).turn('rat', 'paint').turn('rat'))).toEqual(expected);
});

it('plays on when everyone scores zero', () => {
	const game = match('CATS', ['Ann', 'Bob']).turn().turn();
	expect(game.view).toMatchObject({phase: 'reveal', scores: [[0, 0]], winner: undefined});
	expect(game.nextRound().view).toMatchObject({phase: 'handover', round: 2});
});

it('goes to the higher of two who pass 50 together', () => {
	const game = match(RICH, ['Ann', 'Bob'])
		.turn(...ANN)
		.turn(...BOB, 'rat');
	expect([totals(game), game.view.phase]).toEqual([[55, 56], 'finished']);
	expect(winnerLine(say, game.view)).toBe('Bob wins with 56 points.');
});

it('plays on after a level finish, until one leads', () => {
	const game = match(RICH, ['Ann', 'Bob'])
		.turn(...ANN)
		.turn(...BOB);
	expect([totals(game), game.view.phase]).toEqual([[55, 55], 'reveal']);
	expect(levelFinishLine(say, game.view)).toMatch(/play goes on/);
	game.nextRound('CATS').turn('cat').turn();
	expect(game.view).toMatchObject({phase: 'finished', winner: 0});
});

it('gives each person the full time, and hides the board between them', () => {
	const game = match('CATS', ['Ann', 'Bob']);
	game.send('resume');
	game.now = 500_000;
	game.send('tick');
	expect(game.view).toMatchObject({phase: 'handover', seat: 1, board: undefined, remaining: 180_000});
});

it.each([
	['rotating', [0, 1, 2, 0]],
	['in-order', [0, 0, 0, 0]],
])('with turns %s, the first to play are %j', (turns, expected) => {
	const game = match('CATS', ['Ann', 'Bob', 'Cy'], {turns});
	const firsts = expected.map(() => {
		const {seat} = game.view;
		game.turn().turn().turn().nextRound();
		return seat;
	});
	expect(firsts).toEqual(expected);
});

it("shows no view a rival's words before the reveal", () => {
	const game = gameOn('match', RICH, {seats: [...people('Ann', 'Bob'), {level: 'expert'}]}).turn('painters');
	const secrets = ['painters', ...wordsIn(game.state.rounds[0].turns[2].found)].filter(word => word !== 'letters');
	const leaked = () => secrets.filter(word => JSON.stringify(game.view).includes(`"${word}"`) && !(word in game.view));
	for (const action of ['tick', 'resume', 'tick', 'pause', 'resume']) {
		game.now += 40_000;
		game.send(action);
		expect(leaked()).toEqual([]);
	}
	game.send('end');
	expect(leaked().length).toBeGreaterThan(20);
});

it('lets nobody guess for a person', () => {
	const game = match('CATS', ['Ann', 'Bob']);
	game.happen({type: 'rival-guess', seat: 1, word: 'cat', at: 0});
	expect(game.state.rounds[0].turns.map(({found}) => found)).toEqual([[], []]);
});

describe('the line-up', () => {
	it.each([
		['count', people('Ann')],
		['count', people(...'abcdefghi')],
		['no-person', [{level: 'easy'}, {level: 'hard'}]],
		['empty-name', people('Ann', ' \u200b')],
		['long-name', people('Ann', 'b'.repeat(25))],
		['control-character', people('Ann', 'B\x1b[2Jb')],
		['control-character', people('Ann', 'B\u202eob')],
		['same-name', people('Zoë', ' ZOE\u0308')],
		[undefined, people('李小龍', 'Ελένη', 'अनु', '🙂')],
	])('has the fault %s with %j', (code, seats) => {
		expect(checkLineUp(seats)?.code).toBe(code);
	});

	it('names each opponent apart from everyone else', () => {
		const names = seatPlayers([{name: 'pip'}, ...Array(5).fill({level: 'easy'})]).map(({name}) => name.toLowerCase());
		expect(new Set(names).size).toBe(6);
	});
});
