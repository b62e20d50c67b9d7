import {WebSocket} from 'ws';
import {LIMITS} from '../core/game/rules.ts';
import type {Knock} from '../host/room/room.ts';
import {parseMessage} from './guest-messages.ts';
import {greeting, type Refused} from './host-messages.ts';
import {NET_LIMITS, PROTOCOL} from './limits.ts';

/** Why a guest did not get in. `cause` is the system's code for a room that could not be reached. */
export type KnockFault = {code: Refused | 'not-a-room'} | {code: 'unreachable'; cause: string};

export type Hello = Knock & {secret: string};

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
	ENOTFOUND: 'there is no such host',
	EAI_AGAIN: 'its name could not be looked up',
	EHOSTUNREACH: 'there is no route to it. You must be on the same network',
	ENETUNREACH: 'there is no route to it. You must be on the same network',
};

export function knockFaultText(fault: KnockFault, url: string): string {
	const {host} = new URL(url);
	switch (fault.code) {
		case 'unreachable':
			return `Nobody is home at ${host}: ${UNREACHABLE[fault.cause] ?? `the connection failed (${fault.cause})`}.`;
		case 'not-a-room':
			return `What answers at ${host} is not a Boggle room.`;
		case 'wrong-secret':
			return "The room refused this invite: its secret is wrong. It may be an old one; ask the host for today's.";
		case 'throttled':
			return 'The room has had too many wrong secrets from this address. Wait a moment, and try again.';
		case 'full':
			return `The room is full: it seats ${LIMITS.roomPlayers.max}.`;
		case 'removed':
			return 'The leader has removed you from this room.';
		case 'other-release':
			return 'The room runs another release of Boggle, which cannot play with this one. Update both to the latest.';
	}
}
