import {isMatch} from '../../../core/game/rules.ts';
import {BACK, choiceKeys, type Option, on, opening, TO_MENU} from '../bindings.ts';
import type {EventOn, ScreenKind} from '../screen.ts';
import {isGuest, isHost, type UiState} from '../state.ts';
import {Question} from '../widgets/Question.tsx';

/** Back to the menu. In the middle of a match, or where others would be sent away, that is asked first. */
export function leaving(ui: UiState) {
	const {play, room, sshSeat} = ui;
	const inMatch = play && (room || isMatch(play.view.rules)) && play.view.phase !== 'finished';
	const hasGuests = isHost(ui) && room!.view.members.slice(1).some(({presence}) => presence === 'here');
	return inMatch || hasGuests || sshSeat ? opening({name: 'leave', selected: 0}) : TO_MENU;
}

/** Esc, once a match is over. */
export const exitKey = (ui: UiState) => on('escape', ui.sshSeat ? 'leave' : 'menu', leaving(ui));

function consequence(ui: UiState): string {
	if (!ui.room) return 'The match is saved, and the menu can continue it.';
	if (!isHost(ui)) {
		const wayBack =
			ui.sshSeat && ui.play
				? `The same command and your seat code, ${ui.sshSeat.code}, give`
				: `The same ${ui.sshSeat ? 'command' : 'invite'} gives`;
		return `The others play on${isGuest(ui) ? '' : ', and one of them leads'}. ${wayBack} you your seat back.`;
	}
	const isUnderWay = ui.play && ui.play.view.phase !== 'finished';
	return `That ends it for everyone${isUnderWay ? `. The ${ui.play!.view.puzzle ? 'puzzle' : 'match'} is saved, and the menu can continue it.` : '.'}`;
}

const optionsIn = (ui: UiState): Option<EventOn<'leave'>>[] => [
	{label: 'No, stay', event: BACK},
	{label: isHost(ui) ? 'Yes, close it' : 'Yes, leave', event: TO_MENU},
];

export const leaveKind: ScreenKind<'leave'> = {
	heading: () => '',
	keys: ({selected}, ui) => [
		...choiceKeys(optionsIn(ui), selected),
		on('y', isHost(ui) ? 'close' : 'leave', TO_MENU),
		on(['escape', 'n'], 'stay', BACK),
	],
	Body: ({screen, ui}) => (
		<Question
			question={
				isHost(ui) ? 'Close the room?' : ui.play && !ui.play.view.puzzle ? 'Leave the match?' : 'Leave the room?'
			}
			consequence={consequence(ui)}
			choices={optionsIn(ui)}
			selected={screen.selected}
			width={ui.window.columns}
		/>
	),
};
