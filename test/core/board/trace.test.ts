import fc from 'fast-check';
import {expect, it} from 'vitest';
import {neighboursOf, rotate, spell, touches} from '../../../source/core/board/board.ts';
import {trace} from '../../../source/core/board/trace.ts';
import {ENGLISH_CATALOGUE as say} from '../../../source/ui/messages/catalogue.ts';
import {refusalReason} from '../../../source/ui/text/verdicts.ts';
import {anyBoard, boardsOf} from '../../support/arbitraries.ts';
import {board} from '../../support/words.ts';

it.each([
	['a diagonal', 'TXXX/XAXX/XXCX', 'cat', [10, 5, 0]],
	['a first start that is a dead end', 'CAXX/XXXX/XXXX/XCAT', 'cat', [13, 14, 15]],
	['a turn that must be taken back', 'XEXX/SXXX/EXXX/ENXX', 'seen', [4, 8, 12, 13]],
	['a two-letter tile', 'QITE', 'quite', [0, 1, 2, 3]],
	['two tiles where a pair leads nowhere', '[Th]XXX/XXXX/THEX', 'the', [8, 9, 10]],
	['cells past the 32nd', 'XXXXXX/XXXXXX/XXXXXX/XXXXXX/XXXXXX/XXCATS', 'cats', [32, 33, 34, 35]],
])('traces %s', (_, text, word, path) => {
	expect(trace(board(text), word)).toEqual({path});
});

it.each([
	['CAXT', 'cat', 'T does not touch A', [0, 1]],
	['XXCA/TXXX', 'cat', 'T does not touch A', [2, 3]],
	['CAXX/XXXX/XXXX/XXAT', 'cat', 'T does not touch the A of CA', [0, 1]],
	['CA#T', 'cat', 'T does not touch A', [0, 1]],
	['CATS', 'zap', 'there is no Z on the board', []],
	['CA#T', 'ca#t', 'there is no # on the board', [0, 1]],
	['SEXX', 'see', 'that uses the one E twice', [0, 1]],
	['QITE', 'qit', 'Qu is one tile, and is used whole', [0]],
	['[Th]ATX', 'hat', 'Th is one tile, and is used whole', []],
])('says where %s breaks %s', (text, word, reason, path) => {
	const {fault, path: traced} = trace(board(text), word);
	expect(fault && refusalReason(say, fault)).toBe(reason);
	expect(traced).toEqual(path);
});

it('lights a two-letter tile from its first letter while the guess is typed', () => {
	expect(trace(board('QITE'), 'q', {unfinished: true})).toEqual({path: [0]});
});

it('stays on the tiles that are already lit', () => {
	expect(trace(board('CAXX/XXXX/XXXX/XXCA'), 'ca', {prefer: [14]}).path).toEqual([14, 15]);
});

it('copes with 36 equal letters', () => {
	const same = board('E'.repeat(36));
	expect(new Set(trace(same, 'e'.repeat(36)).path).size).toBe(36);
	expect(trace(same, 'e'.repeat(37)).fault).toMatchObject({code: 'reused'});
	expect(trace(board(`${'E'.repeat(35)}S`), `${'e'.repeat(20)}ses`).fault).toMatchObject({code: 'reused'});
});

it.each([
	['any board', anyBoard, 36],
	['a board of two letters', boardsOf(4, 4, ['a', 'b']), 16],
])('finds a legal path for whatever a walk over %s spells', (_, boards, maxLength) => {
	fc.assert(
		fc.property(boards, fc.array(fc.nat(), {minLength: 1, maxLength, size: 'max'}), (grid, steps) => {
			const walk = [];
			for (const step of steps) {
				const near = walk.length === 0 ? [...grid.tiles.keys()] : neighboursOf(grid)[walk.at(-1)];
				const open = near.filter(cell => !walk.includes(cell) && grid.tiles[cell] !== '#');
				if (open.length > 0) walk.push(open[step % open.length]);
			}
			const {path, fault} = trace(grid, spell(grid, walk));
			expect(fault).toBeUndefined();
			expect(spell(grid, path)).toBe(spell(grid, walk));
			expect(new Set(path).size).toBe(path.length);
			expect(path.slice(1).every((cell, step) => touches(grid, path[step], cell))).toBe(true);
		}),
	);
});

it('turns a rectangle clockwise, and back in four quarters', () => {
	const shape = {rows: 3, columns: 4};
	expect(rotate(shape, 1)).toEqual({rows: 4, columns: 3, cells: [8, 4, 0, 9, 5, 1, 10, 6, 2, 11, 7, 3]});
	expect(rotate(shape, 4)).toEqual(rotate(shape, 0));
});
