import {once} from 'node:events';
import {createServer, type IncomingMessage} from 'node:http';
import {setTimeout as sleep} from 'node:timers/promises';
import {WebSocketServer} from 'ws';
import type {Place} from '../../host/network.ts';
import {NET_LIMITS, USUAL_PORT} from '../../protocol/limits.ts';
import {type Describe, wireWriter} from '../../protocol/wire.ts';
import {addressesOf} from '../addresses.ts';
import {bind, type Purpose} from '../bind.ts';
import {PendingConnections} from '../limits.ts';
import {type PageSite, pathOf} from '../web/page.ts';
import {serveGuest} from './guest-socket.ts';
import {handshake, type InviteCheck} from './handshake.ts';

type ListenerOptions = {
	purpose: Purpose;
	describe: Describe;
	connections: number;
	clientOf(peer: string | undefined, forwardedFor?: string | string[]): string | undefined;
	/** The JSON for a plain HTTP request, if there is any. */
	report?(path: string): unknown;
	site?: PageSite;
};

/** A port that takes WebSockets, once it has somebody to judge them. */
export async function openListener(place: Place, options: ListenerOptions) {
	const {purpose, describe, connections, clientOf, report, site} = options;
	const perAddress = site ? NET_LIMITS.pendingWithPage : NET_LIMITS.pendingPerAddress;
	const clientIn = ({socket, headers}: IncomingMessage) => clientOf(socket.remoteAddress, headers['x-forwarded-for']);
	const pending = new PendingConnections({perAddress, patienceMs: NET_LIMITS.helloMs});
	const server = createServer((request, response) => {
		const json = report?.(pathOf(request));
		if (site?.serve(request, response, clientIn(request))) pending.renew(request.socket, NET_LIMITS.downloadMs);
		else if (json === undefined) response.writeHead(404, {connection: 'close'}).end();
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
				const client = clientIn(request);
				// Browsers always say where a page is from, and only the room's own has any business here.
				const isForeign = headers.origin !== undefined && !site?.isOwnPage(request);
				if (isForeign || !pending.watch(socket, client)) return stream.destroy();
				return sockets.handleUpgrade(request, stream, head, guest =>
					handshake(
						guest,
						hello =>
							checkInvite(hello, {client, path: pathOf(request), isAwaited: () => guest.readyState === guest.OPEN}),
						(line, {brief = false, onPage = false}) => {
							pending.release(socket);
							serveGuest(guest, line, wireWriter(brief, describe), onPage);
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
