// Reads a file or a pipe as lines of text, in constant memory.
import {PlayerError} from '../../core/faults.ts';

export const MAX_LINE_LENGTH = 10_000;
/** How much of a refused line is passed over in search of its end. docs/commands.md states both. */
export const MAX_SKIPPED_LENGTH = 10_000_000;

type Chunks = AsyncIterable<Buffer> | Iterable<Buffer>;

/** The text of a stream. ASCII reads the same in every encoding, so the libraries are loaded only at the first line that is more. */
async function* textOf(input: Chunks, language?: string, isList?: boolean): AsyncGenerator<string> {
	let decoder: {write(bytes: Buffer): string; end(): string | undefined} | undefined;
	let held = '';
	async function decodeHeld(): Promise<string> {
		const bytes = Buffer.from(held, 'latin1');
		decoder = (await import('./decoding.ts')).decoderFor(bytes, language, isList);
		return decoder.write(bytes);
	}
	for await (const chunk of input) {
		if (decoder) {
			yield decoder.write(chunk);
			continue;
		}
		held += chunk.toString('latin1');
		const first = held.search(/[^\x01-\x7f]/);
		const lineEnd = Math.max(
			held.lastIndexOf('\n', first < 0 ? undefined : first),
			held.lastIndexOf('\r', first < 0 ? undefined : first),
		);
		const whole = first < 0 && held.length > MAX_LINE_LENGTH ? held.length : lineEnd + 1;
		yield held.slice(0, whole);
		held = held.slice(whole);
		if (first >= 0 && (/[\r\n]/.test(held) || held.length > MAX_LINE_LENGTH)) yield await decodeHeld();
	}
	if (!decoder) yield /[^\x01-\x7f]/.test(held) ? await decodeHeld() : held;
	yield decoder?.end() ?? '';
}

/** Without byte-order marks, and the end-of-file mark of old DOS tools. */
const finished = (line: string) => (line.length > MAX_LINE_LENGTH ? null : line.replace(/^\ufeff+|\x1a$/g, ''));

/**
 * The lines of a stream, whatever its line ends, in the batches in which they arrive. A line over the limit comes at once
 * as `null`, and the rest of it is dropped. One that never ends throws a `PlayerError`. `language` is an id.
 */
export async function* readLineBatches(
	input: Chunks,
	language?: string,
	isList?: boolean,
): AsyncGenerator<(string | null)[]> {
	let [partial, isAfterReturn, skipped] = ['', false, 0];
	for await (const text of textOf(input, language, isList)) {
		if (text === '') continue;
		const complete = (partial + (isAfterReturn ? text.replace(/^\n/, '') : text)).split(/\r\n|\r|\n/);
		isAfterReturn = text.endsWith('\r');
		partial = complete.pop() ?? '';
		if (skipped > 0 && complete.shift() !== undefined) skipped = 0;
		const lines = complete.map(finished);
		if (partial.length > MAX_LINE_LENGTH) {
			if (skipped === 0) lines.push(null);
			skipped += partial.length;
			partial = '';
		}
		yield lines;
		if (skipped > MAX_SKIPPED_LENGTH) throw new PlayerError({code: 'endless-line', most: MAX_LINE_LENGTH});
	}
	if (partial !== '' && skipped === 0) yield [finished(partial)];
}
