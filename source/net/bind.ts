import {once} from 'node:events';
import type {AddressInfo, Server} from 'node:net';
import {type Fault, PlayerError} from '../core/faults.ts';
import {range} from '../core/numbers.ts';
import type {Place} from '../host/network.ts';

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
