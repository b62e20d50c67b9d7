import {isUtf8} from 'node:buffer';
import {closeSync, fstatSync, openSync, readSync} from 'node:fs';
import {gunzipSync} from 'node:zlib';
import {faultOf, PlayerError} from '../../core/faults.ts';
import {range} from '../../core/numbers.ts';
import type {Language} from '../../core/words/language.ts';
import {codeOf} from '../files/errors.ts';
import {MAX_LINE_LENGTH, readLineBatches} from '../files/lines.ts';

const MAX_LIST_MEGABYTES = 64;
const MAX_LIST_BYTES = MAX_LIST_MEGABYTES * 2 ** 20;

/** How each kind of archive starts, with a byte to a character. */
const ARCHIVES: Record<string, RegExp> = {
	zip: /^PK\x03\x04/,
	bzip2: /^BZh\d1AY/,
	xz: /^\xfd7zXZ/,
	'7z': /^7z\xbc\xaf/,
	zstd: /^\x28\xb5\x2f\xfd/,
	rar: /^Rar!\x1a/,
	tar: /^.{257}ustar[\0 ]/s,
};

/** How the files of word processors and spreadsheets start, and a PDF. */
const DOCUMENT =
	/^(PK\x03\x04.{26}(\[Content_Types\]|_rels|word\/|xl\/|docProps|mimetype)|\{\\rtf|%PDF-|\xd0\xcf\x11\xe0)/s;

const tooLarge = (path: string, unpacked = false) =>
	new PlayerError({code: 'list-too-large', path, megabytes: MAX_LIST_MEGABYTES, unpacked});

/** Reads a file in chunks, so that a pipe works too and an endless one is refused. */
function readWhole(path: string): Buffer {
	const file = openSync(path, 'r');
	try {
		if (fstatSync(file).size > MAX_LIST_BYTES) throw tooLarge(path);
		const chunks: Buffer[] = [];
		const chunk = Buffer.allocUnsafe(1 << 16);
		let total = 0;
		for (let size = readSync(file, chunk); size > 0; size = readSync(file, chunk)) {
			total += size;
			if (total > MAX_LIST_BYTES) throw tooLarge(path);
			chunks.push(Buffer.from(chunk.subarray(0, size)));
		}
		return Buffer.concat(chunks);
	} finally {
		closeSync(file);
	}
}

function unpack(path: string, bytes: Buffer): Buffer {
	if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
	try {
		return gunzipSync(bytes, {maxOutputLength: MAX_LIST_BYTES});
	} catch (error) {
		if (codeOf(error) === 'ERR_BUFFER_TOO_LARGE') throw tooLarge(path, true);
		throw new PlayerError({code: 'damaged-gzip', path});
	}
}

/** A list's content, unpacked if it is gzipped. */
export function readListBytes(path: string): Buffer {
	let bytes: Buffer;
	try {
		bytes = unpack(path, readWhole(path));
	} catch (error) {
		if (error instanceof PlayerError) throw error;
		throw new PlayerError({code: 'unreadable-list', path, cause: faultOf(error)});
	}
	const start = bytes.toString('latin1', 0, 300);
	if (DOCUMENT.test(start)) throw new PlayerError({code: 'document', path});
	const [format] = Object.entries(ARCHIVES).find(([, mark]) => mark.test(start)) ?? [];
	if (format) throw new PlayerError({code: 'archive', path, format});
	return bytes;
}

const CHUNK_BYTES = 1 << 16;

/** What another code page's letters come to in Windows-1252: Cyrillic and Greek, Polish, and those of old Macs. */
const GARBLED = /[À-ÿ]{3}|\p{L}[³¹¿]|\p{Ll}[ŽŠŸˆ†]|\p{Ll}[–—]\p{Ll}|[‡\ufffd]/u;

/** The lines that are not blank. Throws a `PlayerError` for text that is in another code page than its language's. */
export async function linesIn(path: string, bytes: Buffer, language?: Language): Promise<string[]> {
	const chunks = range(Math.ceil(bytes.length / CHUNK_BYTES)).map(index =>
		bytes.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES),
	);
	const lines: string[] = [];
	let number = 0;
	for await (const batch of readLineBatches(chunks, language?.id, true))
		for (const line of batch) {
			number++;
			if (line === null) throw new PlayerError({code: 'long-line', path, line: number, most: MAX_LINE_LENGTH});
			if (line.trim() !== '') lines.push(line);
		}
	const accented = lines.filter(line => /[^\0-\x7f]/.test(line));
	const garbled = accented.filter(line => GARBLED.test(line));
	if (!isUtf8(bytes) && garbled.length > accented.length / 3 && !bytes.includes(0))
		throw new PlayerError({code: 'other-code-page', path, example: garbled[0]!.slice(0, 20)});
	return lines;
}
