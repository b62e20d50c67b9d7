import {Text} from 'ink';
import {isMatch} from '../../../core/game/rules.ts';
import {peopleOf} from '../../../core/game/state.ts';
import {totalPoints} from '../../../core/game/tally.ts';
import {leaderOf} from '../../../host/room/room-view.ts';
import {clockFace, plural, points} from '../../text/phrases.ts';
import {acting, choiceKeys, type Option, on, opening} from '../bindings.ts';
import {cut} from '../columns.ts';
import {BigText} from '../components/BigText.tsx';
import {Choices} from '../components/Choices.tsx';
import {InviteLine} from '../components/RoomLine.tsx';
import {Gap, Tint} from '../components/Tint.tsx';
import type {EventOn, ScreenKind} from '../screen.ts';
import {isGuest, roomIn, type UiState, viewIn} from '../state.ts';
import {leaving} from './leave.tsx';

function optionsIn(ui: UiState): Option<EventOn<'pause'>>[] {
	const resume = {label: 'Resume', event: acting('resume')};
	const leave = {label: 'Leave, with the game saved', event: leaving(ui)};
	if (ui.room)
		return [resume, {label: 'End the round for everyone', event: {type: 'send', command: {type: 'end-round'}}}, leave];
	return [
		resume,
		{label: peopleOf(viewIn(ui)).length > 1 ? 'End your turn' : 'End the round', event: acting('end')},
		leave,
	];
}

/** Who is missing from a room, so that the leader can wait for them. */
function awayLine({room}: UiState): string {
	const away = room?.view.members.filter(({presence}) => presence === 'away') ?? [];
	return away.length > 0 ? `Not connected: ${away.map(({name}) => name).join(', ')}` : ' ';
}

export const pauseKind: ScreenKind<'pause'> = {
	heading: () => 'Paused. The board is hidden and the clock stands still.',
	keys: ({selected}, ui) => [
		...(isGuest(ui)
			? [on('escape', 'leave', leaving(ui))]
			: [...choiceKeys(optionsIn(ui), selected), on('escape', 'resume', acting('resume'))]),
		on('?', 'help', opening({name: 'help', rules: viewIn(ui).rules})),
	],
	Body({screen, ui}) {
		const {rules, words, remaining, players, seat} = viewIn(ui);
		const progress = [
			...(isMatch(rules) ? [players[seat]!.name] : []),
			points(totalPoints(words)),
			plural(words.length, 'word'),
			...(remaining === null ? [] : [`${clockFace(remaining)} left`]),
		];
		return (
			<>
				<BigText text="paused" tone="accent" />
				<Gap />
				<Text>{progress.join(' · ')}</Text>
				<Tint tone="warm">{cut(awayLine(ui), ui.window.columns)}</Tint>
				{isGuest(ui) ? (
					<Tint tone="warm">{`Waiting for ${leaderOf(roomIn(ui)).name} to go on.`}</Tint>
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
