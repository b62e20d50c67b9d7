// The board in words, for a player who hears it. Rows and columns count from 1.

import {BLANK, type Board, columnOf, neighboursOf, type Path, rowOf} from '../../core/board/board.ts';
import {tileFace} from '../../core/board/notation.ts';

const DIRECTIONS = [
	['up left', 'up', 'up right'],
	['left', '', 'right'],
	['down left', 'down', 'down right'],
];

const faceAt = ({tiles}: Board, cell: number) => (tiles[cell] === BLANK ? 'blank' : tileFace(tiles[cell]!));

const direction = (board: Board, from: number, to: number) =>
	DIRECTIONS[rowOf(board, to) - rowOf(board, from) + 1]![columnOf(board, to) - columnOf(board, from) + 1]!;

export const rowAndColumn = (board: Board, cell: number) =>
	`row ${rowOf(board, cell) + 1}, column ${columnOf(board, cell) + 1}`;

export const tileAt = (board: Board, cell: number) => `${faceAt(board, cell)} at ${rowAndColumn(board, cell)}`;

/** With commas, so that a row is never read out as a word. */
export const spokenTiles = (board: Board, cells: readonly number[]) =>
	cells.map(cell => faceAt(board, cell)).join(', ');

export function spokenNeighbours(board: Board, cell: number): string {
	const around = neighboursOf(board)[cell]!.map(other => `${direction(board, cell, other)} ${faceAt(board, other)}`);
	return `${tileAt(board, cell)}: ${around.join(', ')}.`;
}

export function spokenPath(board: Board, path: Path): string {
	const steps = path.slice(1).map((cell, index) => `${direction(board, path[index]!, cell)} to ${faceAt(board, cell)}`);
	return `${[tileAt(board, path[0]!), ...steps].join('; ')}.`;
}
