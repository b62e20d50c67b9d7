import {say} from '../../messages/temporary.ts';
import {acting, BACK, choiceKeys, type Option, on} from '../bindings.ts';
import type {EventOn, ScreenKind} from '../screen.ts';
import type {UiState} from '../state.ts';
import {Question} from '../widgets/Choices.tsx';

/** Ends the round: in a room for everyone. */
export const ending = ({room}: UiState) =>
	room ? ({type: 'send', command: {type: 'end-round'}} as const) : acting('end');

const optionsIn = (ui: UiState): Option<EventOn<'give-up'>>[] => [
	{label: 'No, keep it', event: BACK},
	{label: 'Yes, give up', event: ending(ui)},
];

export const giveUpKind: ScreenKind<'give-up'> = {
	heading: () => '',
	keys: ({selected}, ui) => [
		...choiceKeys(say, optionsIn(ui), selected),
		on('y', 'give up', ending(ui)),
		on(['escape', 'n'], 'keep', BACK),
	],
	Body: ({screen, ui}) => (
		<Question
			question="Give up the puzzle?"
			consequence={`The answers are shown${ui.room ? ' to everyone' : ''}, and it cannot be continued.`}
			choices={optionsIn(ui)}
			selected={screen.selected}
			width={ui.window.columns}
		/>
	),
};
