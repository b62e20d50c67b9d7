import fc from 'fast-check';
import {describe, expect, it} from 'vitest';
import {viewHint} from '../../../source/core/coach/hints.ts';
import {totalPoints} from '../../../source/core/game/tally.ts';
import {packWords} from '../../../source/core/words/pack.ts';
import {ENGLISH_CATALOGUE as say} from '../../../source/ui/messages/catalogue.ts';
import {hintText, outcomeLine} from '../../../source/ui/text/verdicts.ts';
import {gameOn, people, playing, tableOf, wordsIn} from '../../support/game.ts';
import {board, lexiconOf, RICH} from '../../support/words.ts';

describe('a guess', () => {
	it.each([
		['at', 'AT: too short, words need at least 3 letters'],
		['cast', 'CAST: S does not touch A'],
		['tat', 'TAT: that uses the one T twice'],
		['zap', 'ZAP: there is no Z on the board'],
		['atx', 'ATX: not in the dictionary'],
		['CAT', 'CAT: you already found it'],
		['ca\x1bt', 'CA?T: a guess is one word, of letters only'],
		['x'.repeat(73), `${'X'.repeat(17)}...: no board holds more than 72 letters`],
	])('of %j is refused with its cause, and costs nothing', (word, line) => {
		const game = playing('classic', 'CATS');
		game.guess('cat');
		const before = game.state;
		expect(outcomeLine(say, game.guess(word), game.view.rules)).toBe(line);
		expect(game.state).toBe(before);
	});

	it.each([
		['IMPR/ISSE/ONXX', 'impression', 11],
		['GREX/XNET/XDXX', 'green', 2],
		['GREX/XNET/XDXX', 'greet', 2],
		['GREX/XNET/XDXX', 'greed', 2],
		['INTE/TENR', 'internet', 11],
		['QITE', 'quite', 2],
		['QITE', 'quit', 1],
		['CAFE', ' CaFÉ ', 1],
	])('on %s, %j scores %i', (text, word, points) => {
		expect(playing('classic', text).guess(word)).toMatchObject({kind: 'accepted', points});
	});

	it('counts both letters of a tile, for length and for value', () => {
		expect(playing('classic', 'QAXX').guess('qua')).toMatchObject({kind: 'accepted', path: [0, 1]});
		expect(playing('freeplay', '[Qu]IZX').guess('quiz').points).toBe(22);
	});

	it('needs four letters on a larger board, where a shorter word is no miss either', () => {
		const game = playing('classic', 'CATSX/XXXXX/XXXXX/XXXXX/XXXXX');
		expect(game.guess('cat').refusal).toEqual({code: 'short', minLength: 4});
		expect(wordsIn(game.review().all)).toEqual(['cats']);
	});
});

describe('the clock', () => {
	it('takes a guess just before the deadline, and none at it, though no timer fired', () => {
		const game = playing('classic', 'CATS');
		game.now = 179_999;
		expect(game.guess('cat').kind).toBe('accepted');
		game.now = 180_000;
		expect(game.guess('cats').refusal).toEqual({code: 'late'});
		expect(game.view).toMatchObject({phase: 'buzzed', remaining: 0, words: [{word: 'cat'}]});
	});

	it('stands during a pause, when the board is hidden and guesses do nothing', () => {
		const game = playing('classic', 'CATS');
		game.now = 10_000;
		game.send('pause');
		game.now = 900_000;
		game.guess('cat');
		expect(game.view).toMatchObject({board: undefined, remaining: 170_000, words: [], left: []});
		game.send('resume');
		game.now += 1000;
		expect(game.view.remaining).toBe(169_000);
	});

	it('never runs out in Freeplay', () => {
		const game = playing('freeplay', 'CATS');
		game.now = 1e10;
		expect(game.guess('cat').points).toBe(5);
		expect(game.view.remaining).toBeNull();
	});

	it('grows with each word in Rush, and more for a longer one', () => {
		const game = playing('rush', RICH);
		const after = word => game.guess(word) && game.view.remaining;
		expect([game.view.remaining, after('rat'), after('rat'), after('painters')]).toEqual([
			30_000, 33_000, 33_000, 49_000,
		]);
		game.now = 48_999;
		expect(game.guess('set').kind).toBe('accepted');
		expect(tableOf(game)).toBe('Rush 4x4, 0:30, 3+ letters');
	});
});

