// The menu, and its submenus.
import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import type {Calendar} from '../../../client/profile.ts';
import {isEnglish} from '../../../core/words/language.ts';
import {type Key, textOf} from '../../terminal/keys.ts';
import {BACK, type Bindings, type CommonEvent, changing, choiceKeys, on, opening} from '../bindings.ts';
import {challengeScreen} from '../challenge/challenge.tsx';
import {Week} from '../records/calendar.tsx';
import {joinScreen, looksLikeInvite} from '../room/join.tsx';
import type {ScreenKind} from '../screen.ts';
import type {SaveEntry, Screen} from '../screen-data.ts';
import {languageIn, topScreen, type UiState} from '../state.ts';
import {cut, fit, spread} from '../widgets/columns.ts';
import {Tray} from '../widgets/Grid.tsx';
import {bodyRows, headerRows} from '../widgets/layout.ts';
import {Gap, Paragraph, pointed, Selectable, Tint} from '../widgets/Tint.tsx';
import type {Die} from '../widgets/tray/geometry.ts';
import {HELP, type MenuGroups, menuGroups, QUIT, submenuGroups} from './menu-entries.ts';
import {LABEL_MARGINS, LOGO, type MenuLayout, menuLayout, type PlacedEntry} from './menu-layout.ts';

type MenuEvent = CommonEvent<{selected: number}>;

/** The menu opens on Continue, or else on the game last played. */
export function menuScreen(ui: UiState, saves: SaveEntry[], calendar: Calendar): Screen {
	const entries = menuGroups({saves, calendar}, ui).flat();
	const isFromSettings = topScreen(ui)?.name === 'settings';
	const selected = entries.findIndex(({id}) =>
		isFromSettings ? id === 'settings' : id === 'continue' || id === ui.settings.lastPlayed,
	);
	return {name: 'menu', saves, calendar, selected};
}

const layoutOf = (screen: Screen<'menu'>, ui: UiState) =>
	menuLayout(ui.window, menuGroups(screen, ui), screen.selected);

const submenuLayoutOf = (screen: Screen<'submenu'>, ui: UiState) =>
	menuLayout(ui.window, submenuGroups(screen, ui), screen.selected);

function clicked({x, width, entries}: MenuLayout, key: Key): MenuEvent {
	const isOnList = key.name === 'mouse' && key.action === 'press' && key.x >= x && key.x < x + width;
	const hit = isOnList && entries.find(({y}) => y === key.y);
	return hit ? {type: 'sequence', events: [changing({selected: hit.index}), hit.entry.event]} : changing({});
}

const entryKeys = (
	ui: UiState,
	groups: MenuGroups,
	selected: number,
	layout: () => MenuLayout,
): Bindings<MenuEvent> => [
	...choiceKeys(ui.say, groups.flat(), selected),
	{keys: ['mouse'], event: key => clicked(layout(), key)},
	// A terminal that does not mark pastes sends a code as typing, and every code starts with B.
	{
		keys: ['paste', 'b'],
		event: key => opening(looksLikeInvite(textOf(key)) ? joinScreen(ui, textOf(key)) : challengeScreen(textOf(key))),
	},
];

type ListProps = {layout: MenuLayout; selected: number; ui: UiState};

function Entry({spot: {entry, index, hidden}, layout, selected, ui}: ListProps & {spot: PlacedEntry}) {
	const {width, labelWidth, hasBlurbs} = layout;
	const isSelected = index === selected;
	const [beside, room] = [hasBlurbs ? entry.about : (entry.tag ?? ''), width - labelWidth - LABEL_MARGINS];
	const more = hidden ? `${hidden === 'above' ? '↑' : '↓'} ${ui.say.keyList.more()}` : '';
	return (
		<Text wrap="truncate">
			<Selectable selected={isSelected}>{`${pointed(isSelected, fit(entry.label, labelWidth))} `}</Selectable>
			<Tint tone={isSelected ? undefined : 'muted'}>
				{`  ${more ? spread(beside, more, room) : fit(beside, room)}`}
			</Tint>
		</Text>
	);
}

const Placed = ({x, y, width, children}: {x: number; y: number; width: number; children: ReactNode}) => (
	<Box position="absolute" marginLeft={x} marginTop={y} width={width} flexDirection="column" alignItems="center">
		{children}
	</Box>
);

/** A menu's logo and entries. `children` stand below them, where the selected entry's blurb does not need to. */
function Entries({caption, children, ...list}: ListProps & {caption: string; children?: ReactNode}) {
	const {layout, selected, ui} = list;
	const {logo, x, width, entries, hasBlurbs, footY} = layout;
	const {columns} = ui.window;
	const top = headerRows(ui.window);
	const dice = [...'boggle'].map((tile): Die => ({tile, state: 'plain'}));
	const about = entries.find(({index}) => index === selected)?.entry.about ?? '';

	return (
		<Box width={columns} height={bodyRows(ui.window)}>
			{logo && (
				<Placed x={0} y={logo.y - top} width={columns}>
					<Tray picture={{shape: LOGO, size: logo.size, dice, path: [], ribbon: 'lit', bare: true}} />
					<Tint tone="muted">{cut(caption, columns)}</Tint>
				</Placed>
			)}
			{entries.map(spot => (
				<Placed key={spot.index} x={x} y={spot.y - top} width={width}>
					<Entry spot={spot} {...list} />
				</Placed>
			))}
			<Placed x={0} y={footY - top} width={columns}>
				{hasBlurbs ? children : <Paragraph text={about} width={columns} rows={2} tone="cool" />}
			</Placed>
		</Box>
	);
}

function taglineOf(ui: UiState): string {
	const [{menu}, language] = [ui.say, languageIn(ui)];
	return isEnglish(language) ? menu.tagline() : menu.taglineInLanguage({language: language.name});
}

export const menuKind: ScreenKind<'menu'> = {
	usesMouse: true,
	header: (screen, ui) => (layoutOf(screen, ui).logo ? 'blank' : 'title'),
	heading: () => '',
	keys: (screen, ui) => [
		...entryKeys(ui, menuGroups(screen, ui), screen.selected, () => layoutOf(screen, ui)),
		on('?', ui.say.keys.help(), HELP),
		on('q', ui.say.keys.quit(), QUIT),
	],
	Body: ({screen, ui}) => (
		<Entries caption={taglineOf(ui)} layout={layoutOf(screen, ui)} selected={screen.selected} ui={ui}>
			<Gap />
			<Week calendar={screen.calendar} width={ui.window.columns} />
		</Entries>
	),
};

export const submenuKind: ScreenKind<'submenu'> = {
	usesMouse: true,
	header: (screen, ui) => (submenuLayoutOf(screen, ui).logo ? 'blank' : undefined),
	heading: ({of}, {say}) => say.menu[of].label(),
	keys: (screen, ui) => [
		...entryKeys(ui, submenuGroups(screen, ui), screen.selected, () => submenuLayoutOf(screen, ui)),
		on('escape', ui.say.keys.back(), BACK),
	],
	Body: ({screen, ui}) => (
		<Entries
			caption={ui.say.menu[screen.of].label()}
			layout={submenuLayoutOf(screen, ui)}
			selected={screen.selected}
			ui={ui}
		/>
	),
};
