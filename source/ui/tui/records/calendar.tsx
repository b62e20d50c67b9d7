import {Box, Text} from 'ink';
import {Fragment} from 'react';
import type {Calendar} from '../../../client/profile.ts';
import {range} from '../../../core/numbers.ts';
import {addDays, dayBefore, daysOfMonth, weekdayOf} from '../../../core/records/calendar.ts';
import {type DailyLog, scoreOn, streakOf} from '../../../core/records/daily.ts';
import {say} from '../../messages/temporary.ts';
import {textOf} from '../../terminal/keys.ts';
import {formatSeconds, points} from '../../text/format.ts';
import {BACK, type Binding, changing, launching, on} from '../bindings.ts';
import {goingToDaily} from '../menu/daily.tsx';
import type {EventOn, ScreenKind, ScreenProps} from '../screen.ts';
import type {Screen} from '../screen-data.ts';
import {languageIn} from '../state.ts';
import {cut} from '../widgets/columns.ts';
import {bodyRows} from '../widgets/layout.ts';
import {Panel} from '../widgets/Panel.tsx';
import {Selectable, Tint} from '../widgets/Tint.tsx';

const WEEKDAYS = ['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su'];

const isDone = (log: DailyLog, date: string) => scoreOn(log, date) !== null;

/** Two columns: the daily, and the puzzle. */
const DayMarks = ({calendar: {daily, puzzles}, date}: {calendar: Calendar; date: string}) => (
	<>
		<Tint tone={isDone(daily, date) ? 'good' : 'line'}>{isDone(daily, date) ? '●' : '·'}</Tint>
		<Tint tone={isDone(puzzles, date) ? 'grand' : 'line'}>{isDone(puzzles, date) ? '◆' : '·'}</Tint>
	</>
);

const MarksLegend = () => (
	<>
		<Tint tone="good">●</Tint>
		<Tint tone="muted"> daily </Tint>
		<Tint tone="grand">{' ◆'}</Tint>
		<Tint tone="muted"> puzzle</Tint>
	</>
);

/** The last seven days, in one row. */
export const Week = ({calendar}: {calendar: Calendar}) => (
	<Text wrap="truncate">
		{range(WEEKDAYS.length)
			.map(day => addDays(calendar.today, day + 1 - WEEKDAYS.length))
			.map(date => (
				<Fragment key={date}>
					<Tint tone={date === calendar.today ? undefined : 'muted'} bold={date === calendar.today}>
						{`${date === calendar.today ? 'Today' : WEEKDAYS[weekdayOf(date)]} `}
					</Tint>
					<DayMarks calendar={calendar} date={date} />
					{'  '}
				</Fragment>
			))}
		{'  '}
		<MarksLegend />
	</Text>
);

const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const MOST_WEEKS = 6;
const DAY_WIDTH = 4;
const EARLIEST = '2000-01-01';
const STEPS: Record<string, number> = {left: -1, h: -1, right: 1, l: 1, up: -7, k: -7, down: 7, j: 7};

function moved({calendar: {today}, date}: Screen<'calendar'>, key: string): string {
	const month = daysOfMonth(date);
	const jumps: Record<string, string> = {
		'page-up': dayBefore(month[0]!),
		'page-down': addDays(month.at(-1)!, 1),
		end: today,
	};
	const target = jumps[key] ?? addDays(date, STEPS[key]!);
	return target > today ? today : target < EARLIEST ? date : target;
}

const moving = (
	screen: Screen<'calendar'>,
	keys: string[],
	footer: Binding<unknown>['footer'],
): Binding<EventOn<'calendar'>> => ({
	keys,
	footer,
	event: key => changing({date: moved(screen, textOf(key).toLowerCase() || key.name)}),
});

function dayLines({calendar: {daily, puzzles, today}, date}: Screen<'calendar'>): string[] {
	const state = (entry: DailyLog[string] | undefined, done: (score: number) => string) =>
		!entry ? 'not played' : entry.score === null ? 'not finished' : done(entry.score);
	return [
		`Daily: ${state(daily[date], points)}${date === today || daily[date] ? '' : ' on its day'}`,
		`Puzzle: ${state(puzzles[date], seconds => `solved in ${formatSeconds(seconds)}`)}`,
	];
}

function Month({screen, ui: {window}}: ScreenProps<'calendar'>) {
	const {calendar, date: selected} = screen;
	const days = daysOfMonth(selected);
	const cells = [...Array<undefined>(weekdayOf(days[0]!)), ...days];
	const gap = ' '.repeat(window.columns >= 70 ? 5 : 1);
	const pitch = bodyRows(window) >= 19 ? 2 : 1;
	const width = WEEKDAYS.length * (DAY_WIDTH + gap.length) - gap.length + 4;
	const day = (date: string | undefined) =>
		date ? (
			<>
				<Selectable selected={date === selected} tone={date > calendar.today ? 'line' : undefined}>
					{String(Number(date.slice(8))).padStart(2)}
				</Selectable>
				{date > calendar.today ? '  ' : <DayMarks calendar={calendar} date={date} />}
			</>
		) : (
			' '.repeat(DAY_WIDTH)
		);
	return (
		<>
			<Panel
				title={`${MONTHS[Number(selected.slice(5, 7)) - 1]} ${selected.slice(0, 4)}`}
				width={width}
				height={3 + pitch * MOST_WEEKS}
				tone="cool"
			>
				<Tint tone="muted">{WEEKDAYS.map(name => name.padEnd(DAY_WIDTH)).join(gap)}</Tint>
				{range(Math.ceil(cells.length / WEEKDAYS.length)).map(week => (
					<Box key={week} marginTop={pitch - 1}>
						<Text wrap="truncate">
							{cells.slice(week * WEEKDAYS.length, (week + 1) * WEEKDAYS.length).map((date, weekday) => (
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
				<MarksLegend />
			</Text>
			{dayLines(screen).map(line => (
				<Text key={line}>{cut(line, window.columns)}</Text>
			))}
		</>
	);
}

/** What is done of each day, and the way to the earlier ones. */
export const calendarKind: ScreenKind<'calendar'> = {
	heading({calendar: {daily, puzzles, today}, date}) {
		const [ofDaily, ofPuzzle] = [daily, puzzles].map(log => say.statistics.streak(streakOf(log, today)));
		return [`${date} · daily streak ${ofDaily} · puzzle streak ${ofPuzzle}`, date];
	},
	keys: (screen, ui) => [
		moving(screen, [...Object.keys(STEPS), 'end'], ['arrows', 'day']),
		moving(screen, ['page-up', 'page-down'], ui.window.columns >= 70 ? ['PgUp PgDn', 'month'] : undefined),
		on(['enter', 'p'], 'puzzle', launching({type: 'puzzle', date: screen.date, language: languageIn(ui)})),
		on('d', 'daily', goingToDaily(screen.calendar, ui, screen.date)),
		on('escape', 'back', BACK),
	],
	Body: Month,
};
