import {fail, type Result} from '../result.ts';
import {BLANK, type Board} from './board.ts';
import {type NotationFault, parseBoard} from './notation.ts';

export type DiceFault = NotationFault | {code: 'oblong'; rows: number; columns: number};

/** Real dice lie in a square, so any other shape has a row too few or too many. */
export function parseOwnDice(written: string): Result<Board, DiceFault> {
	const board = parseBoard(written, 'qu');
	if (!board.ok) return board;
	const {rows, columns, tiles} = board.value;
	if (tiles.every(tile => tile === BLANK)) return fail({code: 'empty'});
	return rows === columns ? board : fail({code: 'oblong', rows, columns});
}
