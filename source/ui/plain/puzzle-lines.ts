import {BLANK} from '../../core/board/board.ts';
import {isComplete} from '../../core/game/puzzle-view.ts';
import type {View} from '../../core/game/view.ts';
import type {Streak} from '../../core/records/daily.ts';
import {tileAt} from '../text/board.ts';
import {listed, upper} from '../text/format.ts';
import {
	helpCounts,
	puzzleProgress,
	puzzleShare,
	puzzleVerdict,
	slotsByLength,
	slotText,
	stopwatchFace,
} from '../text/puzzle.ts';

function tileLines({board, puzzle}: View): (string | undefined)[] {
	if (!board) return [];
	const {starts, spent} = puzzle!;
	const starting = starts?.flatMap((count, cell) => (count > 0 ? [`${tileAt(board, cell)}: ${count}`] : []));
	const idle = spent.filter(cell => board.tiles[cell] !== BLANK).map(cell => tileAt(board, cell));
	return [
		starting && `Words left that start at ${starting.join('; ')}.`,
		idle.length > 0 ? `No word left needs ${idle.join('; ')}.` : undefined,
	];
}

/** How a puzzle stands: its blanks, and what its tiles tell. */
export function puzzleLines(view: View): (string | undefined)[] {
	const puzzle = view.puzzle!;
	return [
		`${puzzleProgress(puzzle)} found, in ${stopwatchFace(puzzle.elapsed)}.`,
		...slotsByLength(puzzle).map(({length, slots}) => `${length} letters: ${slots.map(slotText).join(' ')}`),
		puzzle.bonuses.length > 0 ? `Bonus words: ${listed(puzzle.bonuses)}` : undefined,
		...tileLines(view),
	];
}

/** It ends with the line that scripts read. */
export function puzzleResultLines(view: View, streak?: Streak): (string | undefined)[] {
	const {players, puzzle} = view;
	const {slots, bonuses} = puzzle!;
	const wordsBy = (seat: number | undefined) =>
		[...slots, ...bonuses].filter(({by}) => by === seat).map(slot => upper(slot.word!));
	const share = puzzleShare(view, streak);
	return [
		'',
		...players.map(
			({name}, seat) =>
				`${players.length > 1 ? `Found by ${name}` : 'Found'}: ${wordsBy(seat).join(', ') || 'nothing'}`,
		),
		isComplete(puzzle!) ? undefined : `Not found: ${wordsBy(undefined).join(', ')}`,
		...(share ? ['', ...share, ''] : [`${helpCounts(puzzle!)}.`]),
		puzzleVerdict(puzzle!),
	];
}
