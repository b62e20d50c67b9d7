import {expect, it} from 'vitest';
import {range} from '../../../source/core/numbers.ts';
import {addDays, daysOfMonth, weekdayOf} from '../../../source/core/records/calendar.ts';

it('steps through days and weekdays as the calendar does', () => {
	for (const start of ['1999-12-25', '2028-02-20', '2100-02-20']) {
		for (const days of range(40).map(step => 19 * step - 380)) {
			const date = new Date(Date.parse(start) + days * 86_400_000);
			const text = date.toISOString().slice(0, 10);
			expect([addDays(start, days), weekdayOf(text)]).toEqual([text, (date.getUTCDay() + 6) % 7]);
		}
	}
	expect(daysOfMonth('2028-02-11').at(-1)).toBe('2028-02-29');
});
