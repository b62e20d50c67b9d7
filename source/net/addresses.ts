import {isIP} from 'node:net';
import {type NetworkInterfaceInfo, networkInterfaces} from 'node:os';
import {printable} from '../core/game/players.ts';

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
