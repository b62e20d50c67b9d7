import {Box, Text} from 'ink';
import {clamp, wrap} from '../../../core/numbers.ts';
import type {Stats} from '../../../core/records/stats.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import type {WindowSize} from '../../terminal/device.ts';
import {habitEvidence, habitName} from '../../text/coach.ts';
import {bestWords, longestWords} from '../../text/stats.ts';
import {BACK, changing, doing, launching, listKeys, on, scrollKeys, sideKeys} from '../bindings.ts';
import {practiceRequest} from '../menu/practice.tsx';
import type {ScreenKind, ScreenProps} from '../screen.ts';
import type {Screen} from '../screen-data.ts';
import type {UiState} from '../state.ts';
import {cut, fit, widthOf} from '../widgets/columns.ts';
import {bodyRows, widthWithin} from '../widgets/layout.ts';
import {Paragraph, Tint} from '../widgets/Tint.tsx';
import {Habits, PEOPLE_CHROME_ROWS, People, pagesFor} from './StatsPanels.tsx';

/** Four panels fit from this size. A smaller window shows one at a time. */
const ALL_AT_ONCE: WindowSize = {columns: 79, rows: 23};

const showsAll = ({columns, rows}: WindowSize) => columns >= ALL_AT_ONCE.columns && rows >= ALL_AT_ONCE.rows;

/** The lines under every page. */
function notesOn(say: Catalogue, stats: Stats, selected: number) {
	const habit = stats.habits[selected];
	return [
		{label: say.statsScreen.longest(), text: longestWords(say, stats)},
		{label: say.statistics.best(), text: bestWords(say, stats)},
		...(habit ? [{label: say.statsScreen.habit(), text: habitEvidence(say, habit)}] : []),
	];
}

/** The page on show, how far it scrolls, and the name of the `next` if there are others. */
function pageOf({stats, shown, top}: Screen<'stats'>, {say, window}: UiState) {
	const pages = pagesFor(stats, showsAll(window));
	const {Page} = pages[wrap(shown, pages.length)]!;
	const rows = bodyRows(window) - notesOn(say, stats, 0).length;
	const height = showsAll(window) ? clamp(rows, 17, 34) : Math.min(rows, 14);
	const [length, room] = [Page === People ? stats.players.length : 0, height - PEOPLE_CHROME_ROWS];
	const nextName = pages[wrap(shown + 1, pages.length)]?.name ?? 'more';
	const next = pages.length > 1 ? say.statsScreen.nextPage[nextName]() : undefined;
	return {Page, height, next, length, room, top: clamp(top, 0, Math.max(0, length - room))};
}

function Panels({screen, ui}: ScreenProps<'stats'>) {
	const {say, window} = ui;
	const {stats, mode, habit} = screen;
	if (stats.games === 0) return <Paragraph text={say.pastGames.none()} width={window.columns} rows={2} />;
	const width = Math.min(window.columns, Math.max(ALL_AT_ONCE.columns, widthWithin(window, 150)));
	const {Page, height, top} = pageOf(screen, ui);
	const shown = {...stats, ...stats.trends.find(trend => trend.mode === mode)};
	const notes = notesOn(say, stats, habit);
	const labelWidth = Math.max(...notes.map(({label}) => widthOf(label))) + 2;
	return (
		<Box flexDirection="column" width={width}>
			<Page say={say} stats={shown} mode={mode} top={top} selected={habit} width={width} height={height} />
			{notes.map(({label, text}) => (
				<Text key={label} wrap="truncate">
					<Tint tone="muted">{`  ${fit(label, labelWidth)}`}</Tint>
					{cut(text, width - labelWidth - 2)}
				</Text>
			))}
		</Box>
	);
}

export const statsKind: ScreenKind<'stats'> = {
	heading({stats: {games: count, dailyStreak}}, {say}) {
		const streak = say.statistics.streak(dailyStreak);
		return [
			`${say.statistics.played({count})} · ${say.calendarScreen.dailyStreak({streak})}`,
			`${say.statsScreen.gamesShort({count})} · ${say.statsScreen.streakShort({streak})}`,
		];
	},
	keys(screen, ui) {
		const {say} = ui;
		const {keys} = say.statsScreen;
		const {stats, mode, habit} = screen;
		const {Page, next, top, length, room} = pageOf(screen, ui);
		const modes = [undefined, ...stats.trends.map(trend => trend.mode)];
		const id = stats.habits[habit]?.id;
		const request = practiceRequest(ui);
		return [
			stats.games > 0 && next !== undefined && sideKeys(next, by => changing({shown: screen.shown + by})),
			Page === Habits && stats.habits.length > 1
				? listKeys({selected: habit, length: stats.habits.length, does: keys.habit()}, habit => changing({habit}))
				: scrollKeys(say, top, length, room),
			id !== undefined &&
				on('p', keys.practise({habit: habitName(say, id)}), launching({type: 'practice', request, habit: id})),
			modes.length > 2 && on('m', keys.oneMode(), changing({mode: modes[wrap(modes.indexOf(mode) + 1, modes.length)]})),
			stats.games > 0 && on('w', keys.practiceWords(), doing({type: 'practice-words'})),
			on(['escape', 'enter'], say.keys.back(), BACK),
		];
	},
	Body: Panels,
};
