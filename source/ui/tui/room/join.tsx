import {nameFault} from '../../../core/game/players.ts';
import {looksLikeSeatCode} from '../../../host/network.ts';
import {say} from '../../messages/temporary.ts';
import {lineUpFaultText} from '../../text/faults.ts';
import {BACK, changing, fieldKeys, on, TO_MENU} from '../bindings.ts';
import {EMPTY_FIELD, upTo} from '../field.ts';
import {acceptName} from '../menu/seat-rows.ts';
import {type OwnEvent, own, type ScreenKind} from '../screen.ts';
import type {Screen, ScreenData} from '../screen-data.ts';
import type {UiState} from '../state.ts';
import {launch, runTask, show} from '../transitions.ts';
import {Form, formFocus, formKeys, placeOn, type Row} from '../widgets/form.tsx';

type Entries = ScreenData['join']['entries'];

const MAX_INVITE_LENGTH = 300;

const rowsFor = (entries: Entries): Row<Entries>[] => [
	{
		label: 'Invite',
		shown: '',
		about: "Type or paste the code from the host's screen. Capitals and dashes do not matter.",
		text: {
			value: entries.invite,
			accept: upTo(MAX_INVITE_LENGTH),
			change: invite => ({...entries, invite}),
		},
	},
	{
		label: 'Your name',
		shown: '',
		about: 'What the others see you as.',
		text: {value: entries.name, accept: acceptName, change: name => ({...entries, name})},
	},
];

/** Whether a paste is more likely an invite than a challenge code. */
export const looksLikeInvite = (text: string) =>
	/boggle\s+join|wss?:\/\//i.test(text) || (!/BGL\d/.test(text) && /^.{16,18}$/.test(text.replace(/[^0-9a-z]/gi, '')));

export function joinScreen(ui: UiState, pasted = ui.lastInvite ?? ''): Screen {
	const invite = pasted
		.replace(/^.*boggle\s+join/is, '')
		.replace(/\s+/g, ' ')
		.trim()
		.slice(0, MAX_INVITE_LENGTH);
	const entries = {invite, name: ui.settings.name ?? ui.defaultName};
	return {name: 'join', entries, ...placeOn(rowsFor(entries), 0)};
}

export const joinKind: ScreenKind<'join', OwnEvent<'join'>> = {
	heading: () => ['Everyone in a room hunts on one board at the same time.', 'Everyone plays at once.'],
	keys: screen => [
		...formKeys(say, rowsFor(screen.entries), screen, entries => changing({entries})),
		on('enter', 'join', own('join')),
		on('escape', 'back', BACK),
	],
	focus: (screen, ui) =>
		formFocus(rowsFor(screen.entries), screen, (field, entries) =>
			show(ui, {...screen, field, entries, problem: undefined}),
		),
	update(screen, ui) {
		const {invite, name} = screen.entries;
		const fault = nameFault(name);
		if (invite.trim() === '')
			return show(ui, {...screen, ...placeOn(rowsFor(screen.entries), 0), problem: 'Give the invite first.'});
		if (fault)
			return show(ui, {...screen, ...placeOn(rowsFor(screen.entries), 1), problem: lineUpFaultText(say, fault)});
		const named = {...ui, lastInvite: invite, settings: {...ui.settings, name: name.trim()}};
		return launch(show(named, {...screen, problem: undefined})[0], {type: 'join', invite, name});
	},
	Body: ({screen, ui}) => (
		<Form
			title={ui.loading ? 'Joining…' : 'Join a room'}
			rows={rowsFor(screen.entries)}
			place={screen}
			problem={screen.problem}
			window={ui.window}
		/>
	),
};

export const ARRIVAL: Screen = {name: 'arrival', field: EMPTY_FIELD};

const ROW = {
	label: 'Your name',
	shown: '',
	about: 'Coming back? Type your seat code here instead. It is printed in the terminal that you played in.',
	text: {value: '', accept: acceptName, change: (text: string) => text},
};

/** An SSH guest's first screen. */
export const arrivalKind: ScreenKind<'arrival', OwnEvent<'sit'>> = {
	heading: () => ['Welcome. Type your name and press Enter to join the room.', 'Type your name, then Enter.'],
	keys: () => [fieldKeys(false), on('enter', 'join', own('sit')), on('escape', 'leave', TO_MENU)],
	focus: (screen, ui) => ({field: screen.field, accept: acceptName, put: field => show(ui, {name: 'arrival', field})}),
	update(screen, ui) {
		const nameOrCode = screen.field.text.trim();
		const fault = looksLikeSeatCode(nameOrCode) ? undefined : nameFault(nameOrCode);
		return fault ? show(ui, {...screen, problem: lineUpFaultText(say, fault)}) : runTask(ui, {type: 'sit', nameOrCode});
	},
	Body: ({screen: {field, problem}, ui}) => (
		<Form title="Join the room" rows={[ROW]} place={{selected: 0, field}} problem={problem} window={ui.window} />
	),
};
