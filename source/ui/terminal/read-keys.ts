import type {EventEmitter} from 'node:events';
import {ByteDecoder} from './byte-decoder.ts';
import {KeyDecoder} from './key-decoder.ts';
import type {Key} from './keys.ts';

/** The rest of a character comes at once, or else its first byte was a whole Latin-1 one. */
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
		// After a busy spell the timer is due first, so input that is already waiting gets one more turn.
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
