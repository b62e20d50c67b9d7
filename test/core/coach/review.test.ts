import {expect, it} from 'vitest';
import {sortWords} from '../../../source/core/coach/review.ts';
import {ENGLISH_CATALOGUE as say} from '../../../source/ui/messages/catalogue.ts';
import {commonShare, missReason} from '../../../source/ui/text/review.ts';
import {gameOn, playing, wordsIn} from '../../support/game.ts';
import {lexiconOf, RICH} from '../../support/words.ts';

it('gives each best miss its reason', () => {
	const lexicon = lexiconOf('paint', 'painter', 'stare', 'star', 'rates', 'plastering', 'leg', 'gel', 'sin');
	const {bestMisses} = gameOn('classic', RICH, {lexicon}).turn('paint', 'stare').review();
	expect(bestMisses.map(({word, reason}) => `${word}: ${missReason(say, reason)}`)).toEqual([
		'plastering: the best common word',
		'painter: you had PAINT',
		'rates: anagram of STARE',
		'star: inside your STARE',
		'sin: a top common word',
	]);
});

it('ranks on common words only, and counts rare ones as bonuses', () => {
	const review = gameOn('classic', 'CATS/WMXX').turn('cat', 'cwm').review();
	expect(review).toMatchObject({score: 2, commonFound: 1, bonuses: [{word: 'cwm'}]});
	expect(commonShare(say, review)).toBe(`1 of ${review.all.filter(({common}) => common).length} common words`);
	expect(review.bestMisses.filter(({common}) => !common)).toEqual([]);
});

it.each([
	[[], 'warming-up', 1],
	[['cat'], 'wordsmith', 1],
	[['cat', 'cats'], 'clean-sweep', undefined],
])('ranks %j of two words as %s', (words, rank, wordsAway) => {
	const review = gameOn('classic', 'CATS', {lexicon: lexiconOf('cat', 'cats')})
		.turn(...words)
		.review();
	expect([review.rank, review.nextRank?.wordsAway]).toEqual([rank, wordsAway]);
});

it('copes with a board that has no words', () => {
	expect(gameOn('classic', 'XXXX').turn().review()).toMatchObject({possible: 0, all: [], nextRank: undefined});
});

it('lists common words first, by points or from A to Z', () => {
	const {all} = gameOn('classic', RICH).turn().review();
	const split = all.filter(({common}) => common).length;
	for (const order of ['points', 'alphabet']) {
		expect(sortWords(all, order).findIndex(({common}) => !common)).toBe(split);
	}
	const alphabetical = wordsIn(sortWords(all, 'alphabet').slice(0, split));
	expect(alphabetical).toEqual(alphabetical.toSorted());
	const points = sortWords(all, 'points')
		.slice(0, split)
		.map(({points}) => points);
	expect(points).toEqual(points.toSorted((a, b) => b - a));
});

it('scores a withheld word, and never volunteers one', () => {
	const game = playing('classic', 'SHIT/XXXS');
	const hinted = [];
	game.send('hint');
	while (game.send('hint').kind === 'hint') {
		hinted.push(game.state.rounds[0].turns[0].hint.word);
		game.guess(hinted.at(-1));
	}
	expect(hinted).toContain('hits');
	expect(JSON.stringify([hinted, game.review()])).not.toContain('shit');
	expect(game.guess('shit')).toMatchObject({kind: 'accepted', points: 1, rare: false});
	expect(JSON.stringify(game.review())).not.toContain('shits');
	expect(game.review().bonuses).toEqual([]);
});
