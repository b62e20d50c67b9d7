import type {Socket} from 'node:net';

type Bounds = {perAddress: number; patienceMs: number};

/** Bounds what connections can take up before they are let in. */
export class PendingConnections {
	readonly #bounds: Bounds;
	readonly #waiting = new Map<Socket, {address?: string; timer: NodeJS.Timeout}>();
	readonly #counts = new Map<string, number>();

	constructor(bounds: Bounds) {
		this.#bounds = bounds;
	}

	/** Cuts it off, and gives false, if its address has too many. Call it again once an unknown address is known. */
	watch(socket: Socket, address: string | undefined): boolean {
		if (!this.#waiting.has(socket)) {
			this.#waiting.set(socket, {timer: setTimeout(() => socket.destroy(), this.#bounds.patienceMs)});
			socket.once('close', () => this.release(socket));
		}
		const connection = this.#waiting.get(socket)!;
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
