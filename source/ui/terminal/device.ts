import type {EventEmitter} from 'node:events';
import type {ReadStream, WriteStream} from 'node:tty';
import {type Capabilities, detectCapabilities} from './capabilities.ts';

export type WindowSize = {columns: number; rows: number};

/** A terminal's input, output and size, whether it is local or at the other end of an SSH session. */
export type Device = {
	capabilities: Capabilities;
	size(): WindowSize;
	/** Gives its bytes as `data` events. */
	input: EventEmitter;
	write(text: string): void;
	/** Switches raw mode. Absent for a remote terminal, whose SSH client does that. */
	setRaw?(on: boolean): void;
};

export const localDevice = (input: ReadStream, output: WriteStream): Device => ({
	capabilities: detectCapabilities(process.env, process.platform, variables => output.getColorDepth(variables)),
	// A serial line or a fresh container reports zero.
	size: () => ({columns: output.columns || 80, rows: output.rows || 24}),
	input,
	write: text => output.write(text),
	setRaw: on => (on ? input.setRawMode(true).resume() : input.pause().setRawMode(false)),
});
