// The frame that makes four screens into the tabs of Records: a bar that names them, and the keys that they share.

import {Box, Text} from 'ink';
import {wrap} from '../../../core/numbers.ts';
import {activeIn, BACK, doing, on, tabKeys} from '../bindings.ts';
import type {ScreenKind} from '../screen.ts';
import type {Screen} from '../screen-data.ts';
import type {UiState} from '../state.ts';
import {widthOf} from '../widgets/columns.ts';
import {bodyRows, headerRows} from '../widgets/layout.ts';
import {Selectable} from '../widgets/Tint.tsx';

const TABS = ['scores', 'stats', 'history', 'calendar'] as const;
type Tab = (typeof TABS)[number];

export const isRecordsTab = (screen: Screen | undefined) => TABS.some(tab => tab === screen?.name);

const paddedNames = ({say}: UiState) => TABS.map(tab => ` ${say.recordsScreen.tabs[tab]()} `);

/** Whether the bar is drawn in the header's second row. Otherwise the heading spells it out. A notice needs that row. */
const drawsBar = (ui: UiState) =>
	headerRows(ui.window) > 1 && ui.notices.length === 0 && widthOf(paddedNames(ui).join(' ')) <= ui.window.columns;

function spelledBar(shown: Tab, {say: {recordsScreen: text}}: UiState): string[] {
	const names = TABS.map(tab => (tab === shown ? `[${text.tabs[tab]()}]` : text.tabs[tab]()));
	const place = text.place({number: TABS.indexOf(shown) + 1, count: TABS.length});
	return [names.join(' '), `[${text.tabs[shown]()}] ${place}`];
}

const TabBar = ({shown, ui}: {shown: Tab; ui: UiState}) => (
	<Box columnGap={1}>
		{paddedNames(ui).map((name, index) => (
			<Text key={name}>
				<Selectable selected={TABS[index] === shown}>{name}</Selectable>
			</Text>
		))}
	</Box>
);

/** Makes a tab of Records. Its `Body` has `bodyRows` to itself, and Esc leaves unless it binds that itself. */
export function recordsTab<Name extends Tab>(
	name: Name,
	{keys, Body}: Omit<ScreenKind<Name>, 'heading' | 'header'>,
): ScreenKind<Name> {
	const toTab = (by: number) => doing({type: TABS[wrap(TABS.indexOf(name) + by, TABS.length)] ?? name});
	return {
		heading: (_, ui) => spelledBar(name, ui),
		header: (_, ui) => (drawsBar(ui) ? 'one-row' : undefined),
		keys(screen, ui) {
			const own = activeIn(keys(screen, ui));
			return [
				...own,
				tabKeys(ui.say.recordsScreen.keys.tabs(), toTab),
				!own.some(({keys}) => keys.includes('escape')) && on('escape', ui.say.keys.back(), BACK),
			];
		},
		Body: props => (
			<>
				{drawsBar(props.ui) && <TabBar shown={name} ui={props.ui} />}
				<Box height={bodyRows(props.ui.window)} flexDirection="column" justifyContent="center">
					<Box flexDirection="column" alignItems="center" flexShrink={0}>
						<Body {...props} />
					</Box>
				</Box>
			</>
		),
	};
}
