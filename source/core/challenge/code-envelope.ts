import {range} from '../numbers.ts';
import {fail, type Result, succeed} from '../result.ts';
import {BitReader, BitWriter} from './bits.ts';

// A code is `BGL`, a version digit, its content, and six characters of checksum. Every version keeps this frame.
// It has only letters and digits, because chat programs take `_` and `-` for formatting.

const CODE_PREFIX = 'BGL';
/** What version 1 can hold is written as that, which every release reads. */
const VERSION = 2;
const SYMBOLS = [...'0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz'];
const CHECKSUM_LENGTH = 6;

const MAX_CODE_LENGTH = 50_000;

export type CodeFault = 'not-a-code' | 'oversized' | 'damaged' | 'newer';

/** Places where a code may start, beyond which a paste is not searched. */
const MAX_STARTS = 20;

// FNV-1a: any one changed character changes it.
const EMPTY_HASH = 0x811c9dc5;
const hashOn = (hash: number, character: string) => Math.imul(hash ^ character.charCodeAt(0), 0x01000193) >>> 0;
const digitOf = (hash: number, place: number) => SYMBOLS[Math.floor(hash / SYMBOLS.length ** place) % SYMBOLS.length];
const PLACES = range(CHECKSUM_LENGTH);

export function checksum(text: string): string {
	const hash = [...text].reduce(hashOn, EMPTY_HASH);
	return PLACES.map(place => digitOf(hash, place)).join('');
}

/** A code does not say how long it is, so it ends where its checksum follows. Gives it without that. */
function sealedAt(text: string, start: number): string | undefined {
	let hash = EMPTY_HASH;
	for (let end = start + 1; end <= text.length - CHECKSUM_LENGTH; end++) {
		hash = hashOn(hash, text[end - 1]!);
		if (PLACES.every(place => text[end + place] === digitOf(hash, place))) return text.slice(start, end);
	}
	return undefined;
}

const versionOf = (code: string) => Number(code[CODE_PREFIX.length]);

/** With no whole code to go by, only a start that is written in one piece is taken at its word. */
function faultIn(pasted: string, starts: readonly string[]): CodeFault {
	const unbroken = new RegExp(`${CODE_PREFIX}[1-9][0-9A-Za-z]{${CHECKSUM_LENGTH}}`).exec(pasted)?.[0];
	if (unbroken && versionOf(unbroken) > VERSION) return 'newer';
	return unbroken || starts.some(start => versionOf(start) === 1) || /BGL2/.test(pasted) ? 'damaged' : 'not-a-code';
}

export function sealCode(bits: readonly number[], version: number): string {
	const reader = new BitReader(bits);
	let text = CODE_PREFIX + version;
	while (reader.left > 0) text += reader.oneOf(SYMBOLS);
	return text + checksum(text);
}

/** Takes a code as it is pasted: with line breaks, spaces, quoting, and any words around it. Of several, it takes the first. */
export function openCode(pasted: string): Result<{version: number; input: BitReader}, CodeFault> {
	// Wrapping adds spaces, so the raw text may be longer than the code.
	if (pasted.length > 2 * MAX_CODE_LENGTH) return fail('oversized');
	const text = pasted.replace(/[^0-9A-Za-z]/g, '');
	if (text.length > MAX_CODE_LENGTH) return fail('oversized');
	const starts = [...text.matchAll(new RegExp(`${CODE_PREFIX}[1-9]`, 'g'))].slice(0, MAX_STARTS);
	const sealed = starts.map(({index}) => sealedAt(text, index)).find(code => code !== undefined);
	if (sealed === undefined)
		return fail(
			faultIn(
				pasted,
				starts.map(([start]) => start),
			),
		);
	if (versionOf(sealed) > VERSION) return fail('newer');
	const writer = new BitWriter();
	for (const symbol of sealed.slice(CODE_PREFIX.length + 1)) writer.oneOf(symbol, SYMBOLS);
	return succeed({version: versionOf(sealed), input: new BitReader(writer.bits)});
}
