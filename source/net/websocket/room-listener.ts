import {randomBytes} from 'node:crypto';
import {fail, succeed} from '../../core/result.ts';
import type {ListenRequest, RoomListener} from '../../host/network.ts';
import type {Room} from '../../host/room/room.ts';
import {pageUrlOf, SECRET_LENGTH, secretFrom, urlOf, writeInvite} from '../../protocol/invite.ts';
import {NET_LIMITS} from '../../protocol/limits.ts';
import type {Describe} from '../../protocol/wire.ts';
import {GuessQueue, isSameSecret} from '../limits.ts';
import {type PageIn, pageSite} from '../web/page.ts';
import type {InviteCheck} from './handshake.ts';
import {openListener} from './listener.ts';

function inviteCheckFor(room: Room, secret: string): InviteCheck {
	const guesses = new GuessQueue(NET_LIMITS.wrongSecrets, NET_LIMITS.turnMs);
	return async (hello, {client, isAwaited}) => {
		// A token is proof enough, so that somebody else's guessing cannot lock a player out of their seat.
		if (room.knows(hello.token)) return succeed(room);
		const verdict = await guesses.judge(client, {isRight: () => isSameSecret(hello.secret, secret), isAwaited});
		if (verdict === 'right') return succeed(room);
		return fail(verdict === 'wrong' ? 'wrong-secret' : verdict);
	};
}

/** Opens the port of a room in a player's own program. */
export async function listen(
	{secret = secretFrom(randomBytes(SECRET_LENGTH)), address, web = true, webUrl, ...place}: ListenRequest,
	describe: Describe,
	readPage: PageIn,
): Promise<RoomListener> {
	const given = webUrl === undefined ? undefined : new URL(webUrl);
	const names = ['localhost', place.listen?.toLowerCase(), given?.hostname].flatMap(name => name ?? []);
	const isPagePath = (path: string) => path === '/' || path === given?.pathname;
	const site = web ? pageSite(readPage, {isPagePath, names, publicOrigin: given?.origin}) : undefined;
	const {port, addresses, serve, close} = await openListener(place, {
		purpose: 'room',
		describe,
		connections: NET_LIMITS.connections,
		clientOf: peer => peer,
		site,
	});
	const invites = addresses.map(local => ({
		...local,
		text: writeInvite(local.address, port, secret),
		pageUrl: site && pageUrlOf({url: webUrl ?? urlOf(local.address, port), secret}),
	}));
	return {
		record: {secret, address: address ?? invites[0]!.address},
		port,
		invites,
		serve: room => serve(inviteCheckFor(room, secret)),
		close,
	};
}
