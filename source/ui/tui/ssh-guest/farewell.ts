import {winnerLine} from '../../text/game-text.ts';
import {puzzleVerdict} from '../../text/puzzle-text.ts';
import {CLOSING_TEXT} from '../../text/room-text.ts';
import {roundScoreLines} from '../../text/score-text.ts';
import type {UiState} from '../state.ts';

export const seatCodeLine = (code: string) =>
	`Your seat code is ${code}. To get your seat back, run the same command and type the code in place of a name.`;

/** What stays on an SSH guest's terminal. With no reason and no word from the room, they chose to go. */
export function farewellLines({play, room, closed}: UiState, reason: string | undefined): string[] {
	const view = play?.view;
	return [
		...(view?.tallies ? (view.puzzle ? [puzzleVerdict(view.puzzle)] : roundScoreLines(view)) : []),
		...(view?.winner === undefined ? [] : [winnerLine(view)]),
		closed ? CLOSING_TEXT[closed] : (reason ?? (room ? 'You have left the room.' : 'You have not joined the room.')),
	];
}
