/** Gives numbers from 0 up to but excluding 1. */
export type Random = () => number;

/**
 * The sfc32 generator, seeded from text. Each `stream` of a seed is independent of the others. It is our own code
 * because a seed must give the same board for ever, which an upgrade of a library could break.
 */
export function seededRandom(seed: string, stream: string): Random {
	let [a, b, c, counter] = [0x9e3779b9 | 0, 0x243f6a88, 0x6a09e667, 1];
	const next = () => {
		const output = (a + b + counter++) | 0;
		a = b ^ (b >>> 9);
		b = (c + (c << 3)) | 0;
		c = (((c << 21) | (c >>> 11)) + output) | 0;
		return output >>> 0;
	};
	const text = `${stream}\n${seed}`;
	for (let index = 0; index < text.length; index++) {
		a ^= Math.imul(text.charCodeAt(index), 0x85ebca6b);
		next();
	}
	for (let round = 0; round < 16; round++) next();
	return () => next() / 2 ** 32;
}

export const pick = <Item>(random: Random, items: ArrayLike<Item>) => items[Math.floor(random() * items.length)]!;

export function shuffle<Item>(random: Random, items: readonly Item[]): Item[] {
	const shuffled = [...items];
	for (let last = shuffled.length - 1; last > 0; last--) {
		const other = Math.floor(random() * (last + 1));
		[shuffled[last], shuffled[other]] = [shuffled[other]!, shuffled[last]!];
	}
	return shuffled;
}
