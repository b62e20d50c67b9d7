import {isUtf8} from 'node:buffer';
import {PlayerError} from '../../core/faults.ts';

export const MAX_LINE_LENGTH = 10_000;
/** How much of a refused line is passed over in search of its end. docs/commands.md states both. */
export const MAX_SKIPPED_LENGTH = 10_000_000;

type Encoding = 'bytes' | 'utf-16le' | 'utf-16be';

function sniff([first, second]: Buffer): Encoding {
	if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
	if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
	return 'bytes';
}

// Where Windows-1252 has letters or spacing that matter to us and Latin-1 has controls.
const WINDOWS_LETTERS: Record<string, string> = {
	'\x8a': 'Š',
	'\x8c': 'Œ',
	'\x8e': 'Ž',
	'\x9a': 'š',
	'\x9c': 'œ',
	'\x9e': 'ž',
	'\x9f': 'Ÿ',
};

/** Decodes a line that has one character a byte. Each is judged alone, since lists are often joined from several. */
function decodeBytes(line: string): string {
	if (!/[\x80-\xff]/.test(line)) return line;
	const bytes = Buffer.from(line, 'latin1');
	return isUtf8(bytes) ? bytes.toString() : line.replace(/[\x80-\x9f]/g, byte => WINDOWS_LETTERS[byte] ?? byte);
}

/**
 * Cuts a stream of bytes into lines of text, in constant memory, whatever its encoding (UTF-8, UTF-16, Latin-1)
 * and line ends. A line over the limit comes out at once as `null`, and the rest of it is dropped.
 */
export class LineSplitter {
	#encoding: Encoding | undefined;
	#utf16: InstanceType<typeof TextDecoder> | undefined;
	/** A first byte that came alone, which is too little to tell the encoding by. */
	#opening: Buffer = Buffer.alloc(0);
	#partial = '';
	#afterReturn = false;
	/** How much has been dropped of the line being read, or 0 if it is within the limit. */
	#skipped = 0;

	/** True once a line has gone on for so long that no end is to be expected. */
	get isInEndlessLine(): boolean {
		return this.#skipped > MAX_SKIPPED_LENGTH;
	}

	push(chunk: Buffer): (string | null)[] {
		let text = this.#widen(chunk);
		if (text === '') return [];
		const endsInReturn = text.endsWith('\r');
		if (this.#afterReturn && text.startsWith('\n')) text = text.slice(1);
		this.#afterReturn = endsInReturn;

		const complete = (this.#partial + text).split(/\r\n|\r|\n/);
		this.#partial = complete.pop() ?? '';
		if (this.#skipped > 0 && complete.length > 0) {
			complete.shift();
			this.#skipped = 0;
		}
		const lines = complete.map(line => this.#finish(line));
		if (this.#partial.length > MAX_LINE_LENGTH) {
			if (this.#skipped === 0) lines.push(null);
			this.#skipped += this.#partial.length;
			this.#partial = '';
		}
		return lines;
	}

	end(): (string | null)[] {
		const last = this.#encoding ? this.#partial : this.#opening.toString('latin1');
		return last === '' || this.#skipped > 0 ? [] : [this.#finish(last)];
	}

	#widen(chunk: Buffer): string {
		if (!this.#encoding) {
			this.#opening = Buffer.concat([this.#opening, chunk]);
			// A person's bare Enter must not wait for a second byte.
			if (this.#opening.length < 2 && this.#opening[0] !== 0x0a) return '';
			this.#encoding = sniff(this.#opening);
			return this.#widen(this.#opening);
		}
		if (this.#encoding === 'bytes') return chunk.toString('latin1');
		this.#utf16 ??= new TextDecoder(this.#encoding);
		return this.#utf16.decode(chunk, {stream: true});
	}

	#finish(line: string): string | null {
		if (line.length > MAX_LINE_LENGTH) return null;
		// Byte-order marks, and the end-of-file mark of old DOS tools.
		return (this.#utf16 ? line : decodeBytes(line)).replace(/^\ufeff+|\x1a$/g, '');
	}
}

/** The lines of a stream, in the batches in which they arrive. A line that never ends throws a `PlayerError`. */
export async function* readLineBatches(input: AsyncIterable<Buffer>): AsyncGenerator<(string | null)[]> {
	const splitter = new LineSplitter();
	for await (const chunk of input) {
		yield splitter.push(chunk);
		if (splitter.isInEndlessLine) throw new PlayerError({code: 'endless-line', most: MAX_LINE_LENGTH});
	}
	yield splitter.end();
}
