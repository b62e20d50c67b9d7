import {randomBytes} from 'node:crypto';
import {once} from 'node:events';
import {type AddressInfo, isIP, type Server} from 'node:net';
import {type NetworkInterfaceInfo, networkInterfaces} from 'node:os';
import * as v from 'valibot';
import {type Fault, PlayerError} from '../core/faults.ts';
import {printable} from '../core/game/players.ts';
import {range} from '../core/numbers.ts';
import {BadInvite, type NewAddress, type Place} from '../host/network.ts';
import type {RoomAccess} from '../host/room/record.ts';
import {idOf, pageUrlOf, SERVER_SECRET_LENGTH, secretFrom} from '../protocol/invite.ts';
import type {Invite} from '../protocol/room.ts';
import {serverUrl} from '../protocol/schemas/fields.ts';

type LocalAddress = {address: string; network: string};

const LOOPBACK = {address: '127.0.0.1', network: ''};
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|vEthernet|lxc|lxd|podman|cni)/i;
const HOME_NETWORK = /^(192\.168|10|172\.(1[6-9]|2\d|3[01]))\./;

const unlikeliness = ({address, network}: LocalAddress) =>
	(address.startsWith('169.254.') ? 4 : 0) + (VIRTUAL.test(network) ? 2 : 0) + (HOME_NETWORK.test(address) ? 0 : 1);

/** The addresses at which guests might reach this machine, the likeliest first. */
export function reachableAddresses(interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>): LocalAddress[] {
	const found = Object.entries(interfaces).flatMap(([network, entries = []]) =>
		entries
			.filter(({family, internal}) => family === 'IPv4' && !internal)
			.map(({address}) => ({address, network: printable(network)})),
	);
	return found.length > 0 ? found.sort((a, b) => unlikeliness(a) - unlikeliness(b)) : [LOOPBACK];
}

/** The addresses that lead to a socket which is bound to this one. */
export const addressesOf = (bound: string): LocalAddress[] =>
	bound === '0.0.0.0' || bound === '::' ? reachableAddresses(networkInterfaces()) : [{address: bound, network: ''}];

/**
 * Whose connection it is. A peer on this machine or a private network may be a proxy that speaks for many, so it stands
 * for the client that it names last in `X-Forwarded-For`, or else for nobody in particular.
 */
export function clientBehind(peer = '', forwardedFor?: string | string[]): string | undefined {
	const address = peer.replace(/^::ffff:/, '');
	if (!HOME_NETWORK.test(address) && !/^(127\.|::1$|f[cd]\w\w:)/.test(address)) return address;
	const named = String(forwardedFor).split(',').at(-1)!.trim();
	return isIP(named) ? named : undefined;
}

// A room on a server is at SERVER/ID/SECRET. Its leader draws the secret, and the id follows from that, so the very
// first request has the id in its path, and a proxy sends it where it will send the guests.

export const inviteOf = ({address, secret}: RoomAccess, hasPage = false): Invite => ({
	address: new URL(address).hostname.replace(/[[\]]/g, ''),
	network: '',
	text: `${address}${idOf(secret)}/${secret}`,
	pageUrl: hasPage ? pageUrlOf({url: `${address}${idOf(secret)}/`, secret}) : undefined,
});

export function addressOn(typed: string): NewAddress {
	const text = typed.trim().replace(/^http/i, 'ws');
	const server = URL.canParse(text) ? new URL(text).href.replace(/\/*$/, '/') : '';
	if (!v.is(serverUrl, server)) throw new BadInvite({code: 'bad-server'});
	const secret = secretFrom(randomBytes(SERVER_SECRET_LENGTH));
	return {server, secret, url: `${server}${idOf(secret)}/`};
}

const SPARE_PORTS = 20;

export type Purpose = Extract<Fault, {code: 'cannot-listen'}>['purpose'];

/** Has a server listen on the port asked for, or else on the first free one from the usual one on. */
export async function bind(
	server: Server,
	{listen, port}: Place,
	usualPort: number,
	purpose: Purpose,
): Promise<AddressInfo> {
	const host = listen ?? '0.0.0.0';
	const ports = port === undefined ? range(SPARE_PORTS).map(spare => usualPort + spare) : [port];
	for (const each of ports) {
		try {
			await once(server.listen(each, host), 'listening');
			break;
		} catch (error) {
			const {code: errno = '', message} = error as NodeJS.ErrnoException;
			if (errno === 'EADDRINUSE' && each !== ports.at(-1)) continue;
			throw new PlayerError({code: 'cannot-listen', purpose, host, port: each, errno, message});
		}
	}
	// A failure to accept one connection is no reason to end a room.
	server.on('error', () => {});
	return server.address() as AddressInfo;
}
