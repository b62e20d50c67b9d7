// The pause screen, and the question that is asked before leaving a match or a room.

import {isMatch, isOnPaper} from '../../../core/game/rules.ts';
import {peopleOf} from '../../../core/game/state.ts';
import {totalPoints} from '../../../core/game/tally.ts';
import {ownRules, playerIn, presents, type View} from '../../../core/game/view.ts';
import {hasGuestsHere, isPresenting, leaderOf} from '../../../protocol/room.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {clockFace} from '../../text/format.ts';
import {nameOf} from '../../text/game.ts';
import {puzzleProgress, stopwatchFace} from '../../text/puzzle.ts';
import {acting, BACK, choiceKeys, type Option, on, opening, questionKeys, TO_MENU} from '../bindings.ts';
import {inviteKey} from '../room/invite.tsx';
import {manageKey} from '../room/manage.tsx';
import {InviteLine} from '../room/RoomLine.tsx';
import {removalKey} from '../room/removal.tsx';
import type {EventOn, ScreenKind} from '../screen.ts';
import {isGuest, isHost, roomIn, type UiState, viewIn} from '../state.ts';
import {BigText, headlineIn} from '../widgets/BigText.tsx';
import {Choices, Question} from '../widgets/Choices.tsx';
import {cut} from '../widgets/columns.ts';
import {Gap, Paragraph, Tint} from '../widgets/Tint.tsx';
import {ending} from './end-question.tsx';

/** The event that goes back to the menu. It asks first in the middle of a match, or if others would be sent away. */
export function leaving(ui: UiState) {
	const {play, room, sshSeat} = ui;
	const inMatch = play && (room || isMatch(play.view.rules)) && play.view.phase !== 'finished';
	// A presenter's first Esc opens the rules, and a second is often meant to close them again.
	const closesRoom = isHost(ui) && (hasGuestsHere(roomIn(ui)) || isPresenting(roomIn(ui)));
	return inMatch || closesRoom || sshSeat ? opening({name: 'leave', selected: 0}) : TO_MENU;
}

export const leaveKey = (ui: UiState) => on('escape', ui.say.keys.leave(), leaving(ui));

/** Esc, once a match is over. An SSH guest has no menu to go back to. */
export const exitKey = (ui: UiState) => (ui.sshSeat ? leaveKey(ui) : on('escape', ui.say.keys.menu(), leaving(ui)));

function consequenceOfLeaving(ui: UiState): string {
	const {play, sshSeat} = ui;
	const text = ui.say.leaveQuestion;
	if (!ui.room) return text.matchSaved();
	if (!isHost(ui)) {
		const code = play && sshSeat?.code;
		const wayBack = code ? text.backByCode({code}) : sshSeat ? text.backByCommand() : text.backByInvite();
		return `${ui.link === 'up' ? text.othersPlayOn({isLeader: !isGuest(ui)}) : text.notAnswering()} ${wayBack}`;
	}
	if (!play || play.view.phase === 'finished') return text.endsForAll();
	return `${text.endsForAll()} ${play.view.puzzle ? text.puzzleSaved() : text.matchSaved()}`;
}

const waysToLeave = (ui: UiState): Option<EventOn<'leave'>>[] => [
	{label: ui.say.leaveQuestion.stay(), event: BACK},
	{label: ui.say.leaveQuestion[isHost(ui) ? 'close' : 'leave'](), event: TO_MENU},
];

export const leaveKind: ScreenKind<'leave'> = {
	heading: () => '',
	keys: ({selected}, ui) => questionKeys(ui.say, waysToLeave(ui), selected),
	Body: ({screen, ui}) => (
		<Question
			question={ui.say.leaveQuestion[
				isHost(ui) ? 'closeRoom' : ui.play && !ui.play.view.puzzle ? 'leaveMatch' : 'leaveRoom'
			]()}
			consequence={consequenceOfLeaving(ui)}
			choices={waysToLeave(ui)}
			selected={screen.selected}
			width={ui.window.columns}
		/>
	),
};

function optionsIn(ui: UiState): Option<EventOn<'pause'>>[] {
	const view = viewIn(ui);
	const text = ui.say.pauseScreen;
	const takesTurns = peopleOf(view).length > 1 && !isOnPaper(view.rules);
	return [
		{label: text.resume(), event: acting('resume')},
		view.puzzle
			? {label: text.giveUp(), event: opening({name: 'end-question', selected: 0})}
			: {label: ui.room ? text.endForAll() : takesTurns ? text.endTurn() : text.endRound(), event: ending(ui)},
		{label: ui.room?.view.onServer ? text.leaveToOthers() : text.leaveSaved(), event: leaving(ui)},
	];
}

/** The keys of the pause's options. Where Enter would start the clock, the footer says so. */
function optionKeys(ui: UiState, selected: number) {
	const [move, choose] = choiceKeys(ui.say, optionsIn(ui), selected);
	return [move, selected === 0 ? on('enter', ui.say.pauseScreen.keys.resume(), acting('resume')) : choose];
}

/** Who is missing from a room, so that the leader can wait for them. */
function awayLine({room, say}: UiState): string {
	const away = room?.view.members.filter(({presence}) => presence === 'away') ?? [];
	return away.length > 0 ? say.pauseScreen.away({names: away.map(member => nameOf(say, member)).join(', ')}) : ' ';
}

/** How the paused game stands, in a few phrases. */
function progressOf(say: Catalogue, view: View): string[] {
	const {rules, words, remaining, puzzle} = view;
	if (puzzle) return [puzzleProgress(say, puzzle), stopwatchFace(puzzle.elapsed), say.puzzleProgress.help(puzzle)];
	const clock = remaining === null ? [] : [say.savedGame.timeLeft({time: clockFace(remaining)})];
	if (isOnPaper(rules)) return [say.pauseScreen.pensDown(), ...clock];
	if (presents(view)) return clock;
	const name = isMatch(rules) ? [nameOf(say, playerIn(view))] : [];
	return [...name, say.count.points({count: totalPoints(words)}), say.count.words({count: words.length}), ...clock];
}

export const pauseKind: ScreenKind<'pause'> = {
	heading: (_, {say}) => [say.pauseScreen.heading(), say.pauseScreen.headingShort()],
	keys: ({selected}, ui) => [
		...(isGuest(ui) ? [] : optionKeys(ui, selected)),
		manageKey(ui),
		removalKey(ui),
		inviteKey(ui),
		isGuest(ui) ? leaveKey(ui) : on('escape', ui.say.pauseScreen.keys.resume(), acting('resume')),
		on('?', ui.say.keys.help(), opening({name: 'help', rules: ownRules(viewIn(ui)), top: 0})),
	],
	Body({screen, ui}) {
		const {say, window} = ui;
		const headline = say.pauseScreen.headline();
		const waiting = isGuest(ui) && say.pauseScreen.waitingFor({name: nameOf(say, leaderOf(roomIn(ui)))});
		return (
			<>
				<BigText text={headline} tone="accent" scale={headlineIn(window, headline).scale} />
				<Gap />
				<Paragraph text={progressOf(say, viewIn(ui)).join(' · ')} width={window.columns} rows={2} />
				<Tint tone="warm">{cut(awayLine(ui), window.columns)}</Tint>
				{waiting ? (
					<Paragraph text={waiting} width={window.columns} rows={2} tone="warm" />
				) : (
					<Choices choices={optionsIn(ui)} selected={screen.selected} width={window.columns} />
				)}
				{ui.room && <Gap />}
				{ui.room && <InviteLine ui={ui} />}
			</>
		);
	},
};
