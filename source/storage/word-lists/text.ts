import {isUtf8} from 'node:buffer';
import {closeSync, fstatSync, openSync, readSync} from 'node:fs';
import {gunzipSync} from 'node:zlib';
import {type Fault, faultOf, PlayerError} from '../../core/faults.ts';
import {ENGLISH, type Language} from '../../core/words/language.ts';
import {codeOf} from '../files/errors.ts';
import {LineSplitter, MAX_LINE_LENGTH} from '../files/lines.ts';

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
	const [format] = Object.entries(ARCHIVES).find(([, mark]) => mark.test(start)) ?? [];
	if (format) throw new PlayerError({code: 'archive', path, format});
	return bytes;
}

const CHUNK_BYTES = 1 << 16;

/** Spots a list in an old code page. A file that is not Unicode is read as Latin-1, which would quietly turn another code page into nonsense. */
function codePageFault(path: string, bytes: Buffer, language: Language): Fault | undefined {
	const sample = bytes.toString('latin1', 0, CHUNK_BYTES);
	if (sample.includes('\0')) return undefined;
	const lines = sample.split(/[\r\n]/).slice(0, sample.length < bytes.length ? -1 : undefined);
	const undecoded = lines.filter(line => !isUtf8(Buffer.from(line, 'latin1')));
	const runs = undecoded.filter(line => /[\xc0-\xff]{3}/.test(line));
	if (runs.length > undecoded.length / 2) return {code: 'cyrillic-code-page', path};
	const needsMore = /[^\0-\xff]/.test(language.letters);
	return needsMore && undecoded.length > 0 ? {code: 'latin-code-page', path, language: language.name} : undefined;
}

/** The lines that are not blank, trimmed. */
export function linesIn(path: string, bytes: Buffer, language = ENGLISH): string[] {
	const codePage = codePageFault(path, bytes, language);
	if (codePage) throw new PlayerError(codePage);
	const splitter = new LineSplitter();
	const lines: string[] = [];
	let number = 0;
	for (let start = 0; start < bytes.length + CHUNK_BYTES; start += CHUNK_BYTES) {
		const batch = start < bytes.length ? splitter.push(bytes.subarray(start, start + CHUNK_BYTES)) : splitter.end();
		for (const line of batch) {
			number++;
			if (line === null) throw new PlayerError({code: 'long-line', path, line: number, most: MAX_LINE_LENGTH});
			if (line.trim() !== '') lines.push(line.trim());
		}
	}
	return lines;
}
