import {type Board, rowsOf} from '../../core/board/board.ts';
import {tileFace} from '../../core/board/notation.ts';
import {totalPoints} from '../../core/game/tally.ts';
import type {Solved} from '../../core/solver/solve.ts';
import {plural, points, upper} from './phrases.ts';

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
