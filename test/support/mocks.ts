import {spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {onTestFinished} from 'vitest';
import {scratchFolder} from './scratch.ts';

export const HAS_OPENSSL = !spawnSync('openssl', ['version']).error;

/** A self-signed certificate for these names. With `days` below zero, it has expired. */
export function certificateFor(names, days = 1) {
	const folder = scratchFolder();
	const openssl = command => spawnSync('openssl', command.split(' '), {cwd: folder});
	openssl(`req -newkey ed25519 -nodes -keyout key -out request -subj /CN=test -addext subjectAltName=${names}`);
	openssl(`x509 -req -in request -signkey key -copy_extensions copy -days ${days} -out cert`);
	return {path: join(folder, 'cert'), key: readFileSync(join(folder, 'key')), cert: readFileSync(join(folder, 'cert'))};
}

/** Has a mock server listen on the loopback address until the test ends, and gives its host and port. */
export async function hostOf(server) {
	await once(server.listen(0, '127.0.0.1'), 'listening');
	onTestFinished(() => void server.close());
	return `127.0.0.1:${server.address().port}`;
}
