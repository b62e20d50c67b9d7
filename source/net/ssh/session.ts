import type {Session} from 'ssh2';
import {clamp} from '../../core/numbers.ts';
import {SSH_LIMITS} from '../limits.ts';
import {ShellSession, type ShellSessionParts} from './shell-session.ts';

const TERMINAL_VARIABLES = [
	'LANG',
	'LC_ALL',
	'LC_CTYPE',
	'LC_MESSAGES',
	'LANGUAGE',
	'NO_COLOR',
	'COLORTERM',
	'COLORFGBG',
];
const MAX_VARIABLE_LENGTH = 100;

/** The least packet size that a client may ask for. With 0, ssh2 would cut its output up for ever. */
const MIN_PACKET_BYTES = 1024;
const packetSizeOf = (session: Session) =>
	(session as unknown as {_chanInfo: {outgoing: {packetSize: number}}})._chanInfo.outgoing.packetSize;

/** A client's window, within the limits. One that does not know its size says 0. */
const windowOf = ({cols, rows}: {cols: number; rows: number}) => ({
	columns: clamp(cols || 80, 1, SSH_LIMITS.window.columns),
	rows: clamp(rows || 24, 1, SSH_LIMITS.window.rows),
});

/** Gives a session the game for its shell. ssh2 refuses what has no listener: commands, subsystems, agents and X11. */
export function serveSession(session: Session, parts: ShellSessionParts, onShell: (shell: ShellSession) => void): void {
	const variables: Record<string, string> = {};
	let window = windowOf({cols: 0, rows: 0});
	let shell: ShellSession | undefined;
	if (packetSizeOf(session) < MIN_PACKET_BYTES) {
		parts.disconnect(true);
		return;
	}

	session.on('env', (accept, _, {key, val}) => {
		if (TERMINAL_VARIABLES.includes(key)) variables[key] = val.slice(0, MAX_VARIABLE_LENGTH);
		accept?.();
	});
	session.on('pty', (accept, _, request) => {
		variables.TERM = (request as typeof request & {term: string}).term.slice(0, MAX_VARIABLE_LENGTH);
		window = windowOf(request);
		accept?.();
	});
	session.on('window-change', (accept, _, request) => {
		window = windowOf(request);
		shell?.resized();
		accept?.();
	});
	session.once('shell', accept => {
		const channel = accept();
		for (const stream of [channel, channel.stderr]) stream.on('error', () => parts.disconnect(true));
		if (variables.TERM === undefined || variables.TERM === 'dumb') {
			channel.write(`${parts.screens.describe({code: 'ssh-no-terminal'})}\n`.replaceAll('\n', '\r\n'));
			channel.exit(1);
			channel.end();
			parts.disconnect(false);
			return;
		}
		shell = new ShellSession(channel, {variables, window: () => window}, parts);
		onShell(shell);
	});
}
