import {once} from 'node:events';
import {connect, createServer} from 'node:net';
import {readInvite} from '../../source/net/network.ts';

/** A TCP proxy on 127.0.0.1 that can delay, stall and cut what passes, and keeps what the host sends. */
export async function proxyTo(port, {delay = 0} = {}) {
	const sockets = new Set();
	const proxy = {
		delay,
		stalled: false,
		fromHost: '',
		cut() {
			for (const socket of sockets) socket.destroy();
		},
		close() {
			proxy.cut();
			server.close();
		},
	};
	function pipe(from, to, keep) {
		sockets.add(from);
		from.setNoDelay(true).on('error', () => {});
		from.on('close', () => setTimeout(() => sockets.delete(from) && !proxy.stalled && to.destroy(), proxy.delay));
		from.on('data', data => {
			keep?.(data);
			if (!proxy.stalled) setTimeout(() => to.write(data), proxy.delay);
		});
	}
	const server = createServer(guest => {
		const host = connect(port, '127.0.0.1');
		pipe(guest, host);
		pipe(host, guest, data => (proxy.fromHost += data.toString('latin1')));
	});
	await once(server.listen(0, '127.0.0.1'), 'listening');
	return Object.assign(proxy, {url: `ws://127.0.0.1:${server.address().port}/`});
}

export const portOf = invite => Number(new URL(readInvite(invite).url).port);

/** Every room in a test listens on the loopback address alone. */
export const HOST = ['host', '--listen', '127.0.0.1', '--port', '0', '--name', 'Ann'];

export const inviteIn = text => /boggle join (\S+)/.exec(text)[1];
