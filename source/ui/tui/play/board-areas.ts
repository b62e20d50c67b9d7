import {rotate} from '../../../core/board/board.ts';
import type {UiState} from '../state.ts';
import {type PlayAreas, playAreas} from '../widgets/layout.ts';

/** Where the board is on the screens that have it large, as the player has turned it. */
export function boardAreas({window, play}: UiState): PlayAreas {
	return playAreas(window, rotate(play!.view.shape, play!.draft.quarterTurns));
}

export const boardHeader = (ui: UiState) => (boardAreas(ui).header === 1 ? 'one-row' : undefined);
