// The question before a puzzle is given up, or a table's round is ended early.

import {acting, BACK, type Option, questionKeys, sending} from '../bindings.ts';
import type {EventOn, ScreenKind} from '../screen.ts';
import type {UiState} from '../state.ts';
import {Question} from '../widgets/Choices.tsx';

/** The event that ends the round. In a room it ends for everyone. */
export const ending = ({room}: UiState) => (room ? sending({type: 'end-round'}) : acting('end'));

const phrasesIn = ({say, play}: UiState) => (play?.view.puzzle ? say.giveUpQuestion : say.endRoundQuestion);

const optionsIn = (ui: UiState): Option<EventOn<'end-question'>>[] => [
	{label: phrasesIn(ui).no(), event: BACK},
	{label: phrasesIn(ui).yes(), event: ending(ui)},
];

export const endQuestionKind: ScreenKind<'end-question'> = {
	heading: () => '',
	keys: ({selected}, ui) => questionKeys(ui.say, optionsIn(ui), selected),
	Body: ({screen, ui}) => (
		<Question
			question={phrasesIn(ui).question()}
			consequence={phrasesIn(ui).consequence({inRoom: ui.room !== undefined})}
			choices={optionsIn(ui)}
			selected={screen.selected}
			width={ui.window.columns}
		/>
	),
};
