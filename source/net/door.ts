import {randomBytes} from 'node:crypto';
import {once} from 'node:events';
import {createServer, type Server} from 'node:http';
import type {AddressInfo, Socket} from 'node:net';
import {networkInterfaces} from 'node:os';
import {setTimeout as sleep} from 'node:timers/promises';
import {WebSocketServer} from 'ws';
import {range} from '../core/numbers.ts';
import {PlayerError} from '../core/result.ts';
import type {Door, DoorRequest} from '../host/network.ts';
import {reachableAddresses} from './addresses.ts';
import {greeter} from './greeter.ts';
import {SECRET_LENGTH, secretFrom, USUAL_PORT, writeInvite} from './invite.ts';
import {NET_LIMITS} from './limits.ts';

const SPARE_PORTS = 20;
/** The last messages get this long to leave. */
const GOODBYE_MS = 1000;

const LISTEN_FAULTS: Record<string, string> = {
	EADDRINUSE: 'that port is taken',
	EADDRNOTAVAIL: 'this machine has no such address',
	EACCES: 'that port needs special rights',
	ENOTFOUND: 'that is not an address',
	EAI_AGAIN: 'that is not an address',
};

async function bind(server: Server, host: string, port: number | undefined): Promise<void> {
	const ports = port === undefined ? range(SPARE_PORTS).map(spare => USUAL_PORT + spare) : [port];
	for (const each of ports) {
		try {
			await once(server.listen(each, host), 'listening');
			return;
		} catch (error) {
			const {code = '', message} = error as NodeJS.ErrnoException;
			if (code === 'EADDRINUSE' && each !== ports.at(-1)) continue;
			throw new PlayerError(`Cannot open the room on ${host}, port ${each}: ${LISTEN_FAULTS[code] ?? message}.`);
		}
	}
}

/** Bounds what a connection can take up before it is let in. Gives a function that lifts the bound for one. */
function limitStrangers(server: Server): (socket: Socket) => void {
	const strangers = new Map<Socket, {address?: string; timer: NodeJS.Timeout}>();
	function release(socket: Socket): void {
		clearTimeout(strangers.get(socket)?.timer);
		strangers.delete(socket);
	}
	server.maxConnections = NET_LIMITS.connections;
	server.on('connection', socket => {
		const address = socket.remoteAddress;
		if ([...strangers.values()].filter(other => other.address === address).length >= NET_LIMITS.strangersPerAddress) {
			socket.destroy();
			return;
		}
		strangers.set(socket, {address, timer: setTimeout(() => socket.destroy(), NET_LIMITS.helloMs)});
		socket.once('close', () => release(socket));
	});
	return release;
}

export async function listen({
	listen,
	port,
	secret = secretFrom(randomBytes(SECRET_LENGTH)),
	address,
}: DoorRequest): Promise<Door> {
	const server = createServer((_, response) => response.writeHead(404, {connection: 'close'}).end());
	const letIn = limitStrangers(server);
	const sockets = new WebSocketServer({noServer: true, maxPayload: NET_LIMITS.guestMessageBytes, autoPong: false});
	await bind(server, listen ?? '0.0.0.0', port);
	// A failure to accept one connection is no reason to end the room.
	server.on('error', () => {});

	const bound = server.address() as AddressInfo;
	const everywhere = bound.address === '0.0.0.0' || bound.address === '::';
	const addresses = everywhere
		? reachableAddresses(networkInterfaces())
		: [{address: bound.address, network: 'as asked'}];
	const invites = addresses.map(local => ({...local, text: writeInvite(local.address, bound.port, secret)}));

	return {
		record: {secret, port: bound.port, listen, address: address ?? invites[0]!.address},
		invites,
		serve(room) {
			const greet = greeter(room, secret);
			server.on('upgrade', (request, socket, head) => {
				// Browsers always say where a page is from, and no page has any business here.
				if (request.headers.origin !== undefined) return socket.destroy();
				return sockets.handleUpgrade(request, socket, head, guest => {
					greet(guest, request.socket.remoteAddress ?? '', () => letIn(request.socket));
				});
			});
		},
		async close() {
			const closed = once(server.close(), 'close');
			for (const guest of sockets.clients) guest.close();
			server.closeAllConnections();
			await Promise.race([closed, sleep(GOODBYE_MS, undefined, {ref: false})]);
			for (const guest of sockets.clients) guest.terminate();
		},
	};
}
