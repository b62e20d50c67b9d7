import {type Settings, THEME_NAMES, type ThemeName} from '../../../core/records/settings.ts';
import {parseInitials} from '../../../core/records/top-ten.ts';
import {say} from '../../messages/temporary.ts';
import {BACK, on, TO_MENU} from '../bindings.ts';
import {type OwnEvent, own, type ScreenKind} from '../screen.ts';
import type {Screen} from '../screen-data.ts';
import {languageIn, settingsIn, type UiState} from '../state.ts';
import {andThen, remember, show} from '../transitions.ts';
import {cycle, Form, formFocus, formKeys, placeOn, type Row} from '../widgets/form.tsx';
import {languageRow, languagesOnOffer} from './setup-rows.ts';

const THEMES: Record<ThemeName, string> = {
	auto: 'Colours that read on any background.',
	dark: 'Bright colours, for a dark background.',
	light: 'Deep colours, for a light background.',
	contrast: 'The highest contrast, and safe for colour blindness.',
};

function rowsIn(ui: UiState): Row<Partial<Settings>>[] {
	const settings = settingsIn(ui);
	const {theme} = settings;
	const switchFor = (name: 'motion' | 'bell' | 'ascii', label: string, about: string) => ({
		label,
		about,
		shown: settings[name] ? 'on' : 'off',
		step: () => ({[name]: !settings[name]}),
	});
	const language = languageRow(languagesOnOffer(ui), languageIn(ui), ({id}) => ({language: id}));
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
			about: `For the top ten and your challenge codes. ${say.playerFaults.initials()}`,
			text: {value: settings.initials ?? '', accept: parseInitials, change: initials => ({initials: initials || null})},
		},
		...(language ? [language] : []),
		switchFor('motion', 'Motion', 'A shake for a new board, and a flourish for a long word or a new rank.'),
		switchFor('bell', 'Bell', "The terminal's bell rings when the time is up."),
		switchFor('ascii', 'ASCII only', 'For a terminal that draws boxes and blocks too wide, or not at all.'),
	];
}

export const settingsScreen = (ui: UiState): Screen => ({
	name: 'settings',
	openedIn: languageIn(ui).id,
	...placeOn(rowsIn(ui), 0),
});

export const settingsKind: ScreenKind<'settings', OwnEvent<'set', {change: Partial<Settings>}>> = {
	heading: () => 'Changes are kept at once.',
	keys: (screen, ui) => [
		...formKeys(say, rowsIn(ui), screen, change => ({...own('set'), change})),
		// The menu tells how the daily stands, and each language has its own.
		on(['escape', 'enter'], 'back', languageIn(ui).id === screen.openedIn ? BACK : TO_MENU),
	],
	focus: (screen, ui) =>
		formFocus(rowsIn(ui), screen, (field, change) => andThen(show(ui, {...screen, field}), ui => remember(ui, change))),
	update(_, ui, {change}) {
		const overrides = Object.fromEntries(Object.entries(ui.overrides).filter(([name]) => !(name in change)));
		return remember({...ui, overrides}, change);
	},
	Body: ({screen, ui}) => <Form title="Settings" rows={rowsIn(ui)} place={screen} window={ui.window} />,
};
