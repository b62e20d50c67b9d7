// A pack is a line with its format's version and the header's checksum, the header as a line of JSON, and the body:
// the spellings and then the automaton.

import {closeSync, openSync, readFileSync, readSync} from 'node:fs';
import {crc32, gunzipSync, gzipSync} from 'node:zlib';
import {PlayerError} from '../../core/faults.ts';
import type {Pack, PackHeader} from '../../core/languages/compile.ts';
import {readAutomaton} from '../../core/words/automaton.ts';
import {isLanguage} from '../../core/words/language.ts';
import {codesFor, type Lexicon} from '../../core/words/lexicon.ts';

const MARK = 'boggle-language';
const VERSION = 1;
const MAX_HEADER_BYTES = 16_384;

/** A `shipped` pack is one that the build has remade for a quick start, with its nodes gzipped as they lie in memory. */
type StoredHeader = PackHeader & {spellingBytes: number; bodyChecksum: number; shipped?: true};

export function packBytes({header, spellings, automaton}: Pack): Buffer {
	const text = Buffer.from(`\n${spellings}\n`);
	const body = Buffer.concat([text, automaton]);
	const line = JSON.stringify({
		...header,
		spellingBytes: text.length,
		bodyChecksum: crc32(body),
	} satisfies StoredHeader);
	return Buffer.concat([Buffer.from(`${MARK} ${VERSION} ${crc32(line)}\n${line}\n`), body]);
}

function headerIn(bytes: Buffer): {header: StoredHeader; length: number} {
	const end = bytes.indexOf('\n', bytes.indexOf('\n') + 1);
	const [first = '', line = ''] = bytes.toString('utf8', 0, end < 0 ? MAX_HEADER_BYTES : end).split('\n', 2);
	const [mark, version, checksum] = first.split(' ');
	if (mark === MARK && Number(version) > VERSION) throw new PlayerError({code: 'newer'});
	const header = mark === MARK && Number(checksum) === crc32(line) && JSON.parse(line);
	// Checking a language compiles patterns for all of Unicode, which takes milliseconds.
	if (!header.shipped && !isLanguage(header.language)) throw new PlayerError({code: 'damaged'});
	return {header, length: Buffer.byteLength(`${first}\n${line}\n`)};
}

/** Reads what a pack says of itself, and not its words. */
export function readPackHeader(path: string): PackHeader {
	const file = openSync(path, 'r');
	try {
		const bytes = Buffer.allocUnsafe(MAX_HEADER_BYTES);
		return headerIn(bytes.subarray(0, readSync(file, bytes))).header;
	} finally {
		closeSync(file);
	}
}

/** A chunk of the size that gzip notes at its end spares zlib a copy. */
function unzipped(packed: Buffer): Int32Array {
	const {buffer, byteOffset, length} = gunzipSync(packed, {chunkSize: packed.readUInt32LE(packed.length - 4) + 64});
	return new Int32Array(buffer, byteOffset, length / Int32Array.BYTES_PER_ELEMENT);
}

/** A pack as it ships. zlib unpacks that three times as fast as cold JavaScript reads an automaton. */
export function shippedPack(bytes: Buffer): Buffer {
	const {header, length} = headerIn(bytes);
	const nodes = readAutomaton(bytes.subarray(length + header.spellingBytes));
	const spellings = bytes.toString('utf8', length, length + header.spellingBytes).trim();
	const shipped: StoredHeader = {...header, shipped: true};
	return packBytes({header: shipped, spellings, automaton: gzipSync(nodes)});
}

export function readPack(path: string): Lexicon {
	const bytes = readFileSync(path);
	const {header, length} = headerIn(bytes);
	const body = bytes.subarray(length);
	if (crc32(body) !== header.bodyChecksum) throw new PlayerError({code: 'damaged'});
	let spellings: Map<string, string> | undefined;
	function spellingOf(word: string): string | undefined {
		const lines = () => body.toString('utf8', 0, header.spellingBytes).split('\n');
		spellings ??= new Map(lines().map(line => line.split(' ') as [string, string]));
		return spellings.get(word);
	}
	const packed = body.subarray(header.spellingBytes);
	const nodes = header.shipped ? unzipped(packed) : readAutomaton(packed);
	return {nodes, custom: false, shared: true, codes: codesFor(header.order), kit: header.kit, spellingOf};
}
