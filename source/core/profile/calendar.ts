import {range} from '../numbers.ts';

// Dates are `YYYY-MM-DD` text. Counting in calendar days, never in hours, is what survives a clock change.

function daysIn(year: number, month: number): number {
	const leap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
	return [31, leap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1] ?? 0;
}

const parts = (date: string) => [Number(date.slice(0, 4)), Number(date.slice(5, 7)), Number(date.slice(8))] as const;

export const formatDate = (year: number, month: number, day: number) =>
	[year, month, day].map((part, index) => String(part).padStart(index === 0 ? 4 : 2, '0')).join('-');

export function isDate(text: string): boolean {
	if (!/^\d{4}-\d\d-\d\d$/.test(text)) return false;
	const [year, month, day] = parts(text);
	return day >= 1 && day <= daysIn(year, month);
}

export function dayBefore(date: string): string {
	const [year, month, day] = parts(date);
	if (day > 1) return formatDate(year, month, day - 1);
	return month > 1 ? formatDate(year, month - 1, daysIn(year, month - 1)) : formatDate(year - 1, 12, 31);
}

export function dayAfter(date: string): string {
	const [year, month, day] = parts(date);
	if (day < daysIn(year, month)) return formatDate(year, month, day + 1);
	return month < 12 ? formatDate(year, month + 1, 1) : formatDate(year + 1, 1, 1);
}

export function addDays(date: string, days: number): string {
	return days === 0 ? date : addDays(days < 0 ? dayBefore(date) : dayAfter(date), days - Math.sign(days));
}

/** From 0 for Monday, by Zeller's congruence. */
export function weekdayOf(date: string): number {
	const [year, month, day] = parts(date);
	const [y, m] = month < 3 ? [year - 1, month + 12] : [year, month];
	const leapDays = Math.floor(y / 4) - Math.floor(y / 100) + Math.floor(y / 400);
	return (day + Math.floor((13 * (m + 1)) / 5) + y + leapDays + 5) % 7;
}

export function daysOfMonth(date: string): string[] {
	const [year, month] = parts(date);
	return range(daysIn(year, month)).map(index => formatDate(year, month, index + 1));
}
