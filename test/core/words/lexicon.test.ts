import fc from 'fast-check';
import {expect, it} from 'vitest';
import {range} from '../../../source/core/numbers.ts';
import {ALPHABET} from '../../../source/core/words/letters.ts';
import {lookUp, OWN_LEVEL, withWords} from '../../../source/core/words/lexicon.ts';
import {lexiconOf} from '../../support/words.ts';

const words = fc.array(fc.string({unit: fc.constantFrom(...'abmyz'), minLength: 1, maxLength: 5}), {
	maxLength: 40,
	size: 'max',
});

it('adds words to a copy, and leaves those that it had as they were', () => {
	fc.assert(
		fc.property(words, words, words, (had, added, others) => {
			const before = lexiconOf(...had);
			const after = withWords(before, added);
			for (const word of [...had, ...added, ...others]) {
				expect(lookUp(before, word)?.level).toBe(had.includes(word) ? 10 : undefined);
				expect(lookUp(after, word)?.level).toBe(had.includes(word) ? 10 : added.includes(word) ? OWN_LEVEL : undefined);
			}
		}),
	);
});

it('makes room for thousands', () => {
	const many = range(9000).map(index =>
		[...index.toString(26).padStart(9, '0')]
			.reverse()
			.map(digit => ALPHABET[Number.parseInt(digit, 26)])
			.join(''),
	);
	const lexicon = withWords(lexiconOf('cat'), many);
	expect([...many, 'cat'].filter(word => !lookUp(lexicon, word))).toEqual([]);
});
