// Dates are `YYYY-MM-DD` text. They are counted in UTC, where every day is as long as the next.

// biome-ignore-all lint/style/noRestrictedGlobals: only given dates are worked on here, and the clock is never read.

import {range} from '../numbers.ts';

const DAY_MS = 86_400_000;

export const formatDate = (year: number, month: number, day: number) =>
	[year, month, day].map((part, index) => String(part).padStart(index === 0 ? 4 : 2, '0')).join('-');

/** Whether text is a real date. The day is checked because `Date` reads 30 February as a day in March. */
export const isDate = (text: string) =>
	/^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).getUTCDate() === Number(text.slice(8));

export const addDays = (date: string, days: number) =>
	new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

export const daysBetween = (from: string, to: string) => (Date.parse(to) - Date.parse(from)) / DAY_MS;

export const dayBefore = (date: string) => addDays(date, -1);

/** The day of the week, from 0 for Monday. */
export const weekdayOf = (date: string) => (new Date(date).getUTCDay() + 6) % 7;

export const daysOfMonth = (date: string) =>
	range(31)
		.map(index => `${date.slice(0, 8)}${String(index + 1).padStart(2, '0')}`)
		.filter(isDate);
