import {randomBytes} from 'node:crypto';
import {PlayerError} from '../core/result.ts';
import type {Dialled, Network} from '../host/network.ts';
import {listen} from './door.ts';
import {GuestLink} from './guest-link.ts';
import {readInvite} from './invite.ts';
import type {Hello} from './knock.ts';
import {NET_LIMITS} from './limits.ts';
import {addressOn} from './server-address.ts';

/** Room for the keys that every hello has. */
const HELLO_BYTES = 600;

const secretText = () => randomBytes(16).toString('hex');

/** What opens a room on a server. Both sides read it from here. */
export const serverKey = () => process.env.BOGGLE_SERVER_KEY?.trim() ?? '';

async function linkTo(url: string, hello: Omit<Hello, 'run'>): Promise<Dialled> {
	const link = new GuestLink(url, {...hello, run: secretText()});
	await link.open();
	return {connection: link.connection, close: expectedBack => link.close(expectedBack)};
}

/** SSH is added where the screens that it serves are known. */
export const network: Omit<Network, 'listenSsh'> = {
	secretText,
	listen,
	readInvite,
	addressOn,
	dial: ({url, secret}, guest) => linkTo(url, {...guest, secret}),
	async open({url, secret, server}, leader, plan) {
		const open = {key: serverKey(), server, plan};
		if (Buffer.byteLength(JSON.stringify(open)) > NET_LIMITS.guestMessageBytes - HELLO_BYTES)
			throw new PlayerError('That is more than a server takes. Give fewer boards, or a shorter seed or key.');
		return linkTo(url, {...leader, secret, open});
	},
};
