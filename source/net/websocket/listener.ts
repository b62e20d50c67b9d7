import {once} from 'node:events';
import {createServer, type IncomingMessage} from 'node:http';
import {setTimeout as sleep} from 'node:timers/promises';
import {WebSocketServer} from 'ws';
import type {Place} from '../../host/network.ts';
import {NET_LIMITS, USUAL_PORT} from '../../protocol/limits.ts';
import {type Describe, wireWriter} from '../../protocol/wire.ts';
import {addressesOf, bind, type Purpose} from '../addresses.ts';
import {PendingConnections} from '../limits.ts';
import {handshake, type InviteCheck, serveGuest} from './handshake.ts';

type ListenerOptions = {
	purpose: Purpose;
	describe: Describe;
	connections: number;
	clientOf(peer: string | undefined, forwardedFor?: string | string[]): string | undefined;
	/** The JSON for a plain HTTP request, if there is any. */
	page?(path: string): unknown;
};

const pathOf = ({url = ''}: IncomingMessage) => url.replace(/\?.*/s, '');

/** A port that takes WebSockets, once it has somebody to judge them. */
export async function openListener(place: Place, {purpose, describe, connections, clientOf, page}: ListenerOptions) {
	const pending = new PendingConnections({perAddress: NET_LIMITS.pendingPerAddress, patienceMs: NET_LIMITS.helloMs});
	const server = createServer((request, response) => {
		const json = page?.(pathOf(request));
		if (json === undefined) response.writeHead(404, {connection: 'close'}).end();
		else
			response
				.writeHead(200, {connection: 'close', 'content-type': 'application/json'})
				.end(`${JSON.stringify(json)}\n`);
	});
	server.maxConnections = connections;
	server.on('connection', socket => pending.watch(socket, clientOf(socket.remoteAddress)));
	const sockets = new WebSocketServer({noServer: true, maxPayload: NET_LIMITS.guestMessageBytes, autoPong: false});
	const {address, port} = await bind(server, place, USUAL_PORT, purpose);

	return {
		port,
		addresses: addressesOf(address),
		serve(checkInvite: InviteCheck): void {
			server.on('upgrade', (request, stream, head) => {
				const {socket, headers} = request;
				const client = clientOf(socket.remoteAddress, headers['x-forwarded-for']);
				// Browsers always say where a page is from, and no page has any business here.
				if (headers.origin !== undefined || !pending.watch(socket, client)) return stream.destroy();
				return sockets.handleUpgrade(request, stream, head, guest =>
					handshake(
						guest,
						hello =>
							checkInvite(hello, {client, path: pathOf(request), isAwaited: () => guest.readyState === guest.OPEN}),
						(line, {brief = false}) => {
							pending.release(socket);
							serveGuest(guest, line, wireWriter(brief, describe));
						},
					),
				);
			});
		},
		async close(): Promise<void> {
			const closed = once(server.close(), 'close');
			for (const guest of sockets.clients) guest.close();
			server.closeAllConnections();
			await Promise.race([closed, sleep(NET_LIMITS.goodbyeMs, undefined, {ref: false})]);
			for (const guest of sockets.clients) guest.terminate();
		},
	};
}
