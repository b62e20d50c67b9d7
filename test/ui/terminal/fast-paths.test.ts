import * as library from '@alcalzone/ansi-tokenize';
import {Chalk} from 'chalk';
import fc from 'fast-check';
import stringWidth from 'string-width';
import {expect, it} from 'vitest';
import {range} from '../../../source/core/numbers.ts';
import * as fast from '../../../source/ui/terminal/ink/fast-paths/ansi-tokenize.ts';
import fastWidth from '../../../source/ui/terminal/ink/fast-paths/string-width.ts';
import {narrowWidth} from '../../../source/ui/terminal/narrow.ts';

const chalk = new Chalk({level: 2});
const style = fc.constantFrom(
	String,
	chalk.bold,
	chalk.dim,
	chalk.bold.dim,
	chalk.red.inverse,
	chalk.bgAnsi256(24).ansi256(230),
	chalk.ansi256(32).strikethrough,
);
const text = fc.constantFrom('', ' ', 'm', 'cat [1m', '╭─╮', '✓', 'żółć\xa0ёж', '李', 'e\u0308', '👩‍🚀');
const line = fc.array(fc.tuple(style, text)).map(pieces => pieces.map(([paint, text]) => paint(text)).join(''));

it('calls narrow only what string-width gives one column', () => {
	const narrow = range(0x10000)
		.map(code => String.fromCharCode(code))
		.filter(glyph => narrowWidth(glyph) === 1);
	expect(narrow).toEqual(expect.arrayContaining([...'╭łЁяœ’']));
	expect(narrow.filter(glyph => stringWidth(glyph) !== 1)).toEqual([]);
});

it('gives the answers of the libraries that it stands in for', () => {
	fc.assert(
		fc.property(line, line => {
			const chars = library.styledCharsFromTokens(library.tokenize(line));
			expect(fast.styledCharsFromTokens(fast.tokenize(line))).toEqual(chars);
			expect(fast.styledCharsToString(chars)).toBe(library.styledCharsToString(chars));
			expect(fast.styledCharsToString(fast.styledCharsFromTokens(fast.tokenize(line)))).toBe(
				library.styledCharsToString(chars),
			);
			expect(fastWidth(line)).toBe(stringWidth(line));
		}),
		{numRuns: 1000},
	);
});
