import {type Capabilities, degrade} from './capabilities.ts';
import type {Device, WindowSize} from './device.ts';
import type {Key} from './keys.ts';
import {Painter} from './painter.ts';
import {readKeys} from './read-keys.ts';

// The alternate screen, no cursor, no wrapping at the edge, and marks around a paste.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
// Undoes `ENTER`. It clears first, or the board would stay where there is no alternate screen, as in GNU screen.
const LEAVE = '\x1b[0m\x1b[H\x1b[J\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l';
const MOUSE_ON = '\x1b[?1002h\x1b[?1006h';
const MOUSE_OFF = '\x1b[?1006l\x1b[?1002l';

/** A terminal while the full screen is up: keys in, frames out, and everything put back afterwards. */
export class Terminal {
	readonly capabilities: Capabilities;
	readonly #device: Device;
	readonly #painter = new Painter();
	#stopListening = () => {};
	#entered = false;
	#mouse = false;
	#frame = '';
	#asciiOnly = false;

	constructor(device: Device) {
		this.#device = device;
		this.capabilities = device.capabilities;
	}

	get size(): WindowSize {
		return this.#device.size();
	}

	open(onKeys: (keys: Key[]) => void): void {
		this.#stopListening = readKeys(this.#device.input, onKeys);
		this.enter();
	}

	/** Makes the next frame be written in full, as it must be after a resize. */
	forget(): void {
		this.#painter.forget();
	}

	/** Writes on the normal screen, where it stays. */
	print(lines: readonly string[]): void {
		const entered = this.#entered;
		this.leave();
		this.#device.write(degrade(lines.map(line => `${line}\r\n`).join(''), this.capabilities));
		if (entered) this.enter();
	}

	close(): void {
		this.#stopListening();
		this.leave();
	}

	paint(frame: string, asciiOnly: boolean, keptLetters = ''): void {
		// A switch to or from ASCII repaints everything, since characters drawn too wide may have shifted the screen.
		if (asciiOnly !== this.#asciiOnly) this.#painter.forget();
		this.#asciiOnly = asciiOnly;
		this.#frame = degrade(frame, {...this.capabilities, unicode: this.capabilities.unicode && !asciiOnly}, keptLetters);
		this.#show();
	}

	bell(): void {
		this.#device.write('\x07');
	}

	/** Turns mouse reports on or off. While they are on, the player cannot select text. */
	setMouse(on: boolean): void {
		if (on !== this.#mouse && this.#entered) this.#device.write(on ? MOUSE_ON : MOUSE_OFF);
		this.#mouse = on;
	}

	/** Asks the terminal to put text on the clipboard (OSC 52). */
	copy(text: string): void {
		this.#device.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
	}

	/** Starts the full screen, or restores it after a suspension, during which a shell may have turned raw mode off. */
	enter(): void {
		if (this.#entered) this.#device.setRaw?.(false);
		this.#device.setRaw?.(true);
		if (!this.#entered) this.#device.write(ENTER + (this.#mouse ? MOUSE_ON : ''));
		this.#entered = true;
		this.#painter.forget();
		if (this.#frame) this.#show();
	}

	/** Gives the terminal back as it was. */
	leave(): void {
		if (!this.#entered) return;
		this.#entered = false;
		this.#device.write(MOUSE_OFF + LEAVE);
		this.#device.setRaw?.(false);
	}

	#show(): void {
		const changes = this.#entered && this.#painter.paint(this.#frame, this.size.rows);
		if (changes) this.#device.write(changes);
	}
}
