import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import type {Calendar} from '../../../client/profile.ts';
import {wrap} from '../../../core/numbers.ts';
import {unlessEnglish} from '../../../core/words/language.ts';
import {say} from '../../messages/temporary.ts';
import {type Mouse, textOf} from '../../terminal/keys.ts';
import {inLanguage, ruleSetTitle} from '../../text/game.ts';
import {changing, choiceKeys, on, opening, sideKeys} from '../bindings.ts';
import {challengeScreen} from '../challenge/challenge.tsx';
import {Week} from '../records/calendar.tsx';
import {joinScreen, looksLikeInvite} from '../room/join.tsx';
import type {EventOn, ScreenKind, ScreenProps} from '../screen.ts';
import type {SaveEntry, Screen} from '../screen-data.ts';
import type {UiState} from '../state.ts';
import {languageIn} from '../state.ts';
import {cut, fit, spread} from '../widgets/columns.ts';
import {Tray} from '../widgets/Grid.tsx';
import {bodyRows, headerRows} from '../widgets/layout.ts';
import {Panel} from '../widgets/Panel.tsx';
import {Paragraph, Selectable, Tint} from '../widgets/Tint.tsx';
import type {Tone} from '../widgets/theme.ts';
import type {Die} from '../widgets/tray/geometry.ts';
import {HELP, type MenuGroup, menuGroups, QUIT} from './menu-entries.ts';
import {isSideBySide, LOGO, menuLayout, type PlacedEntry} from './menu-layout.ts';

const entriesOf = (groups: MenuGroup[]) => groups.flatMap(({entries}) => entries);

/** It opens on Continue, or else on the game last played. */
export function menuScreen(ui: UiState, saves: SaveEntry[], calendar: Calendar): Screen {
	const wanted = ['Continue', ruleSetTitle(say, {name: ui.settings.lastPlayed})];
	return {
		name: 'menu',
		saves,
		calendar,
		selected: entriesOf(menuGroups({saves, calendar}, ui)).findIndex(({label}) => wanted.includes(label)),
	};
}

const layoutOf = (screen: Screen<'menu'>, ui: UiState) =>
	menuLayout(ui.window, menuGroups(screen, ui), screen.selected, headerRows(ui.window));

/** The entry at the same height in the next group. */
function sideways([first, ...groups]: MenuGroup[], selected: number, by: number): number {
	const starts = groups.map((_, column) => first!.entries.length + entriesOf(groups.slice(0, column)).length);
	const column = starts.findLastIndex(start => start <= selected);
	if (column < 0) return starts.at(by > 0 ? 0 : -1)!;
	const next = wrap(column + by, groups.length);
	return starts[next]! + Math.min(selected - starts[column]!, groups[next]!.entries.length - 1);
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
	const label = `${selected ? '›' : ' '} ${fit(entry.label, labelWidth)} `;
	return (
		<Text wrap="truncate">
			<Selectable selected={selected}>{label}</Selectable>
			<Tint tone="muted">{spread(` ${entry.tag ?? ''}`, moreBelow ? '↓ more' : '', width - label.length)}</Tint>
		</Text>
	);
}

const GROUP_TONES: Record<string, Tone> = {Alone: 'good', Together: 'cool', You: 'grand'};

function Menu({screen, ui}: ScreenProps<'menu'>) {
	const {logo, groups, entries, aboutY} = layoutOf(screen, ui);
	const {columns} = ui.window;
	const top = headerRows(ui.window);
	const dice = [...'boggle'].map((tile): Die => ({tile, state: 'plain'}));
	const about = entries.find(({index}) => index === screen.selected)!.entry.about;
	return (
		<Box width={columns} height={bodyRows(ui.window)}>
			{logo && (
				<Placed x={0} y={logo.y - top} width={columns}>
					<Tray picture={{shape: LOGO, size: logo.size, dice, path: [], ribbon: 'lit', bare: true}} />
					<Tint tone="muted">
						{cut(
							`Find words in touching letters${inLanguage(unlessEnglish(languageIn(ui))).replace(' ', ', ')}.`,
							columns,
						)}
					</Tint>
				</Placed>
			)}
			{groups.map(({title, height, ...spot}) => (
				<Placed key={title} {...spot} y={spot.y - top}>
					{height ? (
						<Panel title={title} tone={GROUP_TONES[title]} width={spot.width} height={height}>
							{null}
						</Panel>
					) : (
						<Tint tone={GROUP_TONES[title]} bold>
							{`${title} `.padEnd(spot.width, '─')}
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
				<Paragraph text={about} width={columns} rows={isSideBySide(ui.window) ? 1 : 2} tone="muted" />
				{isSideBySide(ui.window) && <Week calendar={screen.calendar} />}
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
			...choiceKeys(say, entriesOf(groups), screen.selected),
			sideKeys(isSideBySide(ui.window) ? 'group' : undefined, by =>
				changing({selected: sideways(groups, screen.selected, by)}),
			),
			on('?', 'help', HELP),
			on('q', 'quit', QUIT),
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
