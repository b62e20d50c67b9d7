import type {EventEmitter} from 'node:events';
import {KeyDecoder} from './key-decoder.ts';
import type {Key} from './keys.ts';

/** Hands on the keys of each chunk of text that an input gives. Returns a function that stops it. */
export function readKeys(input: EventEmitter, onKeys: (keys: Key[]) => void): () => void {
	const decoder = new KeyDecoder();
	let timer: NodeJS.Timeout | undefined;
	const flush = () => onKeys(decoder.flush());

	function onData(chunk: string): void {
		clearTimeout(timer);
		const keys = decoder.push(chunk);
		// After a busy spell the timer is due first, so input that is already waiting gets one more turn.
		if (decoder.wait) timer = setTimeout(() => (timer = setTimeout(flush, 1)), decoder.wait);
		onKeys(keys);
	}

	input.on('data', onData);
	return () => {
		clearTimeout(timer);
		input.off('data', onData);
	};
}
