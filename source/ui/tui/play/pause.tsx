import {isMatch, isOnPaper} from '../../../core/game/rules.ts';
import {peopleOf} from '../../../core/game/state.ts';
import {totalPoints} from '../../../core/game/tally.ts';
import {ownRules} from '../../../core/game/view.ts';
import {leaderOf} from '../../../protocol/room.ts';
import {say} from '../../messages/temporary.ts';
import {clockFace, plural, points} from '../../text/format.ts';
import {puzzleProgress, stopwatchFace} from '../../text/puzzle.ts';
import {acting, BACK, choiceKeys, type Option, on, opening, TO_MENU} from '../bindings.ts';
import {ending} from '../puzzle/give-up.tsx';
import {InviteLine} from '../room/RoomLine.tsx';
import type {EventOn, ScreenKind} from '../screen.ts';
import {isGuest, isHost, roomIn, type UiState, viewIn} from '../state.ts';
import {BigText, headlineIn} from '../widgets/BigText.tsx';
import {Choices, Question} from '../widgets/Choices.tsx';
import {cut} from '../widgets/columns.ts';
import {Gap, Paragraph, Tint} from '../widgets/Tint.tsx';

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

const waysToLeave = (ui: UiState): Option<EventOn<'leave'>>[] => [
	{label: 'No, stay', event: BACK},
	{label: isHost(ui) ? 'Yes, close it' : 'Yes, leave', event: TO_MENU},
];

export const leaveKind: ScreenKind<'leave'> = {
	heading: () => '',
	keys: ({selected}, ui) => [
		...choiceKeys(say, waysToLeave(ui), selected),
		on('y', isHost(ui) ? 'close' : 'leave', TO_MENU),
		on(['escape', 'n'], 'stay', BACK),
	],
	Body: ({screen, ui}) => (
		<Question
			question={
				isHost(ui) ? 'Close the room?' : ui.play && !ui.play.view.puzzle ? 'Leave the match?' : 'Leave the room?'
			}
			consequence={consequence(ui)}
			choices={waysToLeave(ui)}
			selected={screen.selected}
			width={ui.window.columns}
		/>
	),
};

function endOption(ui: UiState): Option<EventOn<'pause'>> {
	const view = viewIn(ui);
	if (view.puzzle) return {label: 'Give up, and see the answers', event: opening({name: 'give-up', selected: 0})};
	if (ui.room) return {label: 'End the round for everyone', event: ending(ui)};
	return {
		label: peopleOf(view).length > 1 && !isOnPaper(view.rules) ? 'End your turn' : 'End the round',
		event: ending(ui),
	};
}

const optionsIn = (ui: UiState): Option<EventOn<'pause'>>[] => [
	{label: 'Resume', event: acting('resume')},
	endOption(ui),
	{label: ui.room?.view.onServer ? 'Leave, and pass on the lead' : 'Leave, with the game saved', event: leaving(ui)},
];

/** Who is missing from a room, so that the leader can wait for them. */
function awayLine({room}: UiState): string {
	const away = room?.view.members.filter(({presence}) => presence === 'away') ?? [];
	return away.length > 0 ? `Not connected: ${away.map(({name}) => name).join(', ')}` : ' ';
}

export const pauseKind: ScreenKind<'pause'> = {
	heading: () => ['Paused. The board is hidden and the clock stands still.', 'Paused. The clock stands still.'],
	keys: ({selected}, ui) => [
		...(isGuest(ui)
			? [on('escape', 'leave', leaving(ui))]
			: [...choiceKeys(say, optionsIn(ui), selected), on('escape', 'resume', acting('resume'))]),
		on('?', 'help', opening({name: 'help', rules: ownRules(viewIn(ui)), top: 0})),
	],
	Body({screen, ui}) {
		const {rules, words, remaining, players, seat, puzzle} = viewIn(ui);
		const progress = puzzle
			? [puzzleProgress(say, puzzle), stopwatchFace(puzzle.elapsed), say.puzzleProgress.help(puzzle)]
			: [
					...(isOnPaper(rules)
						? ['Pens down']
						: [
								...(isMatch(rules) ? [players[seat]!.name] : []),
								points(totalPoints(words)),
								plural(words.length, 'word'),
							]),
					...(remaining === null ? [] : [`${clockFace(remaining)} left`]),
				];
		return (
			<>
				<BigText text="paused" tone="accent" scale={headlineIn(ui.window, 'paused').scale} />
				<Gap />
				<Paragraph text={progress.join(' · ')} width={ui.window.columns} rows={2} />
				<Tint tone="warm">{cut(awayLine(ui), ui.window.columns)}</Tint>
				{isGuest(ui) ? (
					<Paragraph
						text={`Waiting for ${leaderOf(roomIn(ui)).name} to go on.`}
						width={ui.window.columns}
						rows={2}
						tone="warm"
					/>
				) : (
					<Choices choices={optionsIn(ui)} selected={screen.selected} />
				)}
				{ui.room && (
					<>
						<Gap />
						<InviteLine ui={ui} />
					</>
				)}
			</>
		);
	},
};
