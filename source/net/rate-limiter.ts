import {createHash, timingSafeEqual} from 'node:crypto';
import {type Rate, TokenBucket} from '../protocol/token-bucket.ts';

const MAX_REMEMBERED_ADDRESSES = 10_000;

const digest = (text: string) => createHash('sha256').update(text).digest();

export const isSameSecret = (given: string, secret: string) => timingSafeEqual(digest(given), digest(secret));

/** How often each address may try something. A client whose address is not known is never barred. */
export class RateLimiter {
	readonly #rate: Rate;
	readonly #buckets = new Map<string, TokenBucket>();

	constructor(rate: Rate) {
		this.#rate = rate;
	}

	/** Then a right guess must be refused too, or the wait would slow nobody's guessing. */
	areUsedUp(address: string | undefined): boolean {
		return address !== undefined && (this.#buckets.get(address)?.wait ?? 0) > 0;
	}

	count(address: string | undefined): void {
		if (address === undefined) return;
		if (this.#buckets.size >= MAX_REMEMBERED_ADDRESSES) this.#buckets.delete(this.#buckets.keys().next().value!);
		if (!this.#buckets.has(address)) this.#buckets.set(address, new TokenBucket(this.#rate));
		this.#buckets.get(address)!.take();
	}
}
