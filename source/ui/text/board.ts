import {BLANK, type Board, columnOf, neighboursOf, type Path, rowOf, rowsOf} from '../../core/board/board.ts';
import {tileFace} from '../../core/board/notation.ts';
import {totalPoints} from '../../core/game/tally.ts';
import type {Solved} from '../../core/solver/solve.ts';
import type {Catalogue} from '../messages/catalogue.ts';

const WIDTH = 78;

export const boardLines = (say: Catalogue, board: Board) =>
	rowsOf(board).map(row => row.map(tile => tileFace(tile, say)).join(' '));

function flow(words: readonly string[]): string[] {
	const lines = [' '];
	for (const word of words) {
		const line = lines.pop() ?? ' ';
		lines.push(...(line.length + word.length >= WIDTH ? [line, `  ${word}`] : [`${line} ${word}`]));
	}
	return lines;
}

/** Every word, grouped by points from the most to the fewest. */
export function wordListLines(say: Catalogue, words: readonly Solved[]): string[] {
	const values = [...new Set(words.map(({points}) => points))].sort((a, b) => b - a);
	const common = words.filter(({common}) => common).length;
	return [
		say.board.wordList({words: words.length, points: totalPoints(words), common}),
		...values.flatMap(count => [
			`${say.count.points({count})}:`,
			...flow(
				words.filter(({points}) => points === count).map(({word, common}) => say.spelled(word) + (common ? '' : '*')),
			),
		]),
	];
}

export const solutionLines = (say: Catalogue, board: Board, words: readonly Solved[]) => [
	...boardLines(say, board),
	'',
	...wordListLines(say, words),
];

// The board in words, for a player who hears it. Rows and columns count from 1.

function faceAt(say: Catalogue, {tiles}: Board, cell: number): string {
	const tile = tiles[cell] ?? BLANK;
	return tile === BLANK ? say.board.blank() : tileFace(tile, say);
}

function direction({board: {directions}}: Catalogue, board: Board, from: number, to: number): string {
	const down = rowOf(board, to) - rowOf(board, from);
	const across = columnOf(board, to) - columnOf(board, from);
	if (across === 0) return down < 0 ? directions.up() : directions.down();
	if (down === 0) return across < 0 ? directions.left() : directions.right();
	if (down < 0) return across < 0 ? directions.upLeft() : directions.upRight();
	return across < 0 ? directions.downLeft() : directions.downRight();
}

export const rowAndColumn = (say: Catalogue, board: Board, cell: number) =>
	say.board.place({row: rowOf(board, cell) + 1, column: columnOf(board, cell) + 1});

export const tileAt = (say: Catalogue, board: Board, cell: number) =>
	say.board.tileAt({tile: faceAt(say, board, cell), place: rowAndColumn(say, board, cell)});

/** Some tiles with commas between them, so that a row is never read out as a word. */
export const spokenTiles = (say: Catalogue, board: Board, cells: readonly number[]) =>
	cells.map(cell => faceAt(say, board, cell)).join(', ');

const stepTo = (say: Catalogue, board: Board, from: number, to: number) => ({
	direction: direction(say, board, from, to),
	tile: faceAt(say, board, to),
});

export function spokenNeighbours(say: Catalogue, board: Board, cell: number): string {
	const around = neighboursOf(board)[cell]!.map(other => say.board.neighbour(stepTo(say, board, cell, other)));
	return `${tileAt(say, board, cell)}: ${around.join(', ')}.`;
}

export function spokenPath(say: Catalogue, board: Board, path: Path): string {
	const steps = path.map((cell, index) => {
		const from = path[index - 1];
		return from === undefined ? tileAt(say, board, cell) : say.board.step(stepTo(say, board, from, cell));
	});
	return `${steps.join(say.locale.semicolon())}.`;
}
