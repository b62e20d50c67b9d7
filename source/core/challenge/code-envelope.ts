import {range} from '../numbers.ts';
import {fail, type Result, succeed} from '../result.ts';
import {BitReader, BitWriter} from './bits.ts';

// A code is `BGL`, a version digit, its content, and six characters of checksum. Every version keeps this frame.
// It has only letters and digits, because chat programs take `_` and `-` for formatting.

const CODE_PREFIX = 'BGL';
/** The newest version that can be read. A challenge that fits version 1 is written as that, for older releases. */
const VERSION = 2;
const SYMBOLS = [...'0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz'];
const CHECKSUM_LENGTH = 6;

const MAX_CODE_LENGTH = 50_000;

export type CodeFault = 'not-a-code' | 'oversized' | 'damaged' | 'newer';

/** How many `BGL`s in a paste are tried as the start of a code. */
const MAX_STARTS = 20;

// The hash is FNV-1a, which changes if any one character does.
const EMPTY_HASH = 0x811c9dc5;
const addToHash = (hash: number, character: string) => Math.imul(hash ^ character.charCodeAt(0), 0x01000193) >>> 0;
const PLACES = range(CHECKSUM_LENGTH);
const PLACE_VALUES = PLACES.map(place => SYMBOLS.length ** place);
const digitOf = (hash: number, place: number) => SYMBOLS[Math.floor(hash / PLACE_VALUES[place]!) % SYMBOLS.length];

export function checksum(text: string): string {
	let hash = EMPTY_HASH;
	for (const character of text) hash = addToHash(hash, character);
	return PLACES.map(place => digitOf(hash, place)).join('');
}

/** The code at `start`, without its checksum. A code has no length field, so it ends where a checksum matches. */
function sealedAt(text: string, start: number): string | undefined {
	let hash = EMPTY_HASH;
	for (let end = start + 1; end <= text.length - CHECKSUM_LENGTH; end++) {
		hash = addToHash(hash, text.charAt(end - 1));
		if (PLACES.every(place => text[end + place] === digitOf(hash, place))) return text.slice(start, end);
	}
	return undefined;
}

export const versionOf = (code: string) => Number(code[CODE_PREFIX.length]);

/** Why a paste has no valid code. A newer version is believed only in an unbroken run, since prose can spell `BGL3`. */
function faultIn(pasted: string, starts: readonly RegExpExecArray[]): CodeFault {
	const unbroken = new RegExp(`${CODE_PREFIX}[1-9][0-9A-Za-z]{${CHECKSUM_LENGTH}}`).exec(pasted)?.[0];
	if (unbroken && versionOf(unbroken) > VERSION) return 'newer';
	return unbroken || starts.some(([start]) => versionOf(start) === 1) || /BGL2/.test(pasted) ? 'damaged' : 'not-a-code';
}

export function sealCode(bits: readonly number[], version: number): string {
	const reader = new BitReader(bits);
	let text = CODE_PREFIX + version;
	while (reader.left > 0) text += reader.oneOf(SYMBOLS);
	return text + checksum(text);
}

function readerOf(sealed: string): BitReader {
	const writer = new BitWriter();
	for (const symbol of sealed.slice(CODE_PREFIX.length + 1)) writer.oneOf(symbol, SYMBOLS);
	return new BitReader(writer.bits);
}

/** Finds the first valid code in a paste, ignoring line breaks, spaces, quoting and any words around it. */
export function openCode(pasted: string): Result<{version: number; input: BitReader}, CodeFault> {
	// Wrapping adds spaces, so the raw text may be longer than the code.
	if (pasted.length > 2 * MAX_CODE_LENGTH) return fail('oversized');
	const text = pasted.replace(/[^0-9A-Za-z]/g, '');
	if (text.length > MAX_CODE_LENGTH) return fail('oversized');
	const starts = [...text.matchAll(new RegExp(`${CODE_PREFIX}[1-9]`, 'g'))].slice(0, MAX_STARTS);
	const sealed = starts.map(({index}) => sealedAt(text, index)).find(code => code !== undefined);
	if (sealed === undefined) return fail(faultIn(pasted, starts));
	if (versionOf(sealed) > VERSION) return fail('newer');
	return succeed({version: versionOf(sealed), input: readerOf(sealed)});
}

/** The first `symbols` of a stored code, if it is whole. A long history has too many codes to open them all. */
export function startOfCode(code: string, symbols: number): BitReader | undefined {
	const sealed = code.slice(0, -CHECKSUM_LENGTH);
	const isWhole = versionOf(code) <= VERSION && code.endsWith(checksum(sealed));
	return isWhole ? readerOf(sealed.slice(0, CODE_PREFIX.length + 1 + symbols)) : undefined;
}
