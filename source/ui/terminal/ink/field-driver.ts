import type {EventEmitter} from 'node:events';

const LEFT = '\x1b[D';
const RIGHT = '\x1b[C';
export const BACKSPACE = '\x7f';

/**
 * Types into the ink-text-input on the screen. Left to read a terminal, it loses every key that comes before the last
 * one's render. Here it gets only editing keys, one at a time, each after the last has been committed.
 */
export class FieldDriver {
	readonly #listeners = new Set<() => void>();
	#stdin: EventEmitter | undefined;
	#unread: string | null = null;
	#renders = 0;
	#unsettled = false;
	/** The component keeps its caret to itself, so this follows it: the characters after it, which no edit changes. */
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

	/** A field subscribes, so that a stroke which changes only its caret is committed as promptly as any other. */
	readonly subscribe = (listener: () => void): (() => void) => {
		this.#listeners.add(listener);
		return () => this.#listeners.delete(listener);
	};

	readonly renders = (): number => this.#renders;

	/** A component starts with its caret at the end. */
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

	/** React commits what an external store changed in a microtask, which was queued before this one. */
	committed(): Promise<void> {
		this.#unsettled = true;
		return Promise.resolve();
	}

	/**
	 * The component answers a new text with an update of its own, which changes nothing on the screen. React would put
	 * that off, and after fifty put off in a row would take it for an endless loop.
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

	/** It has no key for Home or End, so it is walked there. */
	async placeCaret(afterCaret: number): Promise<void> {
		while (this.#afterCaret !== afterCaret) {
			const back = this.#afterCaret < afterCaret;
			this.#afterCaret += back ? 1 : -1;
			await this.type(back ? LEFT : RIGHT);
		}
	}
}
