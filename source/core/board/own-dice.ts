import {fail, type Result} from '../result.ts';
import {bareQFor} from '../solver/scoring.ts';
import {ENGLISH} from '../words/language.ts';
import {BLANK, type Board} from './board.ts';
import {type NotationFault, parseBoard} from './notation.ts';

export type DiceFault =
	NotationFault | {code: 'oblong'; rows: number; columns: number} | {code: 'dice-count'; tiles: number};

/** Reads the letters that players typed in from their real dice. Those lie in a square, so other shapes are refused. */
export function parseOwnDice(written: string, language = ENGLISH): Result<Board, DiceFault> {
	const board = parseBoard(written, bareQFor('length', language), language);
	if (!board.ok)
		return board.fault.code === 'not-square' ? fail({code: 'dice-count', tiles: board.fault.tiles}) : board;
	const {rows, columns, tiles} = board.value;
	if (tiles.every(tile => tile === BLANK)) return fail({code: 'empty'});
	return rows === columns ? board : fail({code: 'oblong', rows, columns});
}
