import {Text} from 'ink';
import {Fragment} from 'react';
import type {Calendar} from '../../../client/profile.ts';
import {range} from '../../../core/numbers.ts';
import {addDays, weekdayOf} from '../../../core/records/calendar.ts';
import type {DailyLog} from '../../../core/records/daily.ts';
import {scoreOn} from '../../../core/records/daily.ts';
import {Tint} from '../widgets/Tint.tsx';

export const WEEKDAYS = ['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su'];

const isDone = (log: DailyLog, date: string) => scoreOn(log, date) !== null;

/** Two columns: the daily, and the puzzle. */
export const DayMarks = ({calendar: {daily, puzzles}, date}: {calendar: Calendar; date: string}) => (
	<>
		<Tint tone={isDone(daily, date) ? 'good' : 'line'}>{isDone(daily, date) ? '●' : '·'}</Tint>
		<Tint tone={isDone(puzzles, date) ? 'grand' : 'line'}>{isDone(puzzles, date) ? '◆' : '·'}</Tint>
	</>
);

export const MarksLegend = () => (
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
