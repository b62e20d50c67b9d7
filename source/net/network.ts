import {randomBytes} from 'node:crypto';
import {PlayerError} from '../core/faults.ts';
import {realEnvironment} from '../host/environment.ts';
import {BadInvite, type Dialled, type Network} from '../host/network.ts';
import {GuestLink, type Hello} from '../protocol/guest-link.ts';
import {parseInvite, type RoomAddress} from '../protocol/invite.ts';
import {NET_LIMITS} from '../protocol/limits.ts';
import type {Describe} from '../protocol/wire.ts';
import {addressOn} from './server-invites.ts';
import type {PageIn} from './web/page.ts';
import {listen} from './websocket/room-listener.ts';
import {openWebSocket} from './websocket/transport.ts';

/** The bytes to leave for the keys that every hello has. */
const HELLO_BYTES = 600;

export const secretText = () => randomBytes(16).toString('hex');

/** What opens a room on a server. Both sides read it from here. */
export const serverKey = () => process.env.BOGGLE_SERVER_KEY?.trim() ?? '';

async function linkTo(url: string, guest: Omit<Hello, 'run'>): Promise<Dialled> {
	const hello = {...guest, run: secretText()};
	const link = new GuestLink(events => openWebSocket(url, events), hello, realEnvironment);
	const fault = await link.open();
	const {open} = guest;
	if (fault)
		throw new PlayerError({
			...fault,
			host: new URL(url).host,
			opening: Boolean(open),
			hasKey: Boolean(open?.key),
		});
	return {connection: link.connection, close: expectedBack => link.close(expectedBack)};
}

export function readInvite(text: string): RoomAddress {
	const read = parseInvite(text);
	if (!read.ok) throw new BadInvite(read.fault);
	return read.value;
}

/** The real network, but for SSH, which is added where the screens that it serves are known. */
export const networkWith = (describe: Describe, readPage: PageIn): Omit<Network, 'listenSsh'> => ({
	secretText,
	listen: request => listen(request, describe, readPage),
	readInvite,
	addressOn,
	dial: ({url, secret}, guest) => linkTo(url, {...guest, secret}),
	async open({url, secret, server}, leader, plan) {
		const open = {key: serverKey(), server, plan};
		if (Buffer.byteLength(JSON.stringify(open)) > NET_LIMITS.guestMessageBytes - HELLO_BYTES)
			throw new PlayerError({code: 'plan-too-large'});
		return linkTo(url, {...leader, secret, open});
	},
});
