import {createHash, timingSafeEqual} from 'node:crypto';
import type {Socket} from 'node:net';
import {type Rate, TokenBucket} from '../protocol/limits.ts';
import {afterListeningFor} from './timers.ts';

// docs/server.md states each of these.
export const SERVER_LISTENER_LIMITS = {
	connections: 10_000,
	wrongKeys: {burst: 5, perSecond: 0.1},
	wrongKeyMs: 1000,
	publicOpenings: {burst: 10, perSecond: 1 / 60},
} as const;

// docs/protocol.md states each of these.
export const SSH_LIMITS = {
	connections: 100,
	pendingPerAddress: 50,
	/** How many more can be told at one time that they are past a limit. Any beyond are cut off. */
	turnedAway: 200,
	loggedRefusals: {burst: 30, perSecond: 0.5},
	/** The longest that a login waits its turn behind wrong secrets. */
	turnMs: 30_000,
	/** For logging in, which leaves time to check the host key, and again from there to the first screen. */
	loginMs: 60_000,
	nameMs: 120_000,
	wrongCodes: 5,
	wrongCodeMs: 1000,
	window: {columns: 250, rows: 80},
	resizeMs: 100,
	/** Beyond this rate, the socket is not read. */
	bytes: {burst: 64 * 1024, perSecond: 16 * 1024},
	keyExchanges: {burst: 5, perSecond: 1 / 60},
	queuedBytes: 2 ** 20,
	keepAlive: {everyMs: 5000, misses: 3},
} as const;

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

	/** The milliseconds until an address may try again. */
	waitFor(address: string | undefined): number {
		return address === undefined ? 0 : (this.#buckets.get(address)?.wait ?? 0);
	}

	count(address: string | undefined): void {
		if (address === undefined) return;
		const [oldest] = this.#buckets.keys();
		if (oldest && this.#buckets.size >= MAX_REMEMBERED_ADDRESSES) this.#buckets.delete(oldest);
		const bucket = this.#buckets.get(address) ?? new TokenBucket(this.#rate);
		this.#buckets.set(address, bucket);
		bucket.take();
	}
}

type Guess = {
	isRight(): boolean | Promise<boolean>;
	/** False once the caller has hung up. Their guess is then not looked at, and holds up nobody. */
	isAwaited(): boolean;
};

type GuessVerdict = 'right' | 'wrong' | 'throttled';

/**
 * Slows the guessing of a secret, without locking out those who share the guesser's address. Each address's guesses are
 * judged in order, and only wrong ones use up its rate. A right one waits too, or the wait would give the answer away.
 */
export class GuessQueue {
	readonly #wrongGuesses: RateLimiter;
	readonly #patienceMs: number;
	readonly #lastInLine = new Map<string | undefined, Promise<unknown>>();

	constructor(rate: Rate, patienceMs: number) {
		this.#wrongGuesses = new RateLimiter(rate);
		this.#patienceMs = patienceMs;
	}

	/** Judges a guess in its turn. It is `throttled`, unseen, if that would not come in time. */
	async judge(address: string | undefined, guess: Guess): Promise<GuessVerdict> {
		const deadline = performance.now() + this.#patienceMs;
		const takeTurn = () => this.#takeTurn(address, guess, deadline);
		const turn = (this.#lastInLine.get(address) ?? Promise.resolve()).then(takeTurn, takeTurn);
		this.#lastInLine.set(address, turn);
		try {
			return await turn;
		} finally {
			if (this.#lastInLine.get(address) === turn) this.#lastInLine.delete(address);
		}
	}

	async #takeTurn(address: string | undefined, {isRight, isAwaited}: Guess, deadline: number): Promise<GuessVerdict> {
		while (isAwaited()) {
			const wait = this.#wrongGuesses.waitFor(address);
			if (wait === 0) {
				if (await isRight()) return 'right';
				this.#wrongGuesses.count(address);
				return 'wrong';
			}
			if (performance.now() + wait > deadline) break;
			await new Promise(resolve => setTimeout(resolve, wait + 1).unref());
		}
		return 'throttled';
	}
}

type Bounds = {perAddress: number; patienceMs: number; onTimeout?(socket: Socket): void};

/** Bounds what connections can take up before they are let in. */
export class PendingConnections {
	readonly #bounds: Bounds;
	readonly #waiting = new Map<Socket, {address?: string; cancelTimer(): void}>();
	readonly #counts = new Map<string, number>();

	constructor(bounds: Bounds) {
		this.#bounds = bounds;
	}

	/** Whether an address has as many connections waiting as it may. */
	isCrowded(address: string | undefined): boolean {
		return address !== undefined && (this.#counts.get(address) ?? 0) >= this.#bounds.perAddress;
	}

	/** Counts a connection, or cuts it off if its address has too many. Call it again once its address is known. */
	watch(socket: Socket, address: string | undefined): boolean {
		let connection = this.#waiting.get(socket);
		if (!connection) {
			connection = {cancelTimer: this.#startTimer(socket)};
			this.#waiting.set(socket, connection);
			socket.once('close', () => this.release(socket));
		}
		if (address === undefined || connection.address !== undefined) return true;
		if (this.isCrowded(address)) {
			socket.destroy();
			return false;
		}
		connection.address = address;
		this.#counts.set(address, (this.#counts.get(address) ?? 0) + 1);
		return true;
	}

	/** Gives a connection its whole time again, or another time. */
	renew(socket: Socket, patienceMs?: number): void {
		const connection = this.#waiting.get(socket);
		if (!connection) return;
		connection.cancelTimer();
		connection.cancelTimer = this.#startTimer(socket, patienceMs);
	}

	release(socket: Socket): void {
		const {address, cancelTimer} = this.#waiting.get(socket) ?? {};
		cancelTimer?.();
		this.#waiting.delete(socket);
		if (address === undefined) return;
		const count = (this.#counts.get(address) ?? 0) - 1;
		if (count > 0) this.#counts.set(address, count);
		else this.#counts.delete(address);
	}

	#startTimer(socket: Socket, patienceMs = this.#bounds.patienceMs): () => void {
		return afterListeningFor(patienceMs, () => {
			this.#bounds.onTimeout?.(socket);
			socket.destroy();
		});
	}
}
