import {isNonEmpty, type NonEmpty} from './lists.ts';

export const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

export const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(high, value));

export function range(length: number): number[] {
	// Not `Array.from`, which is several times slower, since every frame makes many. A fractional length rounds down.
	const indexes: number[] = [];
	for (let index = 0; index + 1 <= length; index++) indexes.push(index);
	return indexes;
}

/** Wraps an index round the ends of a list. Unlike `%`, it is never negative. */
export const wrap = (index: number, length: number) => ((index % length) + length) % length;

/** The first of the items that rate highest. */
export function best<Item>(items: NonEmpty<Item>, rate: (item: Item) => number): Item;
export function best<Item>(items: readonly Item[], rate: (item: Item) => number): Item | undefined;
export function best<Item>(items: readonly Item[], rate: (item: Item) => number): Item | undefined {
	return isNonEmpty(items) ? items.reduce((leader, item) => (rate(item) > rate(leader) ? item : leader)) : undefined;
}

/** Makes `count` items, at least one, and gives the first of those that rate highest. */
export const bestOfTries = <Item>(count: number, make: () => Item, rate: (item: Item) => number) =>
	best([make(), ...range(count - 1).map(make)], rate);

/** Whether a value is a whole number inside some limits. */
export const isWithin = (value: unknown, {min, max}: {min: number; max: number}) =>
	typeof value === 'number' && Number.isSafeInteger(value) && value >= min && value <= max;
