import type {Socket} from 'node:net';
import {NET_LIMITS} from '../../protocol/limits.ts';
import {afterListeningFor} from '../timers.ts';

const VERSION_LINE = 'SSH-2.0-Boggle\r\n';
const SSH_MSG_DISCONNECT = 1;
const TOO_MANY_CONNECTIONS = 12;
const BLOCK_BYTES = 8;
const MIN_PADDING_BYTES = 4;

function uint32(value: number): Buffer {
	const bytes = Buffer.alloc(4);
	bytes.writeUInt32BE(value);
	return bytes;
}

const sized = (bytes: Buffer) => Buffer.concat([uint32(bytes.length), bytes]);

/** An unencrypted packet: its length, the padding's length, the payload, and padding to a whole block (RFC 4253). */
function packetOf(payload: Buffer): Buffer {
	const unpadded = 4 + 1 + payload.length;
	const padding = Math.ceil((unpadded + MIN_PADDING_BYTES) / BLOCK_BYTES) * BLOCK_BYTES - unpadded;
	return sized(Buffer.concat([Buffer.of(padding), payload, Buffer.alloc(padding)]));
}

/** Tells a new connection why it cannot be served, without the cost of a key exchange. OpenSSH prints the words. */
export function turnAway(socket: Socket, words: string): void {
	const noLanguageTag = uint32(0);
	const disconnect = [Buffer.of(SSH_MSG_DISCONNECT), uint32(TOO_MANY_CONNECTIONS), sized(Buffer.from(words))];
	socket.on('error', () => socket.destroy());
	socket.write(Buffer.concat([Buffer.from(VERSION_LINE), packetOf(Buffer.concat([...disconnect, noLanguageTag]))]));
	// The client hangs up. Closing first, with its own greeting unread, would reset the line and lose the words.
	socket.resume();
	socket.once(
		'close',
		afterListeningFor(NET_LIMITS.goodbyeMs, () => socket.destroy()),
	);
}
