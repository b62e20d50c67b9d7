import {expect, it} from 'vitest';
import {neglectedTiles, paceOf, wordsThrough} from '../../../source/core/coach/pace.ts';
import {playing, wordsIn} from '../../support/game.ts';
import {lexiconOf} from '../../support/words.ts';

it('counts the words of each part of a round, and finds its longest lull', () => {
	expect(paceOf({times: [3, 10, 31, 150, 180], seconds: 180})).toEqual({
		counts: [2, 1, 0, 0, 0, 2],
		secondsEach: 30,
		lull: {from: 31, to: 150},
	});
	expect(paceOf({times: [4], seconds: 50_000}).counts.length).toBeLessThanOrEqual(6);
});

it('has no pace where words have no times', () => {
	expect(paceOf({times: [0, 0], seconds: 180})).toBeUndefined();
});

it('names the tiles whose words were passed over', () => {
	const had = ['cat', 'cats', 'act', 'acts'];
	const game = playing('classic', 'CAXX/TSXX/XXDO/XXGD', {lexicon: lexiconOf(...had, 'dog', 'god', 'odd', 'dod')});
	for (const word of had) game.guess(word);
	const neglected = neglectedTiles(game.view.board, game.review());
	expect(neglected).toEqual([10, 11, 15].map(cell => ({cell, found: 0, total: 4})));
});

it('finds a word through a tile by any of its paths', () => {
	const game = playing('classic', 'CATS/XXTX', {lexicon: lexiconOf('cats', 'tat')});
	const through = cell => wordsThrough(game.view.board, game.review().all, cell);
	expect([through(2)[0].path, through(6)[0].path, wordsIn(through(0)), through(5)]).toEqual([
		[0, 1, 2, 3],
		[0, 1, 6, 3],
		['cats'],
		[],
	]);
});
