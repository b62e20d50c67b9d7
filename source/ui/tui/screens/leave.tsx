import {Text} from 'ink';
import {isMatch} from '../../../core/game/rules.ts';
import {BACK, choiceKeys, type Option, on, opening, TO_MENU} from '../bindings.ts';
import {Choices} from '../components/Choices.tsx';
import {Gap, Paragraph} from '../components/Tint.tsx';
import type {EventOn, ScreenKind} from '../screen.ts';
import {isGuest, type UiState} from '../state.ts';

/** Back to the menu. In the middle of a match, or where others would be sent away, that is asked first. */
export function leaving({play, room}: UiState) {
	const inMatch = play && isMatch(play.view.rules) && play.view.phase !== 'finished';
	const hasGuests = room?.view.controls && room.view.members.slice(1).some(({presence}) => presence === 'here');
	return inMatch || hasGuests ? opening({name: 'leave', selected: 0}) : TO_MENU;
}

function consequence(ui: UiState): string {
	if (isGuest(ui)) return 'The others play on. The same invite gives you your seat back.';
	if (!ui.room) return 'The match is saved, and the menu can continue it.';
	const isUnderWay = ui.play && ui.play.view.phase !== 'finished';
	return `That ends it for everyone${isUnderWay ? '. The match is saved, and the menu can continue it.' : '.'}`;
}

const OPTIONS: Option<EventOn<'leave'>>[] = [
	{label: 'No, stay', event: BACK},
	{label: 'Yes, leave', event: TO_MENU},
];

export const leaveKind: ScreenKind<'leave'> = {
	heading: () => '',
	keys: ({selected}) => [
		...choiceKeys(OPTIONS, selected),
		on('y', 'leave', TO_MENU),
		on(['escape', 'n'], 'stay', BACK),
	],
	Body: ({screen, ui}) => (
		<>
			<Text bold>{ui.room?.view.controls ? 'Close the room?' : 'Leave the match?'}</Text>
			<Paragraph text={consequence(ui)} width={ui.window.columns - 2} rows={3} tone="muted" />
			<Gap />
			<Choices choices={OPTIONS} selected={screen.selected} />
		</>
	),
};
