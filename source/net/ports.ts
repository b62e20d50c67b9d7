import {once} from 'node:events';
import type {AddressInfo, Server} from 'node:net';
import {range} from '../core/numbers.ts';
import {PlayerError} from '../core/result.ts';
import type {Place} from '../host/network.ts';

const SPARE_PORTS = 20;

const LISTEN_FAULTS: Record<string, string> = {
	EADDRINUSE: 'that port is taken',
	EADDRNOTAVAIL: 'this machine has no such address',
	EACCES: 'that port needs special rights',
	ENOTFOUND: 'that is not an address',
	EAI_AGAIN: 'that is not an address',
};

/** `purpose` follows "Cannot" in an error. */
export async function bind(
	server: Server,
	{listen, port}: Place,
	usualPort: number,
	purpose: string,
): Promise<AddressInfo> {
	const host = listen ?? '0.0.0.0';
	const ports = port === undefined ? range(SPARE_PORTS).map(spare => usualPort + spare) : [port];
	for (const each of ports) {
		try {
			await once(server.listen(each, host), 'listening');
			break;
		} catch (error) {
			const {code = '', message} = error as NodeJS.ErrnoException;
			if (code === 'EADDRINUSE' && each !== ports.at(-1)) continue;
			throw new PlayerError(`Cannot ${purpose} on ${host}, port ${each}: ${LISTEN_FAULTS[code] ?? message}.`);
		}
	}
	// A failure to accept one connection is no reason to end a room.
	server.on('error', () => {});
	return server.address() as AddressInfo;
}