describe('overtime', () => {
	function inOvertime() {
		const game = playing('classic', 'CATS');
		game.now = 179_000;
		game.guess('cat');
		game.now = 181_000;
		game.send('tick');
		game.send('overtime');
		return game;
	}

	it('is counted apart', () => {
		const game = inOvertime();
		expect(outcomeLine(say, game.guess('cats'), game.view.rules)).toBe(
			'CATS scored 1 point in overtime. Your overtime score is 1',
		);
		expect(game.guess('cat').refusal.code).toBe('repeat');
		expect(game.review()).toMatchObject({score: 1, commonFound: 1, overtime: [{word: 'cats', points: 1}]});
	});

	it('is gone once the answers have been seen', () => {
		const game = inOvertime();
		game.send('finish');
		game.send('overtime');
		game.guess('cats');
		expect(game.view).toMatchObject({phase: 'finished', overtime: []});
	});
});

describe('hints', () => {
	it('warn first, then give the first tile, the definition and more letters', () => {
		const nodes = packWords(['quite', 'ite'], word => ({level: word === 'ite' ? 80 : 10, withheld: false}));
		const game = playing('classic', 'QITE', {lexicon: {nodes}});
		expect(game.send('hint').kind).toBe('hint-warning');
		expect([game.view.hint, tableOf(game)]).toEqual([undefined, 'Classic 4x4, 3:00, 3+ letters']);
		const next = () => game.send('hint') && hintText(say, game.view.hint);
		expect(next()).toEqual({pattern: 'QU___', letters: '5 letters'});
		expect(next()).toMatchObject({pattern: 'QU___', clue: 'adverb: completely; fairly'});
		expect(next().pattern).toBe('QUI__');
		expect(tableOf(game)).toBe('Classic custom');
		game.guess('quite');
		expect([game.view.hint, game.send('hint').kind]).toEqual([undefined, 'no-hint']);
	});

	it('keep the word out of its own clue', () => {
		const define = () => ({lemma: 'paint', partOfSpeech: 'verb', gloss: 'apply paint; make a painting'});
		expect(
			hintText(say, viewHint({word: 'painted', step: 2}, board('PAIN/XDET'), [{word: 'painted', path: [0, 1]}], define))
				.clue,
		).toBe('verb: apply ___; make a ___');
	});

	it('count the common words left of each length', () => {
		const game = playing('classic', 'CATS', {lexicon: lexiconOf('cat', 'tax', 'cats')});
		game.guess('tax');
		expect(game.view.left).toEqual([
			[3, 1],
			[4, 1],
		]);
	});
});

it('stays plain JSON, with each word once and in time, under any actions', () => {
	const type = fc.constantFrom(
		'guess',
		'guess',
		'guess',
		'resume',
		'resume',
		'pause',
		'hint',
		'tick',
		'end',
		'overtime',
		'finish',
	);
	const action = fc.tuple(type, fc.constantFrom('cat', 'cats', 'tax', 'zzz', ''), fc.nat(20_000));
	fc.assert(
		fc.property(
			fc.constantFrom('classic', 'match'),
			fc.array(action, {maxLength: 40, size: 'max'}),
			(name, actions) => {
				const game = gameOn(name, 'CATS', {seats: name === 'match' ? people('Ann', 'Bob') : undefined});
				for (const [type, word, wait] of actions) {
					game.now += wait;
					game.send(type, {word});
				}
				expect(JSON.parse(JSON.stringify(game.state))).toEqual(game.state);
				for (const {found} of game.state.rounds[0].turns) {
					expect(new Set(wordsIn(found)).size).toBe(found.length);
					expect(found.filter(({at}) => at >= 180_000)).toEqual([]);
				}
				expect(totalPoints(game.view.words)).toBe(game.review(game.view.seat).score);
			},
		),
	);
});
