import {type Settings, THEME_NAMES} from '../../../core/records/settings.ts';
import {parseInitials} from '../../../core/records/top-ten.ts';
import {INTERFACES} from '../../messages/interfaces.ts';
import {BACK, on, TO_MENU} from '../bindings.ts';
import {type OwnEvent, own, type ScreenKind} from '../screen.ts';
import type {Screen} from '../screen-data.ts';
import {languageIn, settingsIn, type UiState} from '../state.ts';
import {andThen, remember, show} from '../transitions.ts';
import {cycle, Form, formFocus, formKeys, labelled, onOrOff, placeOn, type Row} from '../widgets/form.tsx';
import {languageRow, languagesOnOffer} from './setup-rows.ts';

function rowsIn(ui: UiState): Row<Partial<Settings>>[] {
	const {settingsScreen: phrases, playerFaults} = ui.say;
	const settings = settingsIn(ui);
	const {theme} = settings;
	const switchFor = (name: 'motion' | 'bell' | 'ascii') => ({
		...labelled(phrases[name]),
		shown: onOrOff(ui.say, settings[name]),
		step: () => ({[name]: !settings[name]}),
	});
	const language = languageRow(ui.say, languagesOnOffer(ui), languageIn(ui), ({id}) => ({language: id}));
	return [
		{
			label: phrases.theme(),
			shown: phrases.themes[theme].label(),
			about: phrases.themes[theme].about(),
			step: cycle(THEME_NAMES, theme, theme => ({theme})),
		},
		{
			...labelled(phrases.lengthCounts),
			shown: phrases.lengthCounts[settings.lengthCounts ? 'shown' : 'hidden'](),
			step: () => ({lengthCounts: !settings.lengthCounts}),
		},
		{
			label: phrases.initials.label(),
			shown: '',
			about: phrases.initials.about({rule: playerFaults.initials()}),
			text: {value: settings.initials ?? '', accept: parseInitials, change: initials => ({initials: initials || null})},
		},
		...(language ? [language] : []),
		{
			...labelled(phrases.interface),
			shown: INTERFACES[settings.interface ?? ''] ?? phrases.interface.auto(),
			step: cycle([null, ...Object.keys(INTERFACES)], settings.interface, tag => ({
				interface: tag,
				interfaceOffered: true,
			})),
		},
		switchFor('motion'),
		switchFor('bell'),
		switchFor('ascii'),
		{
			...labelled(ui.say.ruleRows.family),
			shown: onOrOff(ui.say, settings.family),
			step: () => ({family: !settings.family}),
		},
	];
}

const languagesIn = (ui: UiState) => `${languageIn(ui).id} ${ui.say.tag}`;

export const settingsScreen = (ui: UiState): Screen => ({
	name: 'settings',
	openedIn: languagesIn(ui),
	...placeOn(rowsIn(ui), 0),
});

export const settingsKind: ScreenKind<'settings', OwnEvent<'set', {change: Partial<Settings>}>> = {
	heading: (_, {say}) => say.settingsScreen.heading(),
	keys: (screen, ui) => [
		...formKeys(ui.say, rowsIn(ui), screen, change => ({...own('set'), change})),
		// Each language has its own daily, and saved games are described when they are read, so the menu is then loaded again.
		on(['escape', 'enter'], ui.say.keys.back(), languagesIn(ui) === screen.openedIn ? BACK : TO_MENU),
	],
	focus: (screen, ui) =>
		formFocus(rowsIn(ui), screen, (field, change) => andThen(show(ui, {...screen, field}), ui => remember(ui, change))),
	update(_, ui, {change}) {
		const overrides = Object.fromEntries(Object.entries(ui.overrides).filter(([name]) => !(name in change)));
		return remember({...ui, overrides}, change);
	},
	Body: ({screen, ui}) => (
		<Form title={ui.say.menu.settings.label()} rows={rowsIn(ui)} place={screen} window={ui.window} />
	),
};
