import type {NetworkInterfaceInfo} from 'node:os';
import {printable} from '../core/game/players.ts';

export type LocalAddress = {address: string; network: string};

const LOOPBACK = {address: '127.0.0.1', network: 'this machine only'};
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
