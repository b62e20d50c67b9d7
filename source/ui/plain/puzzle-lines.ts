import {BLANK} from '../../core/board/board.ts';
import {isComplete} from '../../core/game/puzzle-view.ts';
import type {View} from '../../core/game/view.ts';
import type {Streak} from '../../core/records/daily.ts';
import {say} from '../messages/temporary.ts';
import {tileAt} from '../text/board.ts';
import {listed, upper} from '../text/format.ts';
import {puzzleProgress, puzzleVerdict, slotsByLength, slotText, stopwatchFace} from '../text/puzzle.ts';
import {shareOf} from '../text/review.ts';

function tileLines({board, puzzle}: View): (string | undefined)[] {
	if (!board) return [];
	const {starts, spent} = puzzle!;
	const starting = starts?.flatMap((count, cell) => (count > 0 ? [`${tileAt(say, board, cell)}: ${count}`] : []));
	const idle = spent.filter(cell => board.tiles[cell] !== BLANK).map(cell => tileAt(say, board, cell));
	return [
		starting && `Words left that start at ${starting.join('; ')}.`,
		idle.length > 0 ? `No word left needs ${idle.join('; ')}.` : undefined,
	];
}

/** How a puzzle stands: its blanks, and what its tiles tell. */
export function puzzleLines(view: View): (string | undefined)[] {
	const puzzle = view.puzzle!;
	return [
		`${puzzleProgress(say, puzzle)} found, in ${stopwatchFace(puzzle.elapsed)}.`,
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
	const share = shareOf(say, view, streak);
	return [
		'',
		...players.map(
			({name}, seat) =>
				`${players.length > 1 ? `Found by ${name}` : 'Found'}: ${wordsBy(seat).join(', ') || 'nothing'}`,
		),
		isComplete(puzzle!) ? undefined : `Not found: ${wordsBy(undefined).join(', ')}`,
		...(share ? ['', ...share, ''] : [`${say.puzzleProgress.help(puzzle!)}.`]),
		puzzleVerdict(say, puzzle!),
	];
}
