import {Box, Text} from 'ink';
import {clamp, wrap} from '../../../core/numbers.ts';
import type {Stats} from '../../../core/records/stats.ts';
import {say} from '../../messages/temporary.ts';
import type {WindowSize} from '../../terminal/device.ts';
import {habitEvidence, habitName} from '../../text/coach.ts';
import {plural} from '../../text/format.ts';
import {bestWords, longestWords} from '../../text/stats.ts';
import {BACK, changing, doing, launching, listKeys, on, scrollKeys, sideKeys} from '../bindings.ts';
import {practiceRequest} from '../menu/practice.tsx';
import type {ScreenKind, ScreenProps} from '../screen.ts';
import type {Screen} from '../screen-data.ts';
import {cut} from '../widgets/columns.ts';
import {bodyRows, widthWithin} from '../widgets/layout.ts';
import {Paragraph, Tint} from '../widgets/Tint.tsx';
import {
	ByLength,
	Friends,
	Habits,
	Matches,
	Overview,
	PEOPLE_CHROME_ROWS,
	People,
	Scores,
	Trend,
} from './StatsPanels.tsx';

/** Four panels fit from this size. A smaller window shows one at a time. */
const ALL_AT_ONCE: WindowSize = {columns: 79, rows: 23};

const showsAll = ({columns, rows}: WindowSize) => columns >= ALL_AT_ONCE.columns && rows >= ALL_AT_ONCE.rows;

const PAGE_NAMES = new Map([
	[Habits, 'habits'],
	[People, 'players'],
	[Friends, 'challenges'],
]);

/** The lines under every page. */
function notesOn(stats: Stats, selected: number): string[][] {
	const habit = stats.habits[selected];
	return [
		['Longest', longestWords(say, stats)],
		['Best', bestWords(say, stats)],
		...(habit ? [['Habit', habitEvidence(say, habit)]] : []),
	];
}

function pageOf({stats, shown, top}: Screen<'stats'>, window: WindowSize) {
	const pages = [
		...(showsAll(window) ? [Overview] : [Scores, Trend, Matches, ByLength]),
		...(stats.habits.length > 0 ? [Habits] : []),
		...(stats.players.length > 0 ? [People] : []),
		...(stats.friends.length > 0 ? [Friends] : []),
	];
	const Page = pages[wrap(shown, pages.length)]!;
	const rows = bodyRows(window) - notesOn(stats, 0).length;
	const height = showsAll(window) ? clamp(rows, 17, 34) : Math.min(rows, 14);
	const [length, room] = [Page === People ? stats.players.length : 0, height - PEOPLE_CHROME_ROWS];
	const next = pages[wrap(shown + 1, pages.length)];
	const more = pages.length > 1 && (PAGE_NAMES.get(next!) ?? 'more');
	return {Page, height, more, length, room, top: clamp(top, 0, Math.max(0, length - room))};
}

function Panels({screen, ui: {window}}: ScreenProps<'stats'>) {
	const {stats, mode, habit} = screen;
	if (stats.games === 0) return <Paragraph text={say.pastGames.none()} width={window.columns} rows={2} />;
	const width = Math.min(window.columns, Math.max(ALL_AT_ONCE.columns, widthWithin(window, 150)));
	const {Page, height, top} = pageOf(screen, window);
	return (
		<Box flexDirection="column" width={width}>
			<Page
				stats={{...stats, ...stats.trends.find(trend => trend.mode === mode)}}
				mode={mode}
				top={top}
				selected={habit}
				width={width}
				height={height}
			/>
			{notesOn(stats, habit).map(([label, words]) => (
				<Text key={label} wrap="truncate">
					<Tint tone="muted">{`  ${label!.padEnd(9)}`}</Tint>
					{cut(words!, width - 11)}
				</Text>
			))}
		</Box>
	);
}

export const statsKind: ScreenKind<'stats'> = {
	heading({stats}) {
		const [games, streak] = [plural(stats.games, 'game'), say.statistics.streak(stats.dailyStreak)];
		return [`${games} played · daily streak ${streak}`, `${games} · streak ${streak}`];
	},
	keys(screen, ui) {
		const {stats, mode, habit} = screen;
		const {Page, more, top, length, room} = pageOf(screen, ui.window);
		const modes = [undefined, ...stats.trends.map(trend => trend.mode)];
		const id = stats.habits[habit]?.id;
		const request = practiceRequest(ui);
		return [
			stats.games > 0 && more !== false && sideKeys(more, by => changing({shown: screen.shown + by})),
			Page === Habits && stats.habits.length > 1
				? listKeys({selected: habit, length: stats.habits.length, does: 'habit'}, habit => changing({habit}))
				: scrollKeys(say, top, length, room),
			id !== undefined && on('p', `practise ${habitName(say, id)}`, launching({type: 'practice', request, habit: id})),
			modes.length > 2 && on('m', 'one mode', changing({mode: modes[wrap(modes.indexOf(mode) + 1, modes.length)]})),
			stats.games > 0 && on('w', 'practice words', doing({type: 'practice-words'})),
			on(['escape', 'enter'], 'back', BACK),
		];
	},
	Body: Panels,
};
