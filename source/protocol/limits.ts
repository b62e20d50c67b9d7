/** The protocol's version. Two releases that differ in it refuse each other, so messages only ever gain keys. */
export const PROTOCOL = 1;

/** How much of the protocol a peer knows. One that names no revision lacks presenters, locks, rulings and the like. */
export const REVISION = 1;

/** The default port: BOGGL on a telephone's keys. */
export const USUAL_PORT = 26_445;
export const USUAL_SSH_PORT = 26_422;

/** A ping that a page can see. It answers with the same text, which a phone that has gone to sleep does not. */
export const BEAT = '{"type":"beat"}';

// docs/protocol.md states each of these.
export const NET_LIMITS = {
	guestMessageBytes: 4096,
	hostMessageBytes: 8 * 2 ** 20,
	connections: 256,
	/** From one address, and not yet let in. A whole class may share an address. */
	pendingPerAddress: 64,
	/** The same where the page is served. A browser opens up to three connections to load it and come in. */
	pendingWithPage: 160,
	pageRequests: {burst: 200, perSecond: 10},
	/** For the page to reach a slow phone. */
	downloadMs: 30_000,
	helloMs: 5000,
	/** A guest's messages beyond this rate wait their turn. */
	messages: {burst: 200, perSecond: 50},
	/** A command that deals a board or scores a round counts as this many. */
	heavyCommand: 50,
	/** A guest has no more than this on their way, and one with twice as many waiting is cut off. */
	unanswered: 32,
	/** A guest cuts off a host that sends more than this. */
	hostMessages: {burst: 2000, perSecond: 200},
	wrongSecrets: {burst: 5, perSecond: 0.5},
	/** The longest that a hello waits its turn behind wrong secrets. The answer must still come within `dialMs`. */
	turnMs: 3000,
	pingMs: 1500,
	/** A host cuts off a guest who has let this many pings in a row go by. */
	unansweredPings: 3,
	/** A guest dials again after this long without a word or a ping. */
	silenceMs: 6000,
	congestedBytes: 64 * 1024,
	queuedBytes: 16 * 2 ** 20,
	dialMs: 4000,
	/** For connecting to each of a name's addresses. A dial takes three round trips, so a slower one would be no use. */
	addressMs: 1400,
	redialMs: 10 * 60_000,
	/** The last messages get this long to leave. */
	goodbyeMs: 1000,
	/** The matches that a guest records in one stay. */
	results: 200,
} as const;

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

	/** Takes tokens, if there is one. Something that costs more than is left is allowed, and lengthens the next wait. */
	take(cost = 1): boolean {
		if (this.wait > 0) return false;
		this.#tokens -= cost;
		return true;
	}
}
