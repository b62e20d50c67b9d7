import {Box, Text} from 'ink';
import {Fragment} from 'react';
import type {Calendar} from '../../../client/profile.ts';
import {range} from '../../../core/numbers.ts';
import {addDays, daysOfMonth, weekdayOf} from '../../../core/records/calendar.ts';
import {type DailyLog, scoreOn, streakOf} from '../../../core/records/daily.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {type Key, textOf} from '../../terminal/keys.ts';
import {formatSeconds} from '../../text/format.ts';
import {BACK, changing, launching, on} from '../bindings.ts';
import {goingToDaily} from '../menu/daily.tsx';
import type {ScreenKind, ScreenProps} from '../screen.ts';
import type {Screen} from '../screen-data.ts';
import {languageIn} from '../state.ts';
import {cut, fit, widthOf} from '../widgets/columns.ts';
import {bodyRows} from '../widgets/layout.ts';
import {Panel} from '../widgets/Panel.tsx';
import {useSay} from '../widgets/say.ts';
import {Selectable, Tint} from '../widgets/Tint.tsx';

const WEEK = 7;

/** Its short name, from 0 for Monday. */
const weekdayName = (say: Catalogue, weekday: number) => say.calendarScreen.weekday({day: String(weekday + 1)});

const isDone = (log: DailyLog, date: string) => scoreOn(log, date) !== null;

/** Two marks, for whether a day's daily and its puzzle are done. */
const DayMarks = ({calendar: {daily, puzzles}, date}: {calendar: Calendar; date: string}) => (
	<>
		<Tint tone={isDone(daily, date) ? 'good' : 'line'}>{isDone(daily, date) ? '●' : '·'}</Tint>
		<Tint tone={isDone(puzzles, date) ? 'grand' : 'line'}>{isDone(puzzles, date) ? '◆' : '·'}</Tint>
	</>
);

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
	const nameOf = (date: string) => (date === today ? say.calendarScreen.today() : weekdayName(say, weekdayOf(date)));
	const whole = `${dates.map(date => `${nameOf(date)} ··  `).join('')}  ● ${say.calendarScreen.daily()}  ◆ ${say.calendarScreen.puzzle()}`;
	return (
		<Text wrap="truncate">
			{dates.map(date => (
				<Fragment key={date}>
					<Tint tone={date === today ? undefined : 'muted'} bold={date === today}>
						{`${nameOf(date)} `}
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

/** How the selected day's daily and puzzle went. A score is null while its game is unfinished. */
function dayLines({calendarScreen: {dailyState, puzzleState}}: Catalogue, {calendar, date}: Screen<'calendar'>) {
	const state = (log: DailyLog, unplayed: string, unfinished: string, done: (score: number) => string) =>
		!log[date] ? unplayed : log[date].score === null ? unfinished : done(log[date].score);
	const unplayed = dailyState.unplayed({isToday: date === calendar.today});
	const solved = (seconds: number) => puzzleState.done({time: formatSeconds(seconds)});
	return [
		state(calendar.daily, unplayed, dailyState.unfinished(), points => dailyState.done({points})),
		state(calendar.puzzles, puzzleState.unplayed(), puzzleState.unfinished(), solved),
	];
}

function Month({screen, ui: {say, window}}: ScreenProps<'calendar'>) {
	const {calendar, date: selected} = screen;
	const cells = [...Array<undefined>(weekdayOf(addDays(selected, 1 - dayOf(selected)))), ...daysOfMonth(selected)];
	const title = say.calendarScreen.month({month: String(Number(selected.slice(5, 7))), year: selected.slice(0, 4)});
	const headings = range(WEEK).map(weekday => fit(weekdayName(say, weekday), DAY_WIDTH));
	const gap = ' '.repeat(window.columns >= 70 ? 5 : 1);
	const pitch = bodyRows(window) >= 19 ? 2 : 1;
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
			<Panel title={title} width={width} height={3 + pitch * MOST_WEEKS} tone="cool">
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
			<Text wrap="truncate">
				<MarksLegend say={say} />
			</Text>
			{dayLines(say, screen).map(line => (
				<Text key={line}>{cut(line, window.columns)}</Text>
			))}
		</>
	);
}

/** A month of dailies and puzzles, from which an earlier day's can be played. */
export const calendarKind: ScreenKind<'calendar'> = {
	heading({calendar: {daily, puzzles, today}, date}, {say: {calendarScreen: text, statistics}}) {
		const streakIn = (log: DailyLog) => ({streak: statistics.streak(streakOf(log, today))});
		return [[date, text.dailyStreak(streakIn(daily)), text.puzzleStreak(streakIn(puzzles))].join(' · '), date];
	},
	keys(screen, ui) {
		const {keys, daily, puzzle} = ui.say.calendarScreen;
		const event = (key: Key) => changing({date: moved(screen, textOf(key).toLowerCase() || key.name)});
		const paging = ui.window.columns >= 70 ? ([keys.pageKeys(), keys.month()] as const) : undefined;
		return [
			{keys: [...Object.keys(STEPS), 'end'], footer: ['arrows', keys.day()], event},
			{keys: ['page-up', 'page-down'], footer: paging, event},
			on(['enter', 'p'], puzzle(), launching({type: 'puzzle', date: screen.date, language: languageIn(ui)})),
			on('d', daily(), goingToDaily(screen.calendar, ui, screen.date)),
			on('escape', ui.say.keys.back(), BACK),
		];
	},
	Body: Month,
};
