import {acting, BACK, choiceKeys, type Option, on} from '../bindings.ts';
import type {EventOn, ScreenKind} from '../screen.ts';
import type {UiState} from '../state.ts';
import {Question} from '../widgets/Choices.tsx';

/** The event that ends the round. In a room it ends for everyone. */
export const ending = ({room}: UiState) =>
	room ? ({type: 'send', command: {type: 'end-round'}} as const) : acting('end');

const optionsIn = (ui: UiState): Option<EventOn<'give-up'>>[] => [
	{label: ui.say.giveUpQuestion.keep(), event: BACK},
	{label: ui.say.giveUpQuestion.giveUp(), event: ending(ui)},
];

export const giveUpKind: ScreenKind<'give-up'> = {
	heading: () => '',
	keys: ({selected}, ui) => [
		...choiceKeys(ui.say, optionsIn(ui), selected),
		on('y', ui.say.keys.yes(), ending(ui)),
		on(['n', 'escape'], ui.say.keys.no(), BACK),
	],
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
