/** It rises with any change to a message. Two releases that differ in it refuse each other. */
export const PROTOCOL = 1;

// docs/rooms.md states each of these.
export const NET_LIMITS = {
	guestMessageBytes: 4096,
	hostMessageBytes: 8 * 2 ** 20,
	connections: 256,
	/** From one address, and not yet let in. A whole class may share an address. */
	strangersPerAddress: 64,
	helloMs: 5000,
	/** A guest's messages beyond this rate wait their turn. */
	messages: {burst: 200, perSecond: 50},
	/** A guest has no more than this on their way, and one with twice as many waiting is cut off. */
	unanswered: 32,
	/** A guest cuts off a host that sends more than this. */
	hostMessages: {burst: 2000, perSecond: 200},
	wrongSecrets: {burst: 5, perSecond: 0.5},
	pingMs: 1500,
	silenceMs: 5000,
	congestedBytes: 64 * 1024,
	queuedBytes: 16 * 2 ** 20,
	dialMs: 4000,
	redialMs: 10 * 60_000,
	/** The matches that a guest records in one stay. */
	results: 200,
} as const;

/** A token bucket. */
export class Allowance {
	readonly #rate: {burst: number; perSecond: number};
	#tokens: number;
	#at = performance.now();

	constructor(rate: {burst: number; perSecond: number}) {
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

	take(): boolean {
		if (this.wait > 0) return false;
		this.#tokens--;
		return true;
	}
}
