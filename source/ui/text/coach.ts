import type {Board} from '../../core/board/board.ts';
import {tileFace} from '../../core/board/notation.ts';
import type {Habit} from '../../core/coach/habits.ts';
import type {TileUse} from '../../core/coach/neglect.ts';
import type {Pace} from '../../core/coach/pace.ts';
import {rowAndColumn} from './board.ts';
import {formatSeconds, plural, points, upper} from './format.ts';

export const habitName = (id: string) => (id.includes('-') ? upper(id) : id);

export function habitEvidence({id, family, missed, chances, example}: Habit): string {
	const count = `${plural(missed, 'time')} in ${chances}`;
	const ofStem = `You had the stem but missed ${upper(id)} ${count}`;
	const what = {
		ending: ofStem,
		prefix: ofStem,
		anagrams: `You had a word but missed its anagram ${count}`,
		corners: `You missed a word through a corner ${count}`,
	};
	return `${what[family]}, such as ${upper(example)}.`;
}

export const habitCost = ({cost}: Habit) =>
	`That is about ${points(cost)} more than you lose on other words like them.`;

export const partName = ({secondsEach}: Pace, part: number) => formatSeconds(part * secondsEach);

export const lullLine = ({lull: {from, to}}: Pace) => `Longest lull: ${formatSeconds(from)} to ${formatSeconds(to)}`;

export const neglectLine = (board: Board, {cell, found, total}: TileUse) =>
	`${tileFace(board.tiles[cell]!)} (${rowAndColumn(board, cell)}): ${found} of ${total}`;

export const NO_PRACTICE_WORDS = 'No words to practise. The common words that you miss will show here.';
