import type {ReadStream, WriteStream} from 'node:tty';
import {type Capabilities, degrade, detectCapabilities} from './capabilities.ts';
import type {Key} from './keys.ts';
import {Painter} from './painter.ts';
import {readKeys} from './read-keys.ts';

export type WindowSize = {columns: number; rows: number};

export type TerminalEvents = {keys(keys: Key[]): void; resize(size: WindowSize): void};

// The alternate screen, no cursor, no wrapping at the edge, and marks around a paste.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
// It is wiped first, since where there is no alternate screen, as in GNU screen by default, the board would stay.
const LEAVE = '\x1b[0m\x1b[H\x1b[J\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l';
const MOUSE_ON = '\x1b[?1002h\x1b[?1006h';
const MOUSE_OFF = '\x1b[?1006l\x1b[?1002l';

/** The real terminal while the full screen is up: keys in, frames out, and everything put back afterwards. */
export class Terminal {
	readonly capabilities: Capabilities;
	readonly #input: ReadStream;
	readonly #output: WriteStream;
	readonly #painter = new Painter();
	#stopListening = () => {};
	#entered = false;
	#mouse = false;
	#frame = '';
	#asciiOnly = false;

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
		const onResize = () => {
			this.#painter.forget();
			events.resize(this.size);
		};
		const stopReading = readKeys(this.#input, events.keys);
		this.#output.on('resize', onResize);
		this.#stopListening = () => {
			stopReading();
			this.#output.off('resize', onResize);
		};
		this.enter();
	}

	close(): void {
		this.#stopListening();
		this.leave();
	}

	paint(frame: string, asciiOnly: boolean): void {
		// Characters that came out too wide have left the screen in no known state.
		if (asciiOnly !== this.#asciiOnly) this.#painter.forget();
		this.#asciiOnly = asciiOnly;
		this.#frame = degrade(frame, {...this.capabilities, unicode: this.capabilities.unicode && !asciiOnly});
		this.#show();
	}

	bell(): void {
		this.#write('\x07');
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

	/** Takes the terminal, or takes it back from a shell, whose modes it may then have. */
	enter(): void {
		if (this.#entered) this.#input.setRawMode(false);
		this.#input.setRawMode(true).resume();
		if (!this.#entered) this.#write(ENTER + (this.#mouse ? MOUSE_ON : ''));
		this.#entered = true;
		this.#painter.forget();
		if (this.#frame) this.#show();
	}

	/** Gives the terminal back as it was. */
	leave(): void {
		if (!this.#entered) return;
		this.#entered = false;
		this.#write(MOUSE_OFF + LEAVE);
		this.#input.pause().setRawMode(false);
	}

	#show(): void {
		if (this.#entered) this.#write(this.#painter.paint(this.#frame, this.size.rows));
	}

	#write(text: string): void {
		if (text) this.#output.write(text);
	}
}
