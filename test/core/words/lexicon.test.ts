import fc from 'fast-check';
import {expect, it} from 'vitest';
import {spell} from '../../../source/core/board/board.ts';
import {findPath} from '../../../source/core/board/trace.ts';
import {dealBoard} from '../../../source/core/game/dealing.ts';
import {rulesFor} from '../../../source/core/game/rules.ts';
import {range} from '../../../source/core/numbers.ts';
import {solve} from '../../../source/core/solver/solve.ts';
import {readAutomaton, writeAutomaton} from '../../../source/core/words/automaton.ts';
import {ALPHABET} from '../../../source/core/words/letters.ts';
import {lookUp, OWN_LEVEL, withWords} from '../../../source/core/words/lexicon.ts';
import {languageOf, lexiconOf, wordData} from '../../support/words.ts';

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

it('changes no other word where endings are shared, however often words are added', () => {
	fc.assert(
		fc.property(words, words, words, (had, first, second) => {
			const before = {nodes: readAutomaton(writeAutomaton(lexiconOf(...had).nodes)), custom: false, shared: true};
			const after = withWords(withWords(before, first), second);
			const all = [...had, ...first, ...second];
			const crossed = all.flatMap(start => all.map(ending => start.slice(0, 2) + ending.slice(2)));
			expect([...all, ...crossed].filter(word => Boolean(lookUp(after, word)) !== all.includes(word))).toEqual([]);
		}),
		{seed: 1},
	);
});

it('leaves out a word with a letter that the language lacks', () => {
	const {lexicon} = wordData.words({language: languageOf('ru')});
	expect(withWords(lexicon, ['коtик', '']).nodes.length).toBe(lexicon.nodes.length);
});

it.each(['es', 'pl', 'ru'])('in %s, solves a board as before, plus the added words that it holds', id => {
	const language = languageOf(id);
	const {lexicon, dealing} = wordData.words({language});
	const rules = rulesFor('classic', {language});
	const levelsOn = (board, each) => new Map(solve(board, each, rules).map(({word, level}) => [word, level]));
	const anyWord = fc.string({unit: fc.constantFrom(...language.letters), minLength: 3, maxLength: 6});
	const places = fc.array(fc.nat(), {minLength: 20, maxLength: 40});
	fc.assert(
		fc.property(fc.nat(), places, fc.array(anyWord), (seed, picks, strangers) => {
			const board = dealBoard(rules, String(seed), 0, dealing);
			const [solved, expected] = [solve(board, lexicon, rules), levelsOn(board, lexicon)];
			// Words that begin as real ones do, and so pass through the nodes that those share.
			const near = picks.flatMap(pick => {
				const {word, path} = solved[pick % solved.length] ?? {word: '', path: []};
				return [word, word.slice(0, -1), word + board.tiles[pick % 16], spell(board, path.toReversed())];
			});
			const added = [...near, ...strangers].filter(word => word.length >= rules.minLength);
			const after = withWords(lexicon, added);
			expect(levelsOn(board, lexicon)).toEqual(expected);
			for (const word of added) {
				expect(lookUp(after, word)).toEqual(lookUp(lexicon, word) ?? {level: OWN_LEVEL, withheld: false});
				if (!expected.has(word) && findPath(board, word)) expected.set(word, OWN_LEVEL);
			}
			expect(levelsOn(board, after)).toEqual(expected);
		}),
		{seed: 1, numRuns: 25},
	);
});
