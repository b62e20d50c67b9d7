export const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

export const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(high, value));

export function range(length: number): number[] {
	// Every frame asks for many, and `Array.from` is several times slower. As with that, a fraction is rounded down.
	const indexes: number[] = [];
	for (let index = 0; index + 1 <= length; index++) indexes.push(index);
	return indexes;
}

/** The remainder that is never negative, for stepping round a list. */
export const wrap = (index: number, length: number) => ((index % length) + length) % length;

/** The first of the items that rate highest. */
export function best<Item>(items: readonly Item[], rate: (item: Item) => number): Item | undefined {
	let leader = items[0];
	for (const item of items) if (rate(item) > rate(leader as Item)) leader = item;
	return leader;
}

/** Whether a value is a whole number inside some limits. */
export const isWithin = (value: unknown, {min, max}: {min: number; max: number}) =>
	Number.isSafeInteger(value) && (value as number) >= min && (value as number) <= max;
