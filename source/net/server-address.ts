import {randomBytes} from 'node:crypto';
import * as v from 'valibot';
import {BadInvite, type NewAddress} from '../host/network.ts';
import type {DoorRecord} from '../host/room/record.ts';
import {idOf, SERVER_SECRET_LENGTH, secretFrom} from '../protocol/invite.ts';
import type {Invite} from '../protocol/room-view.ts';
import {serverUrl} from '../protocol/schemas/fields.ts';

// A room on a server is at SERVER/ID/SECRET. Its leader draws the secret, and the id follows from that, so the very
// first request has the id in its path, and a proxy sends it where it will send the guests.

export const inviteOf = ({address, secret}: DoorRecord): Invite => ({
	address: new URL(address).hostname.replace(/[[\]]/g, ''),
	network: 'the server',
	text: `${address}${idOf(secret)}/${secret}`,
});

export function addressOn(typed: string): NewAddress {
	const text = typed.trim().replace(/^http/i, 'ws');
	const server = URL.canParse(text) ? new URL(text).href.replace(/\/*$/, '/') : '';
	if (!v.is(serverUrl, server))
		throw new BadInvite("That is not a server's address. It looks like ws://HOST:PORT or wss://HOST.");
	const secret = secretFrom(randomBytes(SERVER_SECRET_LENGTH));
	return {server, secret, url: `${server}${idOf(secret)}/`};
}
