// Where a leader runs a room at any moment: its lock, its clock and its guests.

import {nameFault} from '../../../core/game/players.ts';
import {contestants} from '../../../core/game/view.ts';
import {playerCount, USUAL_ADDED_SECONDS} from '../../../protocol/room.ts';
import {clockFace} from '../../text/format.ts';
import {BACK, fieldKeys, type Option, on, opening, questionKeys, selectionKeys, sending} from '../bindings.ts';
import {EMPTY_FIELD} from '../field.ts';
import {acceptName} from '../menu/seat-rows.ts';
import type {EventOn, ScreenKind} from '../screen.ts';
import type {Screen} from '../screen-data.ts';
import {isGuest, remainingIn, roomIn, type UiState} from '../state.ts';
import {show} from '../transitions.ts';
import {Question} from '../widgets/Choices.tsx';
import {cut, spread} from '../widgets/columns.ts';
import {Form, textRow} from '../widgets/form.tsx';
import {bodyRows, scrollTop, widthWithin} from '../widgets/layout.ts';
import {inside, Panel} from '../widgets/Panel.tsx';
import {pointed, Selectable} from '../widgets/Tint.tsx';
import {removalKey} from './removal.tsx';

export const ADD_TIME = sending({type: 'add-time', seconds: USUAL_ADDED_SECONDS});

export const manageKey = (ui: UiState) =>
	ui.room !== undefined && !isGuest(ui) && on('e', ui.say.show.keys.manage(), opening({name: 'manage', selected: 0}));

type Entry = Option<EventOn<'manage'>> & {note?: string; member?: number};

/** What can be done to the room, and then its guests. */
function entriesIn(ui: UiState): Entry[] {
	const {manageScreen: text, pauseScreen, lobbyScreen} = ui.say;
	const {locked, members, onServer, controls} = roomIn(ui);
	const round = ui.play && !ui.play.view.tallies ? ui.play.view : undefined;
	const actions = [
		{label: locked ? text.unlock() : text.lock(), event: sending({type: 'lock', locked: !locked})},
		round &&
			round.remaining !== null && {
				label: text.addTime({seconds: USUAL_ADDED_SECONDS}),
				note: clockFace(remainingIn(ui) ?? 0),
				event: ADD_TIME,
			},
		round && {
			label: pauseScreen.endForAll(),
			event: {type: 'sequence' as const, events: [BACK, sending({type: 'end-round'})]},
		},
		onServer && controls?.isOpener && {label: text.close(), event: opening({name: 'close-room', selected: 0})},
	];
	const guests = members.slice(1).map(({id, name, presence}) => ({
		label: name,
		note: presence === 'here' ? undefined : lobbyScreen.player.away(),
		member: id,
		event: opening({name: 'rename', member: id, selected: 0, field: EMPTY_FIELD}),
	}));
	return [...actions.flatMap((action): Entry[] => (action ? [action] : [])), ...guests];
}

/** The Manage screen with "End the round" selected, so that `q` needs an Enter to confirm. */
export const endingScreen = (ui: UiState): Screen => ({
	name: 'manage',
	selected: entriesIn(ui).findIndex(({event}) => event.type === 'sequence'),
});

/** The list shrinks when somebody goes, or the round ends. */
const within = (entries: readonly Entry[], selected: number) => Math.min(selected, entries.length - 1);

export const manageKind: ScreenKind<'manage'> = {
	heading: (_, {say}) => say.manageScreen.heading(),
	keys(screen, ui) {
		const {keys, show} = ui.say;
		const entries = entriesIn(ui);
		const selected = within(entries, screen.selected);
		const {member, event = BACK} = entries[selected] ?? {};
		return [
			selectionKeys({selected, length: entries.length, wraps: true, does: keys.move()}),
			on('enter', member === undefined ? keys.choose() : show.keys.rename(), event),
			member !== undefined && removalKey(ui, undefined, member),
			on(['escape', 'e'], keys.back(), BACK),
		];
	},
	Body({screen, ui}) {
		const entries = entriesIn(ui);
		const [width, rows, selected] = [
			widthWithin(ui.window, 60),
			bodyRows(ui.window) - 2,
			within(entries, screen.selected),
		];
		const top = scrollTop(selected, entries.length, rows);
		const note = ui.say.lobbyScreen.playersTitle({
			count: ui.play ? contestants(ui.play.view).length : playerCount(roomIn(ui)),
		});
		return (
			<Panel title={ui.say.manageScreen.title()} note={note} width={width} tone="cool">
				{entries.slice(top, top + rows).map(({label, note = '', member}, row) => (
					<Selectable key={row} selected={top + row === selected} tone={member === undefined ? 'cool' : undefined}>
						{spread(pointed(top + row === selected, label), note, inside(width))}
					</Selectable>
				))}
			</Panel>
		);
	},
};

export const renameKind: ScreenKind<'rename'> = {
	heading: () => '',
	keys: ({member, field: {text: name}}, {say}) => [
		fieldKeys(),
		!nameFault(name) &&
			on('enter', say.show.keys.rename(), {
				type: 'sequence',
				events: [BACK, sending({type: 'rename-member', member, name})],
			}),
		on('escape', say.keys.back(), BACK),
	],
	focus: (screen, ui) => ({field: screen.field, accept: acceptName, put: field => show(ui, {...screen, field})}),
	Body({screen, ui}) {
		const text = ui.say.manageScreen;
		const name = roomIn(ui).members.find(({id}) => id === screen.member)?.name ?? '';
		const row = textRow(text.newName, {value: '', accept: acceptName, change: typed => typed});
		return <Form title={`${text.renameTitle()}: ${cut(name, 24)}`} rows={[row]} place={screen} window={ui.window} />;
	},
};

const CLOSE = sending({type: 'close'});

const answersIn = ({say: {manageScreen, leaveQuestion}}: UiState): Option<EventOn<'close-room'>>[] => [
	{label: manageScreen.stay(), event: BACK},
	{label: leaveQuestion.close(), event: CLOSE},
];

export const closeRoomKind: ScreenKind<'close-room'> = {
	heading: () => '',
	keys: ({selected}, ui) => questionKeys(ui.say, answersIn(ui), selected),
	Body: ({screen, ui}) => (
		<Question
			question={cut(ui.say.manageScreen.closeQuestion(), ui.window.columns)}
			consequence={ui.say.manageScreen.closeConsequence()}
			choices={answersIn(ui)}
			selected={screen.selected}
			width={ui.window.columns}
		/>
	),
};
