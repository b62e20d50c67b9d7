import {rotate} from '../../../core/board/board.ts';
import {playIn, type UiState, viewIn} from '../state.ts';
import {playAreas} from '../widgets/layout.ts';

/** The layout of a screen with a large board, which allows for how the player has turned it. */
export const boardAreas = (ui: UiState) =>
	playAreas(ui.window, rotate(viewIn(ui).shape, playIn(ui).draft.quarterTurns));

export const boardHeader = (ui: UiState) => (boardAreas(ui).header === 1 ? 'one-row' : undefined);
