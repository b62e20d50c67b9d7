// Writes to standard output and error without ever stopping the program. Node's own writes to a terminal wait for it,
// so Ctrl+S would freeze every room. A write on the thread pool is no way out, since one that waits holds up the exit.

import {writeSync} from 'node:fs';
import {codeOf} from '../../storage/files/errors.ts';

/** Standard output or error. A terminal and a pipe have Node's handle, and a file has none. */
type StandardStream = NodeJS.WriteStream & {fd: number; _handle?: {setBlocking?(blocking: boolean): unknown}};

type Done = (error?: Error | null) => void;

const RETRY_MS = 10;

/** Writes what the stream has room for now, and gives the number of bytes. */
function writeWhatFits({fd, isTTY, _handle: handle}: StandardStream, bytes: Buffer): number {
	// Set for each write, since other programs may share the mode. A shell expects its terminal to block.
	handle?.setBlocking?.(false);
	try {
		return writeSync(fd, bytes);
	} catch (error) {
		if (codeOf(error) === 'EAGAIN') return 0;
		throw error;
	} finally {
		if (isTTY) handle?.setBlocking?.(true);
	}
}

/** Writes all the bytes, as fast as they are taken, and then calls back. A failure goes only to the callback. */
export function writeWithoutBlocking(stream: StandardStream, bytes: Buffer, done: Done): void {
	let rest = bytes;
	try {
		while (rest.length > 0) {
			const written = writeWhatFits(stream, rest);
			if (written === 0) break;
			rest = rest.subarray(written);
		}
	} catch (error) {
		done(error instanceof Error ? error : new Error(String(error)));
		return;
	}
	if (rest.length === 0) done();
	else setTimeout(writeWithoutBlocking, RETRY_MS, stream, rest, done);
}

/** Windows has no writes that do not block, and its console needs Node's own for any text beyond ASCII. */
export const CAN_AVOID_BLOCKING = process.platform !== 'win32';

/** Makes output to a stopped terminal wait in its stream, as output to a full pipe does. None of it is lost. */
export function queueTerminalOutput(): void {
	for (const stream of [process.stdout, process.stderr]) {
		if (!stream.isTTY || !CAN_AVOID_BLOCKING) continue;
		stream._write = (text, encoding, done) => writeWithoutBlocking(stream, Buffer.from(text, encoding), done);
		stream._writev = (chunks, done) =>
			writeWithoutBlocking(
				stream,
				Buffer.concat(chunks.map(({chunk, encoding}) => Buffer.from(chunk, encoding))),
				done,
			);
	}
}
