import {Box, Text} from 'ink';
import {Fragment} from 'react';
import type {Calendar} from '../../../client/profile.ts';
import {range} from '../../../core/numbers.ts';
import {addDays, daysOfMonth, weekdayOf} from '../../../core/records/calendar.ts';
import {standingOn, streakOf} from '../../../core/records/daily.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {type Key, textOf} from '../../terminal/keys.ts';
import {hintLegend} from '../../text/records.ts';
import {changing, launching, listKeys, on} from '../bindings.ts';
import {goingToDaily} from '../menu/daily.tsx';
import type {ScreenProps} from '../screen.ts';
import type {Screen} from '../screen-data.ts';
import {languageIn, type UiState} from '../state.ts';
import {cut, fit, fitting, widthOf} from '../widgets/columns.ts';
import {bodyRows} from '../widgets/layout.ts';
import {Panel} from '../widgets/Panel.tsx';
import {useSay} from '../widgets/say.ts';
import {Selectable, Tint} from '../widgets/Tint.tsx';
import {DAY_GAMES, DayMark, DayMarks, logOf, MARKS, standingText} from './day-marks.tsx';
import {recordsTab} from './tabs.tsx';

const WEEK = 7;

/** Its short name, from 0 for Monday. */
const weekdayName = (say: Catalogue, weekday: number) => say.calendarScreen.weekday({day: String(weekday + 1)});

const MarksLegend = ({say}: {say: Catalogue}) => (
	<>
		<Tint tone="good">●</Tint>
		<Tint tone="muted">{` ${say.calendarScreen.daily()} `}</Tint>
		<Tint tone="grand">{' ◆'}</Tint>
		<Tint tone="muted">{` ${say.calendarScreen.puzzle()}`}</Tint>
	</>
);

/** The last seven days in one row, with what the marks mean if there is room. */
export function Week({calendar, width}: {calendar: Calendar; width: number}) {
	const say = useSay();
	const {today} = calendar;
	const dates = range(WEEK).map(day => addDays(today, day + 1 - WEEK));
	const dayName = (date: string) => (date === today ? say.calendarScreen.today() : weekdayName(say, weekdayOf(date)));
	const whole = `${dates.map(date => `${dayName(date)} ··  `).join('')}  ● ${say.calendarScreen.daily()}  ◆ ${say.calendarScreen.puzzle()}`;
	return (
		<Text wrap="truncate">
			{dates.map(date => (
				<Fragment key={date}>
					<Tint tone={date === today ? undefined : 'muted'} bold={date === today}>
						{`${dayName(date)} `}
					</Tint>
					<DayMarks calendar={calendar} date={date} />
					{'  '}
				</Fragment>
			))}
			{'  '}
			{widthOf(whole) <= width && <MarksLegend say={say} />}
		</Text>
	);
}

const MOST_WEEKS = 6;
const DAY_WIDTH = 4;
/** The width that the longest standing of a day's game needs. */
const LEAST_LINE = 40;
const EARLIEST = '2000-01-01';
const STEPS: Record<string, number> = {left: -1, h: -1, right: 1, l: 1, up: -7, k: -7, down: 7, j: 7};

const dayOf = (date: string) => Number(date.slice(8));

/** The date that a key leads to. Paging goes to the nearest day of the next month or the last, and End to today. */
function moved({calendar: {today}, date}: Screen<'calendar'>, key: string): string {
	const rest = daysOfMonth(date).length - dayOf(date);
	const step = key === 'page-up' ? -dayOf(date) : key === 'page-down' ? rest + 1 : STEPS[key];
	const target = step === undefined ? today : addDays(date, step);
	return target > today ? today : target < EARLIEST ? date : target;
}

/** The selected day's daily and puzzle, with how each stands. After Enter they are a list to choose from. */
function DayGames({screen: {calendar, date, chosen}, ui: {say}, width}: ScreenProps<'calendar'> & {width: number}) {
	return DAY_GAMES.map((game, index) => {
		const standing = standingOn(logOf(calendar, game), date);
		return (
			<Text key={game} wrap="truncate">
				{index === chosen ? <Tint tone="accent">›</Tint> : <DayMark game={game} standing={standing} />}
				<Selectable selected={index === chosen}>
					{fit(` ${say.calendarScreen.dayGame({game: game, standing: standingText(say, game, standing)})}`, width - 1)}
				</Selectable>
			</Text>
		);
	});
}

function streaksLine({calendarScreen: text, statistics}: Catalogue, {daily, puzzles, today}: Calendar, width: number) {
	const [ofDaily, ofPuzzle] = [streakOf(daily, today), streakOf(puzzles, today)];
	const [whole, short] = [statistics.streak, text.streakShort];
	return fitting(
		width,
		text.streaks({daily: whole(ofDaily), puzzle: whole(ofPuzzle)}),
		text.streaks({daily: short(ofDaily), puzzle: short(ofPuzzle)}),
		`${text.streaksLabel()} ${MARKS.daily.done} ${short(ofDaily)} ${MARKS.puzzle.done} ${short(ofPuzzle)}`,
		text.streaks({daily: `${ofDaily.current}`, puzzle: `${ofPuzzle.current}`}),
	);
}

