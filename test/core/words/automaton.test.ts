import fc from 'fast-check';
import {expect, it} from 'vitest';
import {squareBoard} from '../../../source/core/board/board.ts';
import {findPath} from '../../../source/core/board/trace.ts';
import {range} from '../../../source/core/numbers.ts';
import {createScorer, solve} from '../../../source/core/solver/solve.ts';
import {readAutomaton, writeAutomaton} from '../../../source/core/words/automaton.ts';
import {MAX_LETTERS} from '../../../source/core/words/language.ts';
import {codesFor, lookUp} from '../../../source/core/words/lexicon.ts';
import {packEncoded} from '../../../source/core/words/pack.ts';
import {wordsIn} from '../../support/game.ts';

const LETTERS = range(MAX_LETTERS).map(index => String.fromCharCode(0x3041 + index));
const codes = codesFor(LETTERS.join(''));
const entryFor = word => ({level: word.length % 2 === 0 ? 10 : 80, withheld: word.startsWith(LETTERS[63])});
const automatonOf = words => ({
	nodes: readAutomaton(writeAutomaton(packEncoded(words, codes, entryFor))),
	codes,
	shared: true,
});

// The last of one symbol, and the first and last of each kind of pair.
const letter = fc.constantFrom(...[0, 23, 24, 49, 50, 63].map(index => LETTERS[index]));
const words = fc.array(fc.string({unit: letter, minLength: 1, maxLength: 5}), {
	minLength: 1,
	maxLength: 200,
	size: 'max',
});

it('holds exactly its words, each with its own entry', () => {
	fc.assert(
		fc.property(words, words, (kept, others) => {
			const lexicon = automatonOf(kept);
			for (const word of [...kept, ...others])
				expect(lookUp(lexicon, word)).toEqual(kept.includes(word) ? entryFor(word) : undefined);
		}),
	);
});

it('finds on a board every word that can be traced, though words share their nodes', () => {
	const tiles = fc.array(fc.string({unit: letter, minLength: 1, maxLength: 2}), {minLength: 9, maxLength: 9});
	fc.assert(
		fc.property(words, tiles, (kept, tiles) => {
			const board = squareBoard(3, tiles);
			const expected = [...new Set(kept)].filter(word => word.length >= 3 && findPath(board, word)).sort();
			expect(wordsIn(solve(board, automatonOf(kept), {minLength: 3, scoring: 'length'}))).toEqual(expected);
		}),
	);
});

it('tells apart, and counts once, words too long for an exact key', () => {
	const [a, b, c] = LETTERS;
	// The last two differ only in letters that a rounded key would lose. Each of the three has several paths.
	const kept = [a.repeat(3), a.repeat(10) + b, a.repeat(10) + c];
	const board = squareBoard(3, [...Array(7).fill(a + a), b, c].with(0, a));
	const [lexicon, rules] = [automatonOf(kept), {minLength: 3, scoring: 'length'}];
	expect(createScorer(lexicon, rules)(board)).toEqual({score: 23, count: 3});
	expect(wordsIn(solve(board, lexicon, rules))).toEqual(kept);
});

it('keeps an ending once, however many words have it', () => {
	const stems = LETTERS.slice(0, 20);
	expect(automatonOf(stems.map(stem => stem + stems.join(''))).nodes.length / 2).toBe(1 + 20 + 20);
});
