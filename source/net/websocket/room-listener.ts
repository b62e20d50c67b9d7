import {randomBytes} from 'node:crypto';
import {fail, succeed} from '../../core/result.ts';
import type {ListenRequest, RoomListener} from '../../host/network.ts';
import type {Room} from '../../host/room/room.ts';
import {SECRET_LENGTH, secretFrom, writeInvite} from '../../protocol/invite.ts';
import {NET_LIMITS} from '../../protocol/limits.ts';
import type {Describe} from '../../protocol/wire.ts';
import {isSameSecret, RateLimiter} from '../limits.ts';
import type {InviteCheck} from './handshake.ts';
import {openListener} from './listener.ts';

function inviteCheckFor(room: Room, secret: string): InviteCheck {
	const guesses = new RateLimiter(NET_LIMITS.wrongSecrets);
	return async (hello, {client}) => {
		// A token is proof enough, so that somebody else's guessing cannot lock a player out of their seat.
		if (room.knows(hello.token)) return succeed(room);
		if (guesses.areUsedUp(client)) return fail('throttled');
		if (isSameSecret(hello.secret, secret)) return succeed(room);
		guesses.count(client);
		return fail('wrong-secret');
	};
}

/** Opens the port of a room in a player's own program. */
export async function listen(
	{secret = secretFrom(randomBytes(SECRET_LENGTH)), address, ...place}: ListenRequest,
	describe: Describe,
): Promise<RoomListener> {
	const {port, addresses, serve, close} = await openListener(place, {
		purpose: 'room',
		describe,
		connections: NET_LIMITS.connections,
		clientOf: peer => peer,
	});
	const invites = addresses.map(local => ({...local, text: writeInvite(local.address, port, secret)}));
	return {
		record: {secret, address: address ?? invites[0]!.address},
		port,
		invites,
		serve: room => serve(inviteCheckFor(room, secret)),
		close,
	};
}
