// Small helpers for lists, with types that say when an item is there.

export type NonEmpty<Item> = readonly [Item, ...Item[]];

export const isNonEmpty = <Item>(items: readonly Item[]): items is NonEmpty<Item> => items.length > 0;

export const lastOf = <Item>(items: NonEmpty<Item>) => items.at(-1) ?? items[0];

/** The items of two lists in pairs, as far as the shorter goes. */
export const zip = <A, B>(as: readonly A[], bs: readonly B[]) =>
	as.flatMap((a, index): [A, B][] => {
		const b = bs[index];
		return b === undefined ? [] : [[a, b]];
	});

/** How often each item comes, in the order in which they first do. */
export function countsOf<Item>(items: Iterable<Item>): Map<Item, number> {
	const counts = new Map<Item, number>();
	for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
	return counts;
}
