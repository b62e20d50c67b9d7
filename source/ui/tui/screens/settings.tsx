import {type Settings, THEME_NAMES, type ThemeName} from '../../../core/profile/settings.ts';
import {parseInitials} from '../../../core/profile/top-ten.ts';
import {INITIALS_RULE} from '../../text/faults.ts';
import {on} from '../bindings.ts';
import type {Controller, Screen} from '../controller.ts';
import {cycle, Form, formKeys, type Row} from './form.tsx';
import {showMenu} from './menu.tsx';

const THEMES: Record<ThemeName, string> = {
	auto: 'Colours that read on any background.',
	dark: 'Bright colours, for a dark background.',
	light: 'Deep colours, for a light background.',
	contrast: 'The highest contrast, and safe for colour blindness.',
};

export function settingsScreen(app: Controller, selected = 0): Screen {
	const {settings} = app.lobby;
	const theme = app.themeOverride ?? settings.theme;
	const rows: Row<Partial<Settings>>[] = [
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

	function show(change: Partial<Settings> | undefined, index: number): void {
		if (change) app.lobby.remember(change);
		if (change?.theme) app.themeOverride = undefined;
		app.show(settingsScreen(app, index));
	}

	const leave = () => showMenu(app, 'Settings');
	return {
		heading: () => 'Changes are kept at once.',
		keys: () => [...formKeys(rows, selected, show), on('enter', undefined, leave), on('escape', 'back', leave)],
		body: () => <Form title="Settings" rows={rows} selected={selected} />,
	};
}
