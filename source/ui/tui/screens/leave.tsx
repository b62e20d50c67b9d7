import {Text} from 'ink';
import {isMatch} from '../../../core/game/rules.ts';
import {BACK, choiceKeys, type Option, on, opening, TO_MENU} from '../bindings.ts';
import {Choices} from '../components/Choices.tsx';
import {Gap} from '../components/Tint.tsx';
import type {EventOn, ScreenKind} from '../screen.ts';
import {type UiState, viewIn} from '../state.ts';

/** Back to the menu. In the middle of a match, that is asked first. */
export function leaving(ui: UiState) {
	const {rules, phase} = viewIn(ui);
	return isMatch(rules) && phase !== 'finished' ? opening({name: 'leave', selected: 0}) : TO_MENU;
}

const OPTIONS: Option<EventOn<'leave'>>[] = [
	{label: 'No, keep playing', event: BACK},
	{label: 'Yes, leave', event: TO_MENU},
];

export const leaveKind: ScreenKind<'leave'> = {
	heading: () => 'The match is saved, and the menu can continue it.',
	keys: ({selected}) => [
		...choiceKeys(OPTIONS, selected),
		on('y', 'leave', TO_MENU),
		on(['escape', 'n'], 'stay', BACK),
	],
	Body: ({screen}) => (
		<>
			<Text bold>Leave the match?</Text>
			<Gap />
			<Choices choices={OPTIONS} selected={screen.selected} />
		</>
	),
};
