import {BLANK} from '../../core/board/board.ts';
import {isComplete} from '../../core/game/puzzle-view.ts';
import type {PuzzleView} from '../../core/game/view.ts';
import type {Streak} from '../../core/records/daily.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import {tileAt} from '../text/board.ts';
import {nameOf} from '../text/game.ts';
import {puzzleProgress, puzzleVerdict, slotsByLength, slotText, stopwatchFace} from '../text/puzzle.ts';
import {shareOf} from '../text/review.ts';
import {wordsLine} from './review.ts';

function tileLines(say: Catalogue, {board, puzzle: {starts, spent}}: PuzzleView): (string | undefined)[] {
	if (!board) return [];
	const starting = starts?.flatMap((count, cell) => (count > 0 ? [`${tileAt(say, board, cell)}: ${count}`] : []));
	const idle = spent.filter(cell => board.tiles[cell] !== BLANK).map(cell => tileAt(say, board, cell));
	return [
		starting && say.plainPuzzle.starts({tiles: starting.join(say.locale.semicolon())}),
		idle.length > 0 ? say.plainPuzzle.spent({tiles: idle.join(say.locale.semicolon())}) : undefined,
	];
}

/** A puzzle's progress: its words and blanks, and the clues on its tiles. */
export function puzzleLines(say: Catalogue, view: PuzzleView): (string | undefined)[] {
	const {puzzle} = view;
	return [
		say.plainPuzzle.progress({progress: puzzleProgress(say, puzzle), time: stopwatchFace(puzzle.elapsed)}),
		...slotsByLength(puzzle).map(
			({length: count, slots}) => `${say.count.letters({count})}: ${slots.map(slot => slotText(say, slot)).join(' ')}`,
		),
		wordsLine(say, say.plainPuzzle.bonuses, puzzle.bonuses),
		...tileLines(say, view),
	];
}

/** A finished puzzle's result. The verdict comes last, since scripts read it. */
export function puzzleResultLines(say: Catalogue, view: PuzzleView, streak?: Streak): (string | undefined)[] {
	const {players, puzzle} = view;
	const wordsBy = (seat: number | undefined) =>
		[...puzzle.slots, ...puzzle.bonuses]
			.flatMap(({word, by}) => (word && by === seat ? [say.spelled(word)] : []))
			.join(', ');
	const found = players.length > 1 ? say.plainPuzzle.foundBy : say.plainReview.found;
	const share = shareOf(say, view, streak);
	return [
		'',
		...players.map((each, seat) => found({name: nameOf(say, each), words: wordsBy(seat) || say.plainReview.nothing()})),
		isComplete(puzzle) ? undefined : say.plainPuzzle.notFound({words: wordsBy(undefined)}),
		...(share ? ['', ...share, ''] : [`${say.puzzleProgress.help(puzzle)}.`]),
		puzzleVerdict(say, puzzle),
	];
}
