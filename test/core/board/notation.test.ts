import fc from 'fast-check';
import {describe, expect, it} from 'vitest';
import {formatBoard, parseBoard, plainFormIn} from '../../../source/core/board/notation.ts';
import {ENGLISH_CATALOGUE as say} from '../../../source/ui/messages/catalogue.ts';
import {boardLines} from '../../../source/ui/text/board.ts';
import {notationFaultText} from '../../../source/ui/text/faults.ts';
import {anyBoard, anyTextWith} from '../../support/arbitraries.ts';
import {languageOf} from '../../support/words.ts';

function read(text, bareQ = 'qu') {
	const parsed = parseBoard(text, bareQ);
	return parsed.ok ? formatBoard(parsed.value, 'qu') : notationFaultText(say, parsed.fault);
}

describe('a board as people write it', () => {
	it.each([
		'OTHU/JXPN/WAWY/EUYT',
		'othu/JXPN/wawy/Euyt/',
		'OTHUJXPNWAWYEUYT',
		'OTHU JXPN WAWY EUYT',
		'OTHU, JXPN, WAWY, EUYT',
		' OTHU\r\nJXPN\r\nWAWY\r\nEUYT\r\n',
		'OTHU\rJXPN\rWAWY\rEUYT',
		'O T H U\nJ X P N\nW A W Y\nE U Y T',
		'O T H U J X P N W A W Y E U Y T',
		'O T H U / J X P N / W A W Y / E U Y T',
		'O,T,H,U\nJ,X,P,N\nW,A,W,Y\nE,U,Y,T',
		'4 4\nO  T  H  U\nJ  X  P  N\nW  A  W  Y\nE  U  Y  T\n',
		'4\r\n\r\nOTHU\r\nJXPN\r\nWAWY\r\nEUYT',
		'["OTHU", "JXPN", "WAWY", "EUYT"]',
		'[["o","t","h","u"],["j","x","p","n"],["w","a","w","y"],["e","u","y","t"]]',
		"['O','T','H','U','J','X','P','N','W','A','W','Y','E','U','Y','T']",
		'"ÖTHU/JXPÑ/WAWY/ÉUYT"',
	])('reads %j', text => {
		expect(read(text)).toBe('OTHU/JXPN/WAWY/EUYT');
	});

	it.each([
		['Q as Qu under length scoring', 'QIT/ABC/DEF', 'qu', 'QIT/ABC/DEF'],
		['Q as itself under letter values', 'QIT/ABC/DEF', 'q', '[Q]IT/ABC/DEF'],
		['brackets', '[q][qu][TH]/A#C/DEF', 'q', '[Q]Q[Th]/A#C/DEF'],
		['Qu spelled out where only that evens the rows', 'QuIT/ABC/DEF', 'q', 'QIT/ABC/DEF'],
		['Q and U apart where the rows are even so', 'QUI/ABC/DEF', 'qu', 'QUI/ABC/DEF'],
		['Qu spelled out in a square', 'QUITABCDEF', 'qu', 'QIT/ABC/DEF'],
		['two-letter tiles as the game prints them', 'Qu Th I\nA # C\nD E F', 'qu', 'Q[Th]I/A#C/DEF'],
		['a dot as a blank', 'A.C/D.F/...', 'qu', 'A#C/D#F/###'],
		['Qu in course work', '3 4\nQu I T E\nA B C D\nE F G H', 'qu', 'QITE/ABCD/EFGH'],
		['pairs and blanks in JSON', '[["Qu","Th",""],["a",null,"."],["d","e","f"]]', 'qu', 'Q[Th]#/A##/DEF'],
		['a rectangle', 'ABCDEF/GHIJKL/MNOPRS', 'qu', 'ABCDEF/GHIJKL/MNOPRS'],
	])('reads %s', (_, text, bareQ, expected) => {
		expect(read(text, bareQ)).toBe(expected);
	});

	it.each([
		[' / ', /no tiles/],
		['ABCD/EFG/IJKL/MNOP', /^row 2 has 3 tiles where 4 are expected/],
		['ABCDE/EFGH/IJKL/MNOP', /^row 1 has 5 tiles where 4/],
		['ABC/DEF/G4I', /^row 3 has "4"/],
		['ABC/D\x1bF/GHI', /^row 2 has "\?"/],
		['ABC/[DEF]EF/GHI', /^row 2 has brackets/],
		['ABCDEFGHIJ', /this has 10/],
		['5 5\nABC\nDEF\nGHI', /says 5 by 5, but it has 3 rows of 3/],
		[`40 40\n${'A '.repeat(1600)}`, /40 rows of 40/],
		['[[1,2,3],[4,5,6],[7,8,9]]', /begins as JSON/],
		['ABC/DEF', /2 rows of 3/],
		['ABCDEFG/ABCDEFG/ABCDEFG', /3 rows of 7/],
		['A'.repeat(1001), /longer than 1000/],
	])('refuses %j with the reason', (text, reason) => {
		expect(read(text)).toMatch(reason);
	});
});

it('reads back what it prints', () => {
	fc.assert(
		fc.property(anyBoard, fc.constantFrom('q', 'qu'), (board, bareQ) => {
			expect(parseBoard(formatBoard(board, bareQ), bareQ).value).toEqual(board);
		}),
	);
});

it('reads back the grid of plain mode', () => {
	fc.assert(
		fc.property(anyBoard, board => {
			expect(parseBoard(boardLines(say, board).join('\n'), 'q').value).toEqual(board);
		}),
	);
});

it('answers any text with a sound board or a printable reason', () => {
	fc.assert(
		fc.property(anyTextWith([...'aqu[]#/, \n".3', 'abc', 'abc/', 'qu', '[th]']), text => {
			const parsed = parseBoard(text, 'qu');
			if (!parsed.ok) return void expect(notationFaultText(say, parsed.fault)).not.toMatch(/\p{Cc}|undefined/u);
			const {rows, columns, tiles} = parsed.value;
			expect(tiles.join(' ')).toMatch(new RegExp(`^(([a-z]{1,2}|#)( |$)){${rows * columns}}$`));
			expect(`${rows}${columns}`).toMatch(/^[3-6]{2}$/);
		}),
		{numRuns: 3000},
	);
});

it.each([
	['en', 'qu', 'aEQqu#'],
	['en', 'q', 'aEQqu#'],
	['ru', 'q', 'кОт#'],
])('reads a stream of %s the quick way as it does the slow way, with Q as %s', (id, bareQ, letters) => {
	const language = languageOf(id);
	const {printed, read} = plainFormIn(language, bareQ);
	const run = length => fc.string({unit: fc.constantFrom(...letters), minLength: length, maxLength: length});
	const rows = side => fc.array(run(side), {minLength: 3, maxLength: 6}).map(each => each.join('/'));
	const lines = fc.integer({min: 3, max: 6}).chain(side => fc.oneof(run(side * side), rows(side)));
	fc.assert(
		fc.property(lines, line => {
			const {value} = parseBoard(line, bareQ, language);
			expect(printed(line)).toBe(formatBoard(value, bareQ, language));
			expect(read(printed(line))).toEqual(value);
		}),
	);
	for (const length of [1, 4, 12, 17, 49]) expect(printed(letters[0].repeat(length))).toBeUndefined();
});
