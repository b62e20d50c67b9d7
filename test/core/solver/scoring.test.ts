import {expect, it} from 'vitest';
import {pointsFor} from '../../../source/core/solver/scoring.ts';
import {ALPHABET, fold} from '../../../source/core/words/letters.ts';

it('scores by length', () => {
	expect([3, 4, 5, 6, 7, 8, 9, 30].map(length => pointsFor('length', 'a'.repeat(length)))).toEqual([
		1, 1, 2, 3, 5, 11, 11, 11,
	]);
});

it('values each letter as Scrabble does', () => {
	expect([...ALPHABET].map(letter => pointsFor('letters', letter)).join(' ')).toBe(
		'1 3 3 2 1 4 2 4 1 8 5 1 3 1 1 3 10 1 1 1 1 4 4 8 4 10',
	);
	expect(pointsFor('letters', 'quiz')).toBe(22);
});

it.each([
	['CAFÉ', 'cafe'],
	['cafe\u0301', 'cafe'],
	['Straße', 'strasse'],
	['ŒUVRE', 'oeuvre'],
	['ﬁne', 'fine'],
	['ＣＡＴ', 'cat'],
])('folds %s to %s', (text, folded) => {
	expect(fold(text)).toBe(folded);
});
