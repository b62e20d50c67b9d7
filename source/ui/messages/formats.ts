// How a translation writes dates and numbers. Intl is reached late, since its first use takes some milliseconds.

import {cached} from '../../core/cache.ts';

function dateWriter(parts: Intl.DateTimeFormatOptions) {
	const formats = new Map<string, Intl.DateTimeFormat>();
	return (date: unknown, tag: string) =>
		cached(formats, tag, () => new Intl.DateTimeFormat(tag, {...parts, timeZone: 'UTC'})).format(
			Date.parse(String(date)),
		);
}

/** In figures, so that it takes the ten columns of the `YYYY-MM-DD` that it is given. */
export const dateOf = dateWriter({year: 'numeric', month: '2-digit', day: '2-digit'});
export const shortDateOf = dateWriter({month: '2-digit', day: '2-digit'});

export const quantityOf = (value: unknown, tag: string) =>
	typeof value === 'number' && value >= 10_000 ? value.toLocaleString(tag) : value;
