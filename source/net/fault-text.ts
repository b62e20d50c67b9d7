// The words for why a guest could not join.

import {LIMITS} from '../core/game/rules.ts';
import type {Hello, JoinFault} from '../protocol/guest-link.ts';
import {type InviteFault, USUAL_PORT} from '../protocol/invite.ts';

export function inviteFaultText(fault: InviteFault): string {
	switch (fault.code) {
		case 'typo':
			return 'That invite has a typo in it. Check it with the host.';
		case 'only-the-end':
			return 'That is only the end of an invite. Copy all of it, from ws:// or wss:// on.';
		case 'stray-character':
			return 'That is not an invite: it has only letters and digits, or starts with ws://.';
		case 'length':
			return `An invite has 16 or 18 letters and digits, and this has ${fault.length}. Check it with the host.`;
		case 'bad-url':
			return 'That is not a valid ws:// or wss:// address.';
		case 'address-alone':
			return `Add the room's invite to the address, as in ${fault.origin}/INVITE.`;
		case 'cut-short':
			return "That invite is cut short: after the room's id come a slash and its secret.";
		case 'too-long':
			return 'That is too long to be an invite.';
	}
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

export function joinFaultText(fault: JoinFault, url: string, {open}: Hello): string {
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
