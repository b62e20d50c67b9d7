import {setTimeout as sleep} from 'node:timers/promises';
import {fail, succeed} from '../../core/result.ts';
import type {Place} from '../../host/network.ts';
import type {ServerRooms} from '../../host/server/server-rooms.ts';
import {isSecret, ROOM_PATH, roomIdOf, SERVER_SECRET_LENGTH, urlOf} from '../../protocol/invite.ts';
import {USUAL_PORT} from '../../protocol/limits.ts';
import type {Describe} from '../../protocol/wire.ts';
import {clientBehind} from '../addresses.ts';
import {isSameSecret, RateLimiter, SERVER_LISTENER_LIMITS} from '../limits.ts';
import {type PageIn, pageSite} from '../web/page.ts';
import {type InviteCheck, type Refusal, reasonOf} from './handshake.ts';
import {openListener} from './listener.ts';

type ServerListenerParts = {
	rooms: ServerRooms;
	/** What opens a room, or null if anyone may. */
	key: string | null;
	log(line: string): void;
	describe: Describe;
	/** The page for guests, if the server is to serve it. */
	page?: PageIn;
};

/** Checks the hellos at a server. A room's secret is too long to guess, so wrong ones bar nobody. */
function inviteCheckFor({rooms, key}: ServerListenerParts): InviteCheck {
	const guesses = new RateLimiter(SERVER_LISTENER_LIMITS.wrongKeys);
	const openings = new RateLimiter(SERVER_LISTENER_LIMITS.publicOpenings);

	async function checkKey(given: string, client: string | undefined): Promise<Refusal | undefined> {
		const tries = key === null ? openings : guesses;
		// The right key is refused too, or the wait would slow nobody's guessing.
		const seconds = Math.ceil(tries.waitFor(client) / 1000);
		if (seconds > 0) return {limit: key === null ? 'rooms' : 'keys', seconds};
		if (key !== null && isSameSecret(given, key)) return undefined;
		tries.count(client);
		if (key === null) return undefined;
		await sleep(SERVER_LISTENER_LIMITS.wrongKeyMs, undefined, {ref: false});
		return 'wrong-key';
	}

	return async ({secret, open, ...guest}, {client, path}) => {
		if (!isSecret(secret, SERVER_SECRET_LENGTH) || !path.includes(`/${roomIdOf(secret)}`)) return fail('no-room');
		if (!open) {
			const room = await rooms.find(secret);
			return room ? succeed(room) : fail('no-room');
		}
		const refused = await checkKey(open.key, client);
		return refused ? fail(refused) : rooms.open({secret, address: open.server}, open.plan, guest);
	};
}

/** Opens a server's port. It never moves to a spare one, since saved invites name this one. */
export async function listenAsServer({listen, port = USUAL_PORT}: Place, parts: ServerListenerParts) {
	const listener = await openListener(
		{listen, port},
		{
			purpose: 'server',
			describe: parts.describe,
			connections: SERVER_LISTENER_LIMITS.connections,
			clientOf: clientBehind,
			// Its secrets are too long to guess, so it may answer to any name.
			site:
				parts.page === undefined
					? undefined
					: pageSite(parts.page, {isPagePath: path => path === '/' || ROOM_PATH.test(path)}),
			report: path => (path === '/health' ? {status: 'ok', ...parts.rooms.health} : undefined),
		},
	);
	const checkInvite = inviteCheckFor(parts);
	return {
		url: urlOf(listener.addresses[0]!.address, listener.port).slice(0, -1),
		close: listener.close,
		open: () =>
			listener.serve(async (hello, from) => {
				const verdict = await checkInvite(hello, from);
				if (!verdict.ok) parts.log(`refused ${from.client ?? 'a local client'}: ${reasonOf(verdict.fault)}`);
				return verdict;
			}),
	};
}
