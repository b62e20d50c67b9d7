// Writes and reads the bit stream of a challenge code, in which a value takes about as few bits as its range needs.

/** Truncated binary: with `options` to choose from, the first `short` take `width` bits and the rest one more. */
function truncatedBinary(options: number) {
	const width = 31 - Math.clz32(options);
	return {width, short: 2 * ((1 << width) >>> 0) - options};
}

// Whole numbers are Exp-Golomb coded, with this many low bits stored plainly.
const LOW_BITS = 2;
const MAX_NUMBER_BITS = 30;

export class BitWriter {
	readonly bits: number[] = [];

	fixed(value: number, width: number): void {
		for (let bit = width - 1; bit >= 0; bit--) this.bits.push((value >> bit) & 1);
	}

	choice(index: number, options: number): void {
		const {width, short} = truncatedBinary(options);
		if (index < short) this.fixed(index, width);
		else this.fixed(index + short, width + 1);
	}

	oneOf<Item>(item: Item, items: readonly Item[]): void {
		const index = items.indexOf(item);
		if (index < 0) throw new RangeError(`The code format has no place for ${item}. That takes a new version.`);
		this.choice(index, items.length);
	}

	number(value: number): void {
		const shifted = value + (1 << LOW_BITS);
		const width = 32 - Math.clz32(shifted);
		this.fixed(0, width - 1 - LOW_BITS);
		this.fixed(shifted, width);
	}
}

/** Reads what a `BitWriter` wrote. Past the end it reads zeros, and `overrun` becomes true. */
export class BitReader {
	readonly #bits: readonly number[];
	#position = 0;

	constructor(bits: readonly number[]) {
		this.#bits = bits;
	}

	get left(): number {
		return this.#bits.length - this.#position;
	}

	get overrun(): boolean {
		return this.left < 0;
	}

	fixed(width: number): number {
		let value = 0;
		for (let bit = 0; bit < width; bit++) value = value * 2 + (this.#bits[this.#position++] ?? 0);
		return value;
	}

	choice(options: number): number {
		const {width, short} = truncatedBinary(options);
		const value = this.fixed(width);
		return value < short ? value : value * 2 + this.fixed(1) - short;
	}

	oneOf<Item>(items: readonly Item[]): Item {
		return items[this.choice(items.length)]!;
	}

	number(): number {
		let width = LOW_BITS;
		while (width < MAX_NUMBER_BITS && this.fixed(1) === 0) width++;
		return 2 ** width + this.fixed(width) - (1 << LOW_BITS);
	}
}
