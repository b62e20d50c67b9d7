import {type Settings, THEME_NAMES, type ThemeName} from '../../../core/profile/settings.ts';
import {parseInitials} from '../../../core/profile/top-ten.ts';
import {INITIALS_RULE} from '../../text/faults.ts';
import {BACK, on} from '../bindings.ts';
import {type OwnEvent, own, type ScreenKind} from '../screen.ts';
import type {Screen, UiState} from '../state.ts';
import {andThen, remember, show} from '../transitions.ts';
import {cycle, Form, formFocus, formKeys, placeOn, type Row} from './form.tsx';

const THEMES: Record<ThemeName, string> = {
	auto: 'Colours that read on any background.',
	dark: 'Bright colours, for a dark background.',
	light: 'Deep colours, for a light background.',
	contrast: 'The highest contrast, and safe for colour blindness.',
};

function rowsIn({settings, themeOverride}: UiState): Row<Partial<Settings>>[] {
	const theme = themeOverride ?? settings.theme;
	return [
		{label: 'Theme', shown: theme, about: THEMES[theme], step: cycle(THEME_NAMES, theme, theme => ({theme}))},
		{
			label: 'Length counts',
			shown: settings.lengthCounts ? 'shown' : 'hidden',
			about: 'How many common words are left of each length, in the score panel. Ctrl+T switches it during play.',
			step: () => ({lengthCounts: !settings.lengthCounts}),
		},
		{
			label: 'Initials',
			shown: '',
			about: `For the top ten and your challenge codes. ${INITIALS_RULE}`,
			text: {value: settings.initials ?? '', accept: parseInitials, change: initials => ({initials: initials || null})},
		},
	];
}

export const settingsScreen = (ui: UiState): Screen => ({name: 'settings', ...placeOn(rowsIn(ui), 0)});

export const settingsKind: ScreenKind<'settings', OwnEvent<'set', {change: Partial<Settings>}>> = {
	heading: () => 'Changes are kept at once.',
	keys: (screen, ui) => [
		...formKeys(rowsIn(ui), screen, change => ({...own('set'), change})),
		on(['escape', 'enter'], 'back', BACK),
	],
	focus: (screen, ui) =>
		formFocus(rowsIn(ui), screen, (field, change) => andThen(show(ui, {...screen, field}), ui => remember(ui, change))),
	update: (_, ui, {change}) => remember(change.theme ? {...ui, themeOverride: undefined} : ui, change),
	Body: ({screen, ui}) => <Form title="Settings" rows={rowsIn(ui)} place={screen} />,
};
