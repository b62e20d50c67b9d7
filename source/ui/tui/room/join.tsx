import {nameFault} from '../../../core/game/players.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {lineUpFaultText} from '../../text/faults.ts';
import {nameOf} from '../../text/game.ts';
import {BACK, changing, on} from '../bindings.ts';
import {upTo} from '../field.ts';
import {acceptName} from '../menu/seat-rows.ts';
import {type OwnEvent, own, type ScreenKind} from '../screen.ts';
import type {Screen, ScreenData} from '../screen-data.ts';
import type {UiState} from '../state.ts';
import {launch, show} from '../transitions.ts';
import {Form, formFocus, formKeys, placeOn, type Row, textRow} from '../widgets/form.tsx';

type Entries = ScreenData['join']['entries'];

const MAX_INVITE_LENGTH = 300;

const rowsFor = ({joinScreen}: Catalogue, entries: Entries): Row<Entries>[] => [
	textRow(joinScreen.invite, {
		value: entries.invite,
		accept: upTo(MAX_INVITE_LENGTH),
		change: invite => ({...entries, invite}),
	}),
	textRow(joinScreen.name, {value: entries.name, accept: acceptName, change: name => ({...entries, name})}),
];

/** Whether a paste is more likely an invite than a challenge code. */
export const looksLikeInvite = (text: string) =>
	/boggle\s+join|(ws|http)s?:\/\//i.test(text) ||
	(!/BGL\d/.test(text) && /^.{16,18}$/.test(text.replace(/[^0-9a-z]/gi, '')));

/** The form for joining a room. With a `problem`, it opens on the name. */
export function joinScreen(ui: UiState, pasted = ui.lastInvite ?? '', problem?: string): Screen {
	const invite = pasted
		.replace(/^.*boggle\s+join/is, '')
		.replace(/\s+/g, ' ')
		.trim()
		.slice(0, MAX_INVITE_LENGTH);
	const entries = {invite, name: ui.settings.name ?? nameOf(ui.say, {name: ui.defaultName})};
	return {name: 'join', entries, problem, ...placeOn(rowsFor(ui.say, entries), problem ? 1 : 0)};
}

export const joinKind: ScreenKind<'join', OwnEvent<'join'>> = {
	heading: (_, {say}) => [say.joinScreen.heading(), say.joinScreen.headingShort()],
	keys: (screen, {say}) => [
		...formKeys(say, rowsFor(say, screen.entries), screen, entries => changing({entries})),
		on('enter', say.joinScreen.joinKey(), own('join')),
		on('escape', say.keys.back(), BACK),
	],
	focus: (screen, ui) =>
		formFocus(rowsFor(ui.say, screen.entries), screen, (field, entries) =>
			show(ui, {...screen, field, entries, problem: undefined}),
		),
	update(screen, ui) {
		const {invite, name} = screen.entries;
		const fault = nameFault(name);
		const refuse = (row: number, problem: string) =>
			show(ui, {...screen, ...placeOn(rowsFor(ui.say, screen.entries), row), problem});
		if (invite.trim() === '') return refuse(0, ui.say.joinScreen.noInvite());
		if (fault) return refuse(1, lineUpFaultText(ui.say, fault));
		const named = {...ui, lastInvite: invite, settings: {...ui.settings, name: name.trim()}};
		return launch(show(named, {...screen, problem: undefined})[0], {type: 'join', invite, name});
	},
	Body: ({screen, ui}) => (
		<Form
			title={ui.loading ? ui.say.joinScreen.joining() : ui.say.menu.join.label()}
			rows={rowsFor(ui.say, screen.entries)}
			place={screen}
			problem={screen.problem}
			window={ui.window}
		/>
	),
};

export const nameRow = ({joinScreen, arrivalScreen}: Catalogue) =>
	textRow({...joinScreen.name, about: arrivalScreen.aboutName}, {value: '', accept: acceptName, change: text => text});
