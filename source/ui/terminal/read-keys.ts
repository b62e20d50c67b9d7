import {isUtf8} from 'node:buffer';
import type {EventEmitter} from 'node:events';
import {KeyDecoder} from './key-decoder.ts';
import type {Key} from './keys.ts';

const utf8Length = (lead: number) => (lead >= 0xf5 || lead < 0xc2 ? 1 : lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2);

const isContinuation = (byte: number) => byte >= 0x80 && byte < 0xc0;

/** Turns bytes into text, however they are cut into chunks: as UTF-8, and whatever is not that as Latin-1. */
export class ByteDecoder {
	#held: Buffer = Buffer.alloc(0);

	/** Whether the last bytes may be the start of a character, or Latin-1 by themselves. */
	get isHolding(): boolean {
		return this.#held.length > 0;
	}

	push(chunk: Buffer): string {
		const bytes = Buffer.concat([this.#held, chunk]);
		let [text, position] = isUtf8(bytes) ? [bytes.toString(), bytes.length] : ['', 0];
		while (position < bytes.length) {
			const length = utf8Length(bytes.readUInt8(position));
			const character = bytes.subarray(position, position + length);
			if (character.length < length && character.subarray(1).every(isContinuation)) break;
			const isWhole = isUtf8(character);
			text += isWhole ? character.toString() : character.toString('latin1', 0, 1);
			position += isWhole ? length : 1;
		}
		this.#held = bytes.subarray(position);
		return text;
	}

	flush(): string {
		const text = this.#held.toString('latin1');
		this.#held = Buffer.alloc(0);
		return text;
	}
}

/** How long to wait for the rest of a UTF-8 character, before its first byte is taken as Latin-1. */
const CHARACTER_WAIT_MS = 30;

/** Hands on the keys of each chunk that an input gives. Returns a function that stops it. */
export function readKeys(input: EventEmitter, onKeys: (keys: Key[]) => void): () => void {
	const [bytes, decoder] = [new ByteDecoder(), new KeyDecoder()];
	let timer: NodeJS.Timeout | undefined;
	const flush = () => (bytes.isHolding ? take(bytes.flush()) : onKeys(decoder.flush()));

	function take(text: string): void {
		clearTimeout(timer);
		const keys = decoder.push(text);
		const wait = bytes.isHolding ? CHARACTER_WAIT_MS : decoder.wait;
		// The second timer lets waiting input be read first, since after a busy spell Node runs timers before I/O.
		if (wait) timer = setTimeout(() => (timer = setTimeout(flush, 1)), wait);
		onKeys(keys);
	}

	const onData = (chunk: Buffer | string) => take(bytes.push(Buffer.from(chunk)));
	input.on('data', onData);
	return () => {
		clearTimeout(timer);
		input.off('data', onData);
	};
}
