import {describe, expect, it} from 'vitest';
import {BIG_DICE, CLASSIC_DICE, MODERN_DICE, SUPER_BIG_DICE, shake} from '../../../source/core/board/deal.ts';
import {range} from '../../../source/core/numbers.ts';
import {seededRandom} from '../../../source/core/random.ts';

/** Whether each tile can be given a die of its own that bears it. */
function fitsDice(tiles, dice) {
	const cellOf = [];
	const place = (cell, tried) =>
		dice.some((faces, die) => {
			if (tried.has(die) || !faces.some(face => face.toLowerCase() === tiles[cell])) return false;
			tried.add(die);
			if (cellOf[die] !== undefined && !place(cellOf[die], tried)) return false;
			cellOf[die] = cell;
			return true;
		});
	return tiles.length === dice.length && tiles.every((_, cell) => place(cell, new Set()));
}

it('holds the dice by die and face', () => {
	expect([CLASSIC_DICE[0][2], CLASSIC_DICE[0][4], CLASSIC_DICE[8][0]]).toEqual(['F', 'B', 'Qu']);
	expect(SUPER_BIG_DICE[12]).toEqual(['An', 'Er', 'He', 'In', 'Qu', 'Th']);
});

describe.each([
	['classic', 4, CLASSIC_DICE],
	['modern', 4, MODERN_DICE],
	['classic', 5, BIG_DICE],
	['classic', 6, SUPER_BIG_DICE],
])('2,000 shakes of the %s dice of size %i', (source, size, dice) => {
	const random = seededRandom('shakes', source);
	const boards = range(2000).map(() => shake(source, size, random).tiles);
	const faces = dice.flat().map(face => face.toLowerCase());

	it('use each six-sided die once', () => {
		expect(dice.map(({length}) => length)).toEqual(Array(size * size).fill(6));
		expect(boards.slice(0, 200).filter(tiles => !fitsDice(tiles, dice))).toEqual([]);
	});

	it('turn up every face about as often as the dice bear it', () => {
		for (const face of new Set(faces)) {
			const expected = (2000 * faces.filter(other => other === face).length) / 6;
			const seen = boards.flat().filter(tile => tile === face).length;
			expect(Math.abs(seen - expected), face).toBeLessThan(4 * Math.sqrt(expected));
		}
	});

	it('bring every face to every slot', () => {
		for (const slot of range(size * size)) expect(new Set(boards.map(tiles => tiles[slot]))).toEqual(new Set(faces));
	});
});

it('draws Freeplay letters uniformly, with a plain Q', () => {
	const random = seededRandom('letters', '');
	const tiles = range(2000).flatMap(() => shake('letters', 4, random).tiles);
	expect([...new Set(tiles)].sort().join('')).toBe('abcdefghijklmnopqrstuvwxyz');
	for (const letter of new Set(tiles)) {
		expect(Math.abs(tiles.filter(tile => tile === letter).length - 32_000 / 26)).toBeLessThan(140);
	}
});
