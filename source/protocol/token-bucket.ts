export type Rate = {readonly burst: number; readonly perSecond: number};

/** Limits how often something may happen: a burst at once, and then a steady rate. */
export class TokenBucket {
	readonly #rate: Rate;
	#tokens: number;
	#at = performance.now();

	constructor(rate: Rate) {
		this.#rate = rate;
		this.#tokens = rate.burst;
	}

	/** The milliseconds until one more is allowed. */
	get wait(): number {
		const now = performance.now();
		this.#tokens = Math.min(this.#rate.burst, this.#tokens + ((now - this.#at) * this.#rate.perSecond) / 1000);
		this.#at = now;
		return Math.max(0, ((1 - this.#tokens) * 1000) / this.#rate.perSecond);
	}

	/** Something that costs more than is left is allowed, and lengthens the next wait. */
	take(cost = 1): boolean {
		if (this.wait > 0) return false;
		this.#tokens -= cost;
		return true;
	}
}
