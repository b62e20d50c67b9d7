import {start} from './program.ts';

export const KEY = 'the-key-of-a-test-server';
export const WITH_KEY = {env: {BOGGLE_SERVER_KEY: KEY}};

/** The built server on the loopback address, once it is ready. */
export async function serving(args = ['--port', '0'], options = {}, begin = start) {
	const server = begin(['serve', '--listen', '127.0.0.1', ...args], {...WITH_KEY, ...options});
	await server.see('started with');
	const [, url, port] = /^Serving at (ws:\/\/127\.0\.0\.1:(\d+))$/m.exec(server.stdout);
	return Object.assign(server, {
		url,
		port,
		health: async () => (await fetch(`http://127.0.0.1:${port}/health`)).json(),
	});
}
