import fc from 'fast-check';
import {expect, it} from 'vitest';
import {readLines} from '../../../dictionary/tools/data-files.ts';
import {spell, touches} from '../../../source/core/board/board.ts';
import {shake} from '../../../source/core/board/deal.ts';
import {range, sum} from '../../../source/core/numbers.ts';
import {seededRandom} from '../../../source/core/random.ts';
import {pointsFor} from '../../../source/core/solver/scoring.ts';
import {createScorer, solve} from '../../../source/core/solver/solve.ts';
import {walkWords} from '../../../source/core/solver/walk.ts';
import {packWords} from '../../../source/core/words/pack.ts';
import {boardsOf, SHAPES} from '../../support/arbitraries.ts';
import {wordsIn} from '../../support/game.ts';
import {referenceSolver} from '../../support/reference-solver.ts';
import {board, builtIn, languageOf, lexiconOf, RICH, RICH_6, wordData} from '../../support/words.ts';

const reference = referenceSolver(readLines('words.txt'));
const RULES = [
	{minLength: 3, scoring: 'length'},
	{minLength: 4, scoring: 'letters'},
];
// One scorer for all boards, so that anything left over from the last would show.
const scorers = RULES.map(rules => createScorer(builtIn.lexicon, rules));

function expectAgreement(grid) {
	for (const [index, rules] of RULES.entries()) {
		const expected = reference(grid, rules.minLength);
		const solved = solve(grid, builtIn.lexicon, rules);
		expect(wordsIn(solved)).toEqual(expected);
		const isLegal = ({word, path}) =>
			spell(grid, path) === word &&
			new Set(path).size === path.length &&
			path.slice(1).every((cell, step) => touches(grid, path[step], cell));
		expect(solved.filter(entry => !isLegal(entry))).toEqual([]);
		const score = sum(expected.map(word => pointsFor(rules.scoring, word)));
		expect(scorers[index](grid)).toEqual({score, count: expected.length});
	}
}

it.each(SHAPES)('agrees with the reference solver on boards of %i by %i', (rows, columns) => {
	fc.assert(fc.property(boardsOf(rows, columns), expectAgreement), {numRuns: 20});
});

it.each([RICH, RICH_6, '###/###/###', '[Q]ATS/IXXX', 'QITE/[Th][In][Er]S/A#ET/RSNO', 'EEEE/EEEE/EEEE/EEEE'])(
	'agrees with the reference solver on %s',
	text => expectAgreement(board(text)),
);

it.each([25, 36])('finishes on %i equal letters with a dictionary made to match', cells => {
	const lexicon = lexiconOf(...range(40).map(extra => 'a'.repeat(3 + extra)));
	const same = board('A'.repeat(cells));
	expect(solve(same, lexicon, RULES[0])).toHaveLength(cells - 2);
	expect(createScorer(lexicon, RULES[0])(same).count).toBe(cells - 2);
});

it('counts every word as common when the board has no common word of an own list', () => {
	const nodes = packWords(['cat', 'tsx'], word => ({level: word === 'cat' ? 10 : 80, withheld: false}));
	const common = text => solve(board(text), {nodes, custom: true}, RULES[0]).map(({common}) => common);
	expect(common('CATS')).toEqual([true, false]);
	expect(common('ZATS')).toEqual([true]);
});

it.each(['es', 'pl', 'ru', 'de'])(
	'finds in %s the words and the points that the plain search does, on every size',
	id => {
		const language = languageOf(id);
		const {lexicon} = wordData.words({language});
		const random = seededRandom('alphabets', id);
		const rules = {minLength: 3, scoring: 'letters', language};
		for (const round of range(45)) {
			const dealt = shake('classic', 4 + (round % 3), random, lexicon.kit);
			const paths = new Map();
			walkWords(
				dealt,
				lexicon,
				3,
				(_, path) => paths.has(spell(dealt, path)) || paths.set(spell(dealt, path), [...path]),
			);
			const solved = solve(dealt, lexicon, rules);
			expect(solved.map(({word, path}) => [word, path])).toEqual(
				[...paths.keys()].sort().map(word => [word, paths.get(word)]),
			);
			expect(createScorer(lexicon, rules)(dealt)).toEqual({
				score: sum(solved.map(({points}) => points)),
				count: paths.size,
			});
		}
	},
);
