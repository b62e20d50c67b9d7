import fc from 'fast-check';
import {describe, expect, it} from 'vitest';
import {decodeChallenge, encodeChallenge} from '../../../source/core/challenge/challenge-code.ts';
import {sealCode} from '../../../source/core/challenge/code-envelope.ts';
import {dealBoard} from '../../../source/core/game/dealing.ts';
import {RUSH_CLOCKS, rulesFor} from '../../../source/core/game/rules.ts';
import {range} from '../../../source/core/numbers.ts';
import {bestFirst, solve} from '../../../source/core/solver/solve.ts';
import {ENGLISH} from '../../../source/core/words/language.ts';
import {challengeSetup} from '../../../source/host/setups.ts';
import {anyBoard, anyTextWith} from '../../support/arbitraries.ts';
import {gameOn, wordsIn} from '../../support/game.ts';
import {board, builtIn, RICH, SAMPLE} from '../../support/words.ts';

function challengeOn(grid, rules = rulesFor('classic', {}, grid), initials = 'JRM') {
	const words = solve(grid, builtIn.lexicon, rules).sort(bestFirst).slice(0, 40);
	return {rules, board: grid, initials, guesses: words.map(({word}, index) => ({word, at: 4000 * index}))};
}

const challenge = challengeOn(board(RICH));
const code = encodeChallenge(challenge);

it('reads a code of version 1, as every later release must', () => {
	expect(decodeChallenge('BGL1KBZLNeIAVbNvvhT7i92IG9m7qHa2Wc9I6Jz2').value).toEqual({
		rules: rulesFor('freeplay'),
		board: board(SAMPLE),
		initials: 'JRM',
		guesses: ['way', 'jaw', 'yaw', 'wax'].map(word => ({word, at: 0})),
	});
});

it('carries any board, rules, initials and words', () => {
	const choices = fc.record({
		seconds: fc.option(fc.integer({min: 1, max: 86_400})),
		minLength: fc.integer({min: 2, max: 6}),
	});
	const names = fc.constantFrom('classic', 'freeplay', 'rush');
	fc.assert(
		fc.property(anyBoard, names, choices, fc.constantFrom('A', '007', 'ÉΩ李'), (grid, name, chosen, initials) => {
			const sent = challengeOn(grid, rulesFor(name, chosen, grid), initials);
			expect(decodeChallenge(encodeChallenge(sent)).value).toEqual(sent);
		}),
		{numRuns: 60},
	);
});

it.each([4, 5, 6])('stays under 300 characters for the 40 best words of size %i, with none in clear', size => {
	for (const round of range(15)) {
		const sent = challengeOn(dealBoard(rulesFor('classic', {size, density: 'high'}), 'codes', round, builtIn.dealing));
		const text = encodeChallenge(sent).toLowerCase();
		expect(sent.guesses).toHaveLength(40);
		expect(text.length).toBeLessThan(300);
		expect(wordsIn(sent.guesses).filter(word => text.includes(word))).toEqual([]);
	}
});

it.each([
	['line breaks', code.replace(/.{30}/g, '$&\r\n')],
	['spaces', ` ${code.replace(/.{7}/g, '$& \u00a0\u200b')} `],
	['quoting', `> \`${code.replace(/.{50}/g, '$&\n> ')}\``],
	['words after it', `${code} beat that!`],
	['a time and a signature after it', `${code}\n14:32\n-- Ann`],
	['being there twice', `${code} ${code}`],
	['words before it that look like a newer code', `my BGL 2nd try: ${code}`],
	['a copy before it that was cut short', `${code.slice(0, 40)} oops: ${code}`],
	['its label', `Challenge code: ${code}`],
])('survives %s', (_, pasted) => {
	expect(decodeChallenge(pasted).value).toEqual(challenge);
});

describe('refuses', () => {
	it('a code cut at any point', () => {
		expect(new Set(range(code.length - 4).map(end => decodeChallenge(code.slice(0, end + 4)).fault))).toEqual(
			new Set(['damaged']),
		);
	});

	it('a code with any one character changed', () => {
		const changed = at => code.slice(0, at) + (code[at] === '7' ? '8' : '7') + code.slice(at + 1);
		expect(range(code.length).filter(at => decodeChallenge(changed(at)).ok)).toEqual([]);
	});

	it.each([
		['newer', sealCode([1, 0, 1], 3)],
		['oversized', code + 'A'.repeat(50_000)],
		['not-a-code', 'hello'],
		['not-a-code', 'my BGL 2nd try'],
		['damaged', `my BGL 2nd try: ${code.slice(0, -1)}`],
		['damaged', encodeChallenge({...challenge, initials: '\x1b[m'})],
		['damaged', encodeChallenge({...challenge, rules: {...challenge.rules, minLength: 0}})],
	])('as %s', (fault, text) => {
		expect(decodeChallenge(text).fault).toBe(fault);
	});
});

it('judges the words again on arrival', () => {
	const guesses = [
		['cat', 1],
		['cat', 2],
		['atx', 3],
		['at', 4],
		['cats', 180],
	].map(([word, second]) => ({word, at: 1000 * second}));
	const forged = decodeChallenge(encodeChallenge({...challenge, board: board('CATS'), guesses})).value;
	const {view} = gameOn('classic', 'CATS', {setup: challengeSetup(forged)}).turn('cat', 'tax');
	expect(view.tallies).toMatchObject([
		{straight: 2, unique: 1},
		{words: [{word: 'cat'}], straight: 1, unique: 0},
	]);
});

it('keeps a Qu tile whole', () => {
	const {board: arrived} = decodeChallenge(encodeChallenge(challengeOn(board('QITE')))).value;
	expect(arrived.tiles.slice(0, 4)).toEqual(['qu', 'i', 't', 'e']);
});

it('answers any text, and any well-sealed bits, with a fault or a printable challenge', () => {
	const sealed = fc.array(fc.constantFrom(0, 1, 1), {maxLength: 900, size: 'max'}).map(bits => sealCode(bits, 1));
	fc.assert(
		fc.property(fc.oneof(anyTextWith(['BGL1', ...'Az09 \n']), sealed), text => {
			const {value, fault} = decodeChallenge(text);
			if (value) expect(value.initials + value.board.tiles.join('')).toMatch(/^[\p{L}\p{N}#]+$/u);
			else expect(['not-a-code', 'damaged', 'newer']).toContain(fault);
		}),
		{numRuns: 2000},
	);
});

// The last release wrote these. A longer list of clocks would read them as other clocks.
it.each(
	Object.entries({
		bonus: 'BGL1IUhIyeOpfKhOpfQFBqrEdd0IndAnM1El7mRD4',
		penalty: 'BGL2mLfiIPem1IWlMwnAnAnBl2rPR1HG0dbGNak360OaY02',
		refill: 'BGL2mLfiIPem2IWlMwnAnAnBl3AuHAq0IUqJ60W3',
		freeze: 'BGL2mLfiIPem3IWlMwnAnAnBlXAuHAq0IUM6TNn0',
		strikes: 'BGL2mLfiIPem4IWlMwnAnAnBtAuHAq0IU5bTFQ0',
		budget: 'BGL2mLfiIPem5IWlMwnAnAnBtAuHAq0IUOUbdf1',
	}),
)('reads and writes the released code of Rush with the clock %s', (clock, code) => {
	const {value} = decodeChallenge(code, [ENGLISH]);
	expect([value.rules.clock, encodeChallenge(value)]).toEqual([RUSH_CLOCKS[clock], code]);
});
