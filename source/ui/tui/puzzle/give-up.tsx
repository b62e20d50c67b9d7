import {acting, BACK, type Option, questionKeys, sending} from '../bindings.ts';
import type {EventOn, ScreenKind} from '../screen.ts';
import type {UiState} from '../state.ts';
import {Question} from '../widgets/Choices.tsx';

/** The event that ends the round. In a room it ends for everyone. */
export const ending = ({room}: UiState) => (room ? sending({type: 'end-round'}) : acting('end'));

const optionsIn = (ui: UiState): Option<EventOn<'give-up'>>[] => [
	{label: ui.say.giveUpQuestion.keep(), event: BACK},
	{label: ui.say.giveUpQuestion.giveUp(), event: ending(ui)},
];

export const giveUpKind: ScreenKind<'give-up'> = {
	heading: () => '',
	keys: ({selected}, ui) => questionKeys(ui.say, optionsIn(ui), selected),
	Body: ({screen, ui}) => (
		<Question
			question={ui.say.giveUpQuestion.question()}
			consequence={ui.say.giveUpQuestion.consequence({inRoom: ui.room !== undefined})}
			choices={optionsIn(ui)}
			selected={screen.selected}
			width={ui.window.columns}
		/>
	),
};
