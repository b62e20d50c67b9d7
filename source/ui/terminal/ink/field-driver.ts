import type {EventEmitter} from 'node:events';

const LEFT = '\x1b[D';
const RIGHT = '\x1b[C';
export const BACKSPACE = '\x7f';

/**
 * Feeds keys to the ink-text-input on the screen. Reading a terminal itself, that loses any key that comes before the
 * previous key's render. Here it gets only editing keys, one at a time, each after React has committed the last.
 */
export class FieldDriver {
	readonly #listeners = new Set<() => void>();
	#stdin: EventEmitter | undefined;
	#unread: string | null = null;
	#renders = 0;
	#unsettled = false;
	/** Mirrors the component's private caret, as the number of characters after it, which typing does not change. */
	#afterCaret = 0;

	/** From now on, Ink reads from this stream only what the driver types. */
	attach(stdin: EventEmitter): void {
		this.#stdin = Object.assign(stdin, {
			read: () => {
				const input = this.#unread;
				this.#unread = null;
				return input;
			},
		});
	}

	/** For a field's `useSyncExternalStore`, so that a key which only moves the caret is committed promptly too. */
	readonly subscribe = (listener: () => void): (() => void) => {
		this.#listeners.add(listener);
		return () => this.#listeners.delete(listener);
	};

	readonly renders = (): number => this.#renders;

	/** Called when a field mounts, which puts its caret at the end. */
	readonly mounted = (): void => {
		this.#afterCaret = 0;
	};

	async type(input: string): Promise<void> {
		await this.settle();
		this.#unread = input;
		this.#stdin?.emit('readable');
		this.#unread = null;
		this.#rerender();
		await this.committed();
	}

	/** Waits for React's commit. That runs in a microtask which the store's change queued before this one. */
	committed(): Promise<void> {
		this.#unsettled = true;
		return Promise.resolve();
	}

	/**
	 * Forces out the state update, with no visible effect, that the component makes after each new text. React would
	 * defer it, and after fifty deferred in a row would report an endless loop.
	 */
	async settle(): Promise<void> {
		if (!this.#unsettled) return;
		this.#rerender();
		await this.committed();
		this.#unsettled = false;
	}

	#rerender(): void {
		this.#renders++;
		for (const listener of this.#listeners) listener();
	}

	/** Moves the caret with Left and Right, since the component has no Home or End. */
	async placeCaret(afterCaret: number): Promise<void> {
		while (this.#afterCaret !== afterCaret) {
			const back = this.#afterCaret < afterCaret;
			this.#afterCaret += back ? 1 : -1;
			await this.type(back ? LEFT : RIGHT);
		}
	}
}
