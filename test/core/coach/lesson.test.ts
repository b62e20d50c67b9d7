import {expect, it} from 'vitest';
import {lessonIn} from '../../../source/core/coach/lesson.ts';
import {judge} from '../../../source/core/game/judge.ts';
import {solve} from '../../../source/core/solver/solve.ts';
import {ENGLISH} from '../../../source/core/words/language.ts';
import {builtIn, lexiconOf, wordData} from '../../support/words.ts';

it.each(wordData.languages().map(({language}) => language))('has a rich board and every step in $name', language => {
	const {lexicon} = wordData.words({language});
	const {board, rules, steps} = lessonIn(language, lexicon);
	expect(solve(board, lexicon, rules).filter(({common}) => common).length).toBeGreaterThan(40);
	expect(steps.map(({word}) => judge(word, board, rules, [], lexicon))).toMatchObject([
		{kind: 'accepted', rare: false},
		{kind: 'accepted', rare: false},
		{kind: 'refused', refusal: {code: 'apart'}},
	]);
	expect(lessonIn(language, lexicon).board).toEqual(board);
});

it('has no withheld word on the English board', () => {
	const {board, rules} = lessonIn(ENGLISH, builtIn.lexicon);
	expect(solve(board, builtIn.lexicon, rules).filter(({withheld}) => withheld)).toEqual([]);
});

it('leaves out the steps that a short list has no word for', () => {
	expect(lessonIn(ENGLISH, lexiconOf('plot')).steps).toMatchObject([{kind: 'diagonal', word: 'plot'}]);
});
