import {WebSocket} from 'ws';
import {LIMITS} from '../core/game/rules.ts';
import type {RoomPlan} from '../host/room/record.ts';
import type {HeardHello} from './guest-messages.ts';
import {parseMessage} from './guest-messages.ts';
import {greeting, type Refused} from './host-messages.ts';
import {USUAL_PORT} from './invite.ts';
import {NET_LIMITS, PROTOCOL} from './limits.ts';

/** Why a guest did not get in. `cause` is the system's code for a room that could not be reached. */
export type KnockFault = {code: Refused | 'not-a-room'} | {code: 'unreachable'; cause: string};

export type Hello = Omit<HeardHello, 'type' | 'protocol' | 'open'> & {
	open?: {key: string; server: string; plan: RoomPlan};
};

/** Opens a socket and says hello. `onWelcome` is called before any further message can arrive. */
export function knock(
	url: string,
	hello: Hello,
	onWelcome: (socket: WebSocket, received: number) => void,
	patience: number = NET_LIMITS.dialMs,
) {
	return new Promise<KnockFault | undefined>(resolve => {
		const socket = new WebSocket(url, {maxPayload: NET_LIMITS.hostMessageBytes, perMessageDeflate: false});
		let settled = false;
		function giveUp(fault: KnockFault): void {
			if (settled) return;
			settled = true;
			clearTimeout(timer);
			socket.terminate();
			resolve(fault);
		}
		const timer = setTimeout(() => giveUp({code: 'unreachable', cause: 'ETIMEDOUT'}), patience);

		socket.on('error', ({code}: NodeJS.ErrnoException) => {
			giveUp(code && !/^(HPE|WS)_/.test(code) ? {code: 'unreachable', cause: code} : {code: 'not-a-room'});
		});
		socket.once('unexpected-response', (_, {statusCode = 0}) =>
			giveUp([502, 503, 504].includes(statusCode) ? {code: 'unreachable', cause: 'proxy'} : {code: 'not-a-room'}),
		);
		socket.once('close', () => giveUp({code: 'unreachable', cause: 'ECONNRESET'}));
		socket.once('open', () => socket.send(JSON.stringify({type: 'hello', protocol: PROTOCOL, ...hello})));
		socket.once('message', data => {
			const answer = parseMessage(greeting, String(data));
			if (answer?.type !== 'welcome') return giveUp({code: answer?.reason ?? 'not-a-room'});
			if (settled) return undefined;
			settled = true;
			clearTimeout(timer);
			onWelcome(socket, answer.received);
			return resolve(undefined);
		});
	});
}

const UNREACHABLE: Record<string, string> = {
	ECONNREFUSED: 'nothing is listening there. Ask whether the room is still open',
	ETIMEDOUT: 'there was no answer. You must be on the same network, and no firewall may be in the way',
	ECONNRESET: 'the line was cut. Try again',
	proxy: 'its proxy answers, but the game behind that does not. Try again soon',
	EPROTO: 'it does not speak TLS. Try ws:// in place of wss://',
	ENOTFOUND: 'there is no such host',
	EAI_AGAIN: 'its name could not be looked up',
	EHOSTUNREACH: 'there is no route to it. You must be on the same network',
	ENETUNREACH: 'there is no route to it. You must be on the same network',
};

export const ADMISSION_FAULT_TEXT = {
	full: `The room is full: it seats ${LIMITS.roomPlayers.max}.`,
	removed: 'The leader has removed you from this room.',
};

const isAboutCertificate = (cause: string) => /CERT|UNABLE_TO_/.test(cause);

export function knockFaultText(fault: KnockFault, url: string, {open}: Hello): string {
	const {host} = new URL(url);
	switch (fault.code) {
		case 'unreachable':
			if (isAboutCertificate(fault.cause))
				return `The certificate of ${host} cannot be trusted (${fault.cause}). For one of your own making, name its file in NODE_EXTRA_CA_CERTS.`;
			if (open && fault.cause === 'ECONNREFUSED')
				return `No server is listening at ${host}. Check the address and the port, which is usually ${USUAL_PORT}.`;
			return `Nobody is home at ${host}: ${UNREACHABLE[fault.cause] ?? `the connection failed (${fault.cause})`}.`;
		case 'not-a-room':
			return `What answers at ${host} is not a Boggle ${open ? 'server' : 'room'}.`;
		case 'wrong-secret':
			if (open) return `What answers at ${host} is somebody's own room, and not a server. To play there, join it.`;
			return "The room refused this invite: its secret is wrong. It may be an old one; ask the host for today's.";
		case 'throttled':
			return `There have been too many ${open ? 'tries to open a room' : 'wrong secrets'} from this address. Wait a moment, and try again.`;
		case 'no-room':
			return `The server at ${host} has no such room. It may have closed or expired; ask for a new invite.`;
		case 'wrong-key':
			return open?.key
				? 'The server refused the key in BOGGLE_SERVER_KEY. Check it with whoever runs the server.'
				: 'Opening a room on this server needs its key. Put that in BOGGLE_SERVER_KEY, and start again.';
		case 'no-space':
			return 'The server holds as many rooms as it may. Try again later.';
		case 'no-language':
			return 'The server does not have that language. Whoever runs it can add one with: boggle languages add';
		case 'full':
		case 'removed':
			return ADMISSION_FAULT_TEXT[fault.code];
		case 'other-release':
			return 'The room runs another release of Boggle, which cannot play with this one. Update both to the latest.';
	}
}
