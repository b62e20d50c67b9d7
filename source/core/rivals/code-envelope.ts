import {fail, type Result, succeed} from '../result.ts';
import {BitReader, BitWriter} from './bits.ts';

// A code is `BGL`, a version digit, its content, and six characters of checksum. Every version keeps this frame.
// It has only letters and digits, because chat programs take `_` and `-` for formatting.

const CODE_PREFIX = 'BGL';
const VERSION = 1;
const SYMBOLS = [...'0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz'];
const CHECKSUM_LENGTH = 6;

const MAX_CODE_LENGTH = 50_000;

export type CodeFault = 'not-a-code' | 'oversized' | 'damaged' | 'newer';

/** FNV-1a: any one changed character changes it. */
function checksum(text: string): string {
	let hash = 0x811c9dc5;
	for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193) >>> 0;
	const digit = (place: number) => SYMBOLS[Math.floor(hash / SYMBOLS.length ** place) % SYMBOLS.length];
	return Array.from({length: CHECKSUM_LENGTH}, (_, place) => digit(place)).join('');
}

export function sealCode(bits: readonly number[], version = VERSION): string {
	const reader = new BitReader(bits);
	let text = CODE_PREFIX + version;
	while (reader.left > 0) text += reader.oneOf(SYMBOLS);
	return text + checksum(text);
}

/** Takes a code as it is pasted: with line breaks, spaces, quoting, and perhaps the words that led up to it. */
export function openCode(pasted: string): Result<BitReader, CodeFault> {
	// Wrapping adds spaces, so the raw text may be longer than the code.
	if (pasted.length > 2 * MAX_CODE_LENGTH) return fail('oversized');
	const text = pasted.replace(/[^0-9A-Za-z]/g, '');
	if (text.length > MAX_CODE_LENGTH) return fail('oversized');
	const start = text.search(new RegExp(`${CODE_PREFIX}[1-9]`));
	if (start < 0) return fail('not-a-code');

	const code = text.slice(start);
	const sealed = code.slice(0, -CHECKSUM_LENGTH);
	if (Number(code[CODE_PREFIX.length]) > VERSION) return fail('newer');
	if (checksum(sealed) !== code.slice(-CHECKSUM_LENGTH)) return fail('damaged');
	const writer = new BitWriter();
	for (const symbol of sealed.slice(CODE_PREFIX.length + 1)) writer.oneOf(symbol, SYMBOLS);
	return succeed(new BitReader(writer.bits));
}
