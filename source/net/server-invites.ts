import {randomBytes} from 'node:crypto';
import * as v from 'valibot';
import {BadInvite, type NewAddress} from '../host/network.ts';
import type {RoomAccess} from '../host/room/record.ts';
import {pageUrlOf, parseUrl, roomIdOf, SERVER_SECRET_LENGTH, secretFrom} from '../protocol/invite.ts';
import type {Invite} from '../protocol/room.ts';
import {serverUrl} from '../protocol/schemas/fields.ts';
export const inviteOf = ({address, secret}: RoomAccess, hasPage = false): Invite => ({
	address: new URL(address).hostname.replace(/[[\]]/g, ''),
	network: '',
	text: `${address}${roomIdOf(secret)}/${secret}`,
	pageUrl: hasPage ? pageUrlOf({url: `${address}${roomIdOf(secret)}/`, secret}) : undefined,
});

export function addressOn(typed: string): NewAddress {
	const text = typed.trim().replace(/^http/i, 'ws');
	const server = parseUrl(text)?.href.replace(/\/*$/, '/') ?? '';
	if (!v.is(serverUrl, server)) throw new BadInvite({code: 'bad-server'});
	const secret = secretFrom(randomBytes(SERVER_SECRET_LENGTH));
	return {server, secret, url: `${server}${roomIdOf(secret)}/`};
}
