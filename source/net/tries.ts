import {createHash, timingSafeEqual} from 'node:crypto';
import {Allowance, type Rate} from '../host/allowance.ts';

const MAX_REMEMBERED_ADDRESSES = 10_000;

const digest = (text: string) => createHash('sha256').update(text).digest();

export const isSameSecret = (given: string, secret: string) => timingSafeEqual(digest(given), digest(secret));

/** How often each address may try something. A client whose address is not known is never barred. */
export class Tries {
	readonly #rate: Rate;
	readonly #allowances = new Map<string, Allowance>();

	constructor(rate: Rate) {
		this.#rate = rate;
	}

	/** Then a right guess must be refused too, or the wait would slow nobody's guessing. */
	areUsedUp(address: string | undefined): boolean {
		return address !== undefined && (this.#allowances.get(address)?.wait ?? 0) > 0;
	}

	count(address: string | undefined): void {
		if (address === undefined) return;
		if (this.#allowances.size >= MAX_REMEMBERED_ADDRESSES)
			this.#allowances.delete(this.#allowances.keys().next().value!);
		if (!this.#allowances.has(address)) this.#allowances.set(address, new Allowance(this.#rate));
		this.#allowances.get(address)!.take();
	}
}
