import {setTimeout} from 'node:timers/promises';
import {printable} from '../../core/game/players.ts';
import {CAN_AVOID_BLOCKING, writeWithoutBlocking} from './non-blocking.ts';

/** How many lines may wait for a slow reader. docs/server.md states it. */
export const MAX_WAITING_LINES = 10_000;
/** How long the last lines may hold up the exit. */
const LAST_LINES_MS = 1000;

/** Writes some text, and says whether all of it was taken. It may take any time. */
type Write = (text: string) => Promise<boolean>;

const toStandardOutput: Write = text =>
	new Promise(resolve => {
		const done = (error?: Error | null) => resolve(!error);
		if (CAN_AVOID_BLOCKING) writeWithoutBlocking(process.stdout, Buffer.from(text), done);
		else process.stdout.write(text, done);
	});

const dated = (event: string) => `${new Date().toISOString()} ${printable(event)}`;

/** A server's log, which never stops play: a line that cannot be written is dropped, and counted. */
export class ServerLog {
	readonly #write: Write;
	#waiting: string[] = [];
	#writing: Promise<void> | undefined;
	#dropped = 0;
	/** How many of the dropped lines the log itself has told of. */
	#reported = 0;
	/** True after a failed write, which may have left half a line. */
	#cutShort = false;

	constructor(write = toStandardOutput) {
		this.#write = write;
	}

	/** How many lines have been dropped since the start. */
	get dropped(): number {
		return this.#dropped;
	}

	/** Adds an event, with the time. */
	log(event: string): void {
		this.print(dated(event));
	}

	/** Adds a line as it is. */
	print(line: string): void {
		if (this.#waiting.length < MAX_WAITING_LINES) this.#waiting.push(line);
		else this.#dropped++;
		this.#writing ??= this.#writeWaiting();
	}

	/** Resolves once every line is written or dropped, or the reader has had long enough. */
	async flush(): Promise<void> {
		await Promise.race([this.#writing, setTimeout(LAST_LINES_MS)]);
	}

	async #writeWaiting(): Promise<void> {
		do {
			const lines = this.#waiting.splice(0);
			const dropped = this.#dropped;
			const notes = dropped > this.#reported ? [dated(`log lines dropped: ${dropped - this.#reported}`)] : [];
			// A failure lost lines from before these, and a full queue lost lines from after them.
			const all = this.#cutShort ? ['', ...notes, ...lines] : [...lines, ...notes];
			this.#cutShort = !(await this.#write(`${all.join('\n')}\n`));
			if (this.#cutShort) this.#dropped += lines.length;
			else this.#reported = dropped;
		} while (this.#waiting.length > 0);
		this.#writing = undefined;
	}
}
