import type {ReadStream, WriteStream} from 'node:tty';
import {type Capabilities, degrade, detectCapabilities} from './capabilities.ts';
import {KeyDecoder} from './key-decoder.ts';
import type {Key} from './keys.ts';
import {Painter} from './painter.ts';

export type WindowSize = {columns: number; rows: number};

export type TerminalEvents = {
	key(key: Key): void;
	resize(size: WindowSize): void;
	/** The program is about to be stopped. */
	suspend(): void;
};

// The alternate screen, no cursor, no wrapping at the edge, and marks around a paste.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
const LEAVE = '\x1b[0m\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l';
const MOUSE_ON = '\x1b[?1002h\x1b[?1006h';
const MOUSE_OFF = '\x1b[?1006l\x1b[?1002l';

const HAS_JOB_CONTROL = process.platform !== 'win32';

/** The real terminal while the full screen is up: keys in, frames out, and everything put back afterwards. */
export class Terminal {
	readonly capabilities: Capabilities;
	readonly #input: ReadStream;
	readonly #output: WriteStream;
	readonly #decoder = new KeyDecoder();
	readonly #painter = new Painter();
	#events: TerminalEvents | undefined;
	#flushTimer: NodeJS.Timeout | undefined;
	#entered = false;
	#mouse = false;
	#frame = '';

	constructor(input: ReadStream, output: WriteStream) {
		this.#input = input;
		this.#output = output;
		this.capabilities = detectCapabilities(process.env, process.platform, environment =>
			output.getColorDepth(environment),
		);
	}

	get size(): WindowSize {
		// A serial line or a fresh container reports zero.
		return {columns: this.#output.columns || 80, rows: this.#output.rows || 24};
	}

	open(events: TerminalEvents): void {
		this.#events = events;
		this.#input.setEncoding('utf8').on('data', this.#onData);
		this.#output.on('resize', this.#onResize);
		if (HAS_JOB_CONTROL) process.on('SIGTSTP', this.suspend).on('SIGCONT', this.#onContinue);
		this.#enter();
	}

	close(): void {
		clearTimeout(this.#flushTimer);
		this.#events = undefined;
		this.#leave();
		this.#input.off('data', this.#onData).pause();
		this.#output.off('resize', this.#onResize);
		if (HAS_JOB_CONTROL) process.off('SIGTSTP', this.suspend).off('SIGCONT', this.#onContinue);
	}

	paint(frame: string): void {
		this.#frame = frame;
		if (this.#entered) this.#write(this.#painter.paint(degrade(frame, this.capabilities), this.size.rows));
	}

	/** While the mouse is reported, the terminal cannot select text. */
	setMouse(on: boolean): void {
		if (on !== this.#mouse && this.#entered) this.#write(on ? MOUSE_ON : MOUSE_OFF);
		this.#mouse = on;
	}

	/** Asks the terminal to put text on the clipboard (OSC 52). */
	copy(text: string): void {
		this.#write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
	}

	readonly suspend = (): void => {
		this.#events?.suspend();
		if (!HAS_JOB_CONTROL) return;
		this.#leave();
		// The whole group, so that `npm start` stops too and the shell takes over.
		process.off('SIGTSTP', this.suspend).kill(0, 'SIGTSTP');
		// With no shell to take over, the signal is ignored and no SIGCONT will come.
		setTimeout(() => {
			if (!this.#events) return;
			process.on('SIGTSTP', this.suspend);
			if (!this.#entered) this.#onContinue();
		}, 100);
	};

	readonly #onContinue = (): void => {
		// The shell had the terminal meanwhile: the modes may be its own, and a resize was told only to it.
		this.#input.setRawMode(false);
		this.#enter();
		process.kill(process.pid, 'SIGWINCH');
	};

	readonly #onData = (chunk: string): void => {
		clearTimeout(this.#flushTimer);
		const keys = this.#decoder.push(chunk);
		const {wait} = this.#decoder;
		// After a busy spell the timer is due first, so input that is already waiting gets one more turn.
		if (wait) this.#flushTimer = setTimeout(() => (this.#flushTimer = setTimeout(this.#flush, 1)), wait);
		for (const key of keys) this.#events?.key(key);
	};

	readonly #flush = (): void => {
		for (const key of this.#decoder.flush()) this.#events?.key(key);
	};

	readonly #onResize = (): void => {
		this.#painter.forget();
		this.#events?.resize(this.size);
	};

	#enter(): void {
		this.#input.setRawMode(true);
		if (!this.#entered) this.#write(ENTER + (this.#mouse ? MOUSE_ON : ''));
		this.#entered = true;
		this.#painter.forget();
		if (this.#frame) this.paint(this.#frame);
	}

	#leave(): void {
		if (!this.#entered) return;
		this.#entered = false;
		this.#write(MOUSE_OFF + LEAVE);
		this.#input.setRawMode(false);
	}

	#write(text: string): void {
		if (text) this.#output.write(text);
	}
}
