import {BLANK, type Board, columnOf, neighboursOf, type Path, rowOf, rowsOf} from '../../core/board/board.ts';
import {tileFace} from '../../core/board/notation.ts';
import {totalPoints} from '../../core/game/tally.ts';
import type {Solved} from '../../core/solver/solve.ts';
import {plural, points, upper} from './format.ts';

const WIDTH = 78;

export const boardLines = (board: Board) => rowsOf(board).map(row => row.map(tileFace).join(' '));

function flow(words: readonly string[]): string[] {
	const lines = [' '];
	for (const word of words) {
		if (lines.at(-1)!.length + word.length >= WIDTH) lines.push(' ');
		lines[lines.length - 1] += ` ${word}`;
	}
	return lines;
}

/** Every word, grouped by points from the most to the fewest. */
export function wordListLines(words: readonly Solved[]): string[] {
	const values = [...new Set(words.map(({points}) => points))].sort((a, b) => b - a);
	const common = words.filter(({common}) => common).length;
	return [
		`${plural(words.length, 'word')}, ${points(totalPoints(words))}. ${common} common; * marks the others.`,
		...values.flatMap(value => [
			`${points(value)}:`,
			...flow(words.filter(({points}) => points === value).map(({word, common}) => upper(word) + (common ? '' : '*'))),
		]),
	];
}

export const solutionLines = (board: Board, words: readonly Solved[]) => [
	...boardLines(board),
	'',
	...wordListLines(words),
];

// The board in words, for a player who hears it. Rows and columns count from 1.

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
