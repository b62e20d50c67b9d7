import {createHash, timingSafeEqual} from 'node:crypto';
import type {Socket} from 'node:net';
import {type Rate, TokenBucket} from '../protocol/limits.ts';

// docs/server.md states each of these.
export const SERVER_LISTENER_LIMITS = {
	connections: 10_000,
	wrongKeys: {burst: 5, perSecond: 0.1},
	wrongKeyMs: 1000,
	publicOpenings: {burst: 10, perSecond: 1 / 60},
} as const;

// docs/rooms.md states each of these.
export const SSH_LIMITS = {
	connections: 100,
	pendingPerAddress: 50,
	/** From connecting to the first screen. It leaves time to check the host key. */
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

	/** Whether an address must wait. A right guess is refused too, or the wait would slow nobody's guessing. */
	areUsedUp(address: string | undefined): boolean {
		return address !== undefined && (this.#buckets.get(address)?.wait ?? 0) > 0;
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

type Bounds = {perAddress: number; patienceMs: number};

/** Bounds what connections can take up before they are let in. */
export class PendingConnections {
	readonly #bounds: Bounds;
	readonly #waiting = new Map<Socket, {address?: string; timer: NodeJS.Timeout}>();
	readonly #counts = new Map<string, number>();

	constructor(bounds: Bounds) {
		this.#bounds = bounds;
	}

	/** Counts a connection, or cuts it off if its address has too many. Call it again once its address is known. */
	watch(socket: Socket, address: string | undefined): boolean {
		let connection = this.#waiting.get(socket);
		if (!connection) {
			connection = {timer: setTimeout(() => socket.destroy(), this.#bounds.patienceMs)};
			this.#waiting.set(socket, connection);
			socket.once('close', () => this.release(socket));
		}
		if (address === undefined || connection.address !== undefined) return true;
		const count = this.#counts.get(address) ?? 0;
		if (count >= this.#bounds.perAddress) {
			socket.destroy();
			return false;
		}
		connection.address = address;
		this.#counts.set(address, count + 1);
		return true;
	}

	release(socket: Socket): void {
		const {address, timer} = this.#waiting.get(socket) ?? {};
		clearTimeout(timer);
		this.#waiting.delete(socket);
		if (address === undefined) return;
		const count = this.#counts.get(address)! - 1;
		if (count > 0) this.#counts.set(address, count);
		else this.#counts.delete(address);
	}
}
