import type {Port} from '../../protocol/connection.ts';
import type {Environment} from '../environment.ts';

/** Word counts go out this often at most. Sent for every word, they would grow with the square of the players. */
const NEWS_MS = 250;
/** On a server they are most of the work, so during a round they go out less often. */
export const SLOW_NEWS_MS = 1000;

export type MemberPort = Port & {
	/** While it is, news that the next will replace is left out. */
	congested?(): boolean;
	/** Whether its far end outlives this process, and sends again what a save lacks. */
	resends?: boolean;
};

/** Everyone who is connected to a room, and when each is told what. */
export class Audience {
	readonly #environment: Environment;
	readonly #tell: (id: number, port: MemberPort) => void;
	readonly #ports = new Map<number, MemberPort>();
	readonly #awaySince = new Map<number, number>();
	readonly #behind = new Set<number>();
	readonly #openedAt: number;
	#cancelTimer: (() => void) | undefined;

	/** `tell` sends one member how things stand. */
	constructor(environment: Environment, tell: (id: number, port: MemberPort) => void) {
		this.#environment = environment;
		this.#tell = tell;
		this.#openedAt = environment.now();
	}

	/** How many are connected. */
	get size(): number {
		return this.#ports.size;
	}

	portOf(id: number): MemberPort | undefined {
		return this.#ports.get(id);
	}

	/** When a member's line dropped, or undefined while it holds. */
	awaySince(id: number): number | undefined {
		return this.#ports.has(id) ? undefined : (this.#awaySince.get(id) ?? this.#openedAt);
	}

	/** Whether a member has not been seen since the room was restored. */
	isAwaited(id: number): boolean {
		return !this.#ports.has(id) && !this.#awaySince.has(id);
	}

	connect(id: number, port: MemberPort): void {
		this.#ports.set(id, port);
		this.#awaySince.delete(id);
	}

	disconnect(id: number): void {
		this.#ports.delete(id);
		this.#awaySince.set(id, this.#environment.now());
	}

	tellNow(): void {
		this.#cancelTimer?.();
		this.#cancelTimer = undefined;
		this.#behind.clear();
		for (const [id, port] of this.#ports) this.#tell(id, port);
	}

	/** `told` already has the news. */
	tellSoon(told?: number, delay = NEWS_MS): void {
		for (const id of this.#ports.keys()) this.#behind.add(id);
		if (told !== undefined) this.#behind.delete(told);
		this.#schedule(delay);
	}

	/** Gives the lines that were open. */
	close(): MemberPort[] {
		this.#cancelTimer?.();
		const ports = [...this.#ports.values()];
		this.#ports.clear();
		return ports;
	}

	#schedule(delay = NEWS_MS): void {
		if (this.#behind.size === 0) return;
		this.#cancelTimer ??= this.#environment.after(delay, () => {
			this.#cancelTimer = undefined;
			for (const id of this.#behind) {
				const port = this.#ports.get(id);
				if (port?.congested?.()) continue;
				this.#behind.delete(id);
				if (port) this.#tell(id, port);
			}
			this.#schedule();
		});
	}
}