function fullLegend(say: Catalogue, width: number): string {
	const marks = [
		`${MARKS.daily.done} ${say.calendarScreen.daily()}`,
		`${MARKS.puzzle.done} ${say.calendarScreen.puzzle()}`,
		hintLegend(say),
		`${MARKS.daily.outsideStreak}${MARKS.puzzle.outsideStreak} ${say.calendarScreen.outsideStreak()}`,
		`${MARKS.unscored.begun} ${say.calendarScreen.unscored.begun()}`,
		`${MARKS.unscored['given-up']} ${say.pastGames.givenUp()}`,
	];
	return fitting(width, marks.join('   '), marks.join('  '), marks.join(' '));
}

function Month(props: ScreenProps<'calendar'>) {
	const {
		screen,
		ui: {say, window},
	} = props;
	const {calendar, date: selected} = screen;
	const cells = [...Array<undefined>(weekdayOf(addDays(selected, 1 - dayOf(selected)))), ...daysOfMonth(selected)];
	const title = say.calendarScreen.month({month: String(Number(selected.slice(5, 7))), year: selected.slice(0, 4)});
	const headings = range(WEEK).map(weekday => fit(weekdayName(say, weekday), DAY_WIDTH));
	const gap = ' '.repeat(window.columns >= 70 ? 5 : 1);
	const pitch = bodyRows(window) >= 20 ? 2 : 1;
	const width = WEEK * (DAY_WIDTH + gap.length) - gap.length + 4;
	const day = (date: string | undefined) =>
		date ? (
			<>
				<Selectable selected={date === selected} tone={date > calendar.today ? 'line' : undefined}>
					{String(dayOf(date)).padStart(2)}
				</Selectable>
				{date > calendar.today ? '  ' : <DayMarks calendar={calendar} date={date} />}
			</>
		) : (
			' '.repeat(DAY_WIDTH)
		);
	return (
		<>
			<Panel
				title={title}
				width={width}
				height={3 + pitch * MOST_WEEKS}
				tone={screen.chosen === undefined ? 'cool' : undefined}
			>
				<Tint tone="muted">{headings.join(gap)}</Tint>
				{range(Math.ceil(cells.length / WEEK)).map(week => (
					<Box key={week} marginTop={pitch - 1}>
						<Text wrap="truncate">
							{cells.slice(week * WEEK, (week + 1) * WEEK).map((date, weekday) => (
								<Fragment key={weekday}>
									{weekday > 0 && gap}
									{day(date)}
								</Fragment>
							))}
						</Text>
					</Box>
				))}
			</Panel>
			<DayGames {...props} width={Math.max(width - 4, LEAST_LINE)} />
			{bodyRows(window) >= 15 && <Text> </Text>}
			<Text>{cut(streaksLine(say, calendar, window.columns), window.columns)}</Text>
			{bodyRows(window) >= 15 && <Tint tone="muted">{cut(fullLegend(say, window.columns), window.columns)}</Tint>}
		</>
	);
}

/** The keys that choose between the selected day's two games. */
function dayKeys({calendar, date}: Screen<'calendar'>, chosen: number, ui: UiState) {
	const {keys} = ui.say;
	const game = DAY_GAMES[chosen] ?? 'daily';
	const isBegun = standingOn(logOf(calendar, game), date).state === 'begun';
	return [
		game === 'daily'
			? on('enter', keys.choose(), goingToDaily(calendar, ui, date))
			: on(
					'enter',
					isBegun ? ui.say.savesScreen.continueKey() : keys.start(),
					launching({type: 'puzzle', date, language: languageIn(ui)}),
				),
		listKeys({selected: chosen, length: DAY_GAMES.length, wraps: true, does: keys.move()}, chosen =>
			changing({chosen}),
		),
		on('escape', keys.back(), changing({chosen: undefined})),
	];
}

/** A month of dailies and puzzles, from which an earlier day's can be played. */
export const calendarKind = recordsTab('calendar', {
	keys(screen, ui) {
		if (screen.chosen !== undefined) return dayKeys(screen, screen.chosen, ui);
		const {keys} = ui.say.calendarScreen;
		const event = (key: Key) => changing({date: moved(screen, textOf(key).toLowerCase() || key.name)});
		return [
			on('enter', ui.say.keys.play(), changing({chosen: 0})),
			{keys: Object.keys(STEPS), footer: ['arrows', keys.day()], event},
			{keys: ['page-up', 'page-down'], footer: [keys.pageKeys(), keys.month()], event},
			{keys: ['end'], footer: [keys.endKey(), keys.today()], event},
		];
	},
	Body: Month,
});
