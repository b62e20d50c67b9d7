import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import type {Calendar} from '../../../client/profile.ts';
import {wrap} from '../../../core/numbers.ts';
import {isEnglish} from '../../../core/words/language.ts';
import {type Mouse, textOf} from '../../terminal/keys.ts';
import {changing, choiceKeys, on, opening, sideKeys} from '../bindings.ts';
import {challengeScreen} from '../challenge/challenge.tsx';
import {Week} from '../records/calendar.tsx';
import {joinScreen, looksLikeInvite} from '../room/join.tsx';
import type {EventOn, ScreenKind, ScreenProps} from '../screen.ts';
import type {SaveEntry, Screen} from '../screen-data.ts';
import {languageIn, type UiState} from '../state.ts';
import {cut, fit, spread, widthOf} from '../widgets/columns.ts';
import {Tray} from '../widgets/Grid.tsx';
import {bodyRows, headerRows} from '../widgets/layout.ts';
import {Panel} from '../widgets/Panel.tsx';
import {useSay} from '../widgets/say.ts';
import {Paragraph, pointed, Selectable, Tint} from '../widgets/Tint.tsx';
import type {Die} from '../widgets/tray/geometry.ts';
import {HELP, type MenuGroups, menuGroups, QUIT} from './menu-entries.ts';
import {isSideBySide, LOGO, menuLayout, type PlacedEntry} from './menu-layout.ts';

const entriesOf = (groups: MenuGroups) => groups.flatMap(({entries}) => entries);

/** The menu opens on Continue, or else on the game last played. */
export function menuScreen(ui: UiState, saves: SaveEntry[], calendar: Calendar): Screen {
	const entries = entriesOf(menuGroups({saves, calendar}, ui));
	const selected = entries.findIndex(({id}) => id === 'continue' || id === ui.settings.lastPlayed);
	return {name: 'menu', saves, calendar, selected};
}

const layoutOf = (screen: Screen<'menu'>, ui: UiState) =>
	menuLayout(ui.window, menuGroups(screen, ui), screen.selected, headerRows(ui.window));

/** Where Left or Right leads: to the same row of the next group, or from Continue to the top of an outer group. */
function sideways([first, ...groups]: MenuGroups, selected: number, by: number): number {
	const places = groups.flatMap(({entries}, column) => entries.map((_, row) => ({column, row})));
	const from = places[selected - first.entries.length] ?? {column: by > 0 ? -1 : 0, row: 0};
	const next = wrap(from.column + by, groups.length);
	return first.entries.length + places.findLastIndex(({column, row}) => column === next && row <= from.row);
}

function clicked(screen: Screen<'menu'>, ui: UiState, {action, x, y}: Mouse): EventOn<'menu'> {
	const hit =
		action === 'press' &&
		layoutOf(screen, ui).entries.find(spot => spot.y === y && x >= spot.x && x < spot.x + spot.width);
	return hit ? {type: 'sequence', events: [changing({selected: hit.index}), hit.entry.event]} : changing({});
}

const Placed = ({x, y, width, children}: {x: number; y: number; width: number; children: ReactNode}) => (
	<Box position="absolute" marginLeft={x} marginTop={y} width={width} flexDirection="column" alignItems="center">
		{children}
	</Box>
);

function Entry({spot: {entry, width, labelWidth, moreBelow}, selected}: {spot: PlacedEntry; selected: boolean}) {
	const say = useSay();
	const more = moreBelow ? `↓ ${say.menu.more()}` : '';
	return (
		<Text wrap="truncate">
			<Selectable selected={selected}>{`${pointed(selected, fit(entry.label, labelWidth))} `}</Selectable>
			<Tint tone="muted">{spread(` ${entry.tag ?? ''}`, more, width - labelWidth - 3)}</Tint>
		</Text>
	);
}

function Menu({screen, ui}: ScreenProps<'menu'>) {
	const {logo, groups, entries, aboutY} = layoutOf(screen, ui);
	const {columns} = ui.window;
	const top = headerRows(ui.window);
	const dice = [...'boggle'].map((tile): Die => ({tile, state: 'plain'}));
	const about = entries.find(({index}) => index === screen.selected)?.entry.about;
	const language = languageIn(ui);
	const tagline = isEnglish(language)
		? ui.say.menu.tagline()
		: ui.say.menu.taglineInLanguage({language: language.name});
	return (
		<Box width={columns} height={bodyRows(ui.window)}>
			{logo && (
				<Placed x={0} y={logo.y - top} width={columns}>
					<Tray picture={{shape: LOGO, size: logo.size, dice, path: [], ribbon: 'lit', bare: true}} />
					<Tint tone="muted">{cut(tagline, columns)}</Tint>
				</Placed>
			)}
			{groups.map(({title, tone, x, y, width, height}) => (
				<Placed key={title} x={x} y={y - top} width={width}>
					{height ? (
						<Panel title={title} tone={tone} width={width} height={height}>
							{null}
						</Panel>
					) : (
						<Tint tone={tone} bold>
							{`${title} ${'─'.repeat(Math.max(0, width - widthOf(title) - 1))}`}
						</Tint>
					)}
				</Placed>
			))}
			{entries.map(spot => (
				<Placed key={spot.index} {...spot} y={spot.y - top}>
					<Entry spot={spot} selected={spot.index === screen.selected} />
				</Placed>
			))}
			<Placed x={0} y={aboutY - top} width={columns}>
				{about && <Paragraph text={about} width={columns} rows={isSideBySide(ui.window) ? 1 : 2} tone="muted" />}
				{isSideBySide(ui.window) && <Week calendar={screen.calendar} width={ui.window.columns} />}
			</Placed>
		</Box>
	);
}

export const menuKind: ScreenKind<'menu'> = {
	usesMouse: true,
	header: (screen, ui) => (layoutOf(screen, ui).logo ? 'blank' : 'title'),
	heading: () => '',
	keys(screen, ui) {
		const groups = menuGroups(screen, ui);
		return [
			...choiceKeys(ui.say, entriesOf(groups), screen.selected),
			sideKeys(isSideBySide(ui.window) ? ui.say.menu.groupKey() : undefined, by =>
				changing({selected: sideways(groups, screen.selected, by)}),
			),
			on('?', ui.say.keys.help(), HELP),
			on('q', ui.say.keys.quit(), QUIT),
			{keys: ['mouse'], event: key => clicked(screen, ui, key as Mouse)},
			// A terminal that does not mark pastes sends a code as typing, and every code starts with B.
			{
				keys: ['paste', 'b'],
				event: key =>
					opening(looksLikeInvite(textOf(key)) ? joinScreen(ui, textOf(key)) : challengeScreen(textOf(key))),
			},
		];
	},
	Body: Menu,
};
