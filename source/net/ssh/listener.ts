import {createHash} from 'node:crypto';
import {once} from 'node:events';
import {createServer, type Socket} from 'node:net';
import {setImmediate} from 'node:timers/promises';
import type {AuthContext, Connection} from 'ssh2';
import ssh2, {type ServerConfig} from 'ssh2';
import type {Place, SshListener, SshRooms, SshScreens} from '../../host/network.ts';
import {normaliseCode} from '../../protocol/invite.ts';
import {NET_LIMITS, TokenBucket, USUAL_SSH_PORT} from '../../protocol/limits.ts';
import {bind} from '../bind.ts';
import {GuessQueue, PendingConnections, SSH_LIMITS} from '../limits.ts';
import {refusalLog} from '../refusal-log.ts';
import {serveSession} from './session.ts';
import type {ShellSession} from './shell-session.ts';
import {turnAway} from './turn-away.ts';

function publicPartOf(text: string): Buffer | undefined {
	const key = ssh2.utils.parseKey(text);
	return key instanceof Error || key?.type !== 'ssh-ed25519' || !key.isPrivateKey() ? undefined : key.getPublicSSH();
}

export const hostKeys = {
	isUsable: (key: string) => publicPartOf(key) !== undefined,

	/** A new key. ssh2 cannot read back about one in 300 of those that it makes. */
	make(): string {
		const key = ssh2.utils.generateKeyPairSync('ed25519').private;
		return hostKeys.isUsable(key) ? key : hostKeys.make();
	},
};

/** A host key's fingerprint, as `ssh` shows it. */
export const fingerprintOf = (key: string) =>
	`SHA256:${createHash('sha256').update(publicPartOf(key)!).digest('base64').replace(/=+$/, '')}`;

/**
 * Logs a client in. The user name is the secret, and nothing else is asked. `judge` gives the words of a refusal, which
 * `ssh` prints only as the instructions to a keyboard-interactive login, so one is held that has no questions.
 */
export function logIn(
	client: Connection,
	judge: (user: string) => Promise<string | undefined>,
	onError: () => void,
): void {
	let verdict: Promise<string | undefined> | undefined;
	let told = false;

	async function answer(attempt: AuthContext): Promise<void> {
		verdict ??= judge(attempt.username);
		const refusal = await verdict;
		if (refusal === undefined) attempt.accept();
		else if (told) client.end();
		else if (attempt.method !== 'keyboard-interactive') attempt.reject(['keyboard-interactive']);
		else {
			told = true;
			attempt.prompt([], '', refusal, () => attempt.reject([]));
		}
	}
	client.on('authentication', attempt => answer(attempt).catch(onError));
}

const MAX_USER_LENGTH = 64;

/**
 * The key exchanges on offer. The others cost far more to answer than to ask for. The order matters: ssh2 throws away
 * the packet that Dropbear sends on a guess, even a right one, and Dropbear sends it again only if our first choice is
 * not its own.
 */
const KEY_EXCHANGES = ['curve25519-sha256@libssh.org', 'curve25519-sha256'];

const configFor = (hostKey: string) =>
	({
		hostKeys: [hostKey],
		// Compressed input can swell past any limit.
		algorithms: {kex: KEY_EXCHANGES, compress: ['none']},
		keepaliveInterval: SSH_LIMITS.keepAlive.everyMs,
		keepaliveCountMax: SSH_LIMITS.keepAlive.misses,
	}) as ServerConfig;

function readSlowly(socket: Socket): void {
	const bucket = new TokenBucket(SSH_LIMITS.bytes);
	socket.on('data', ({length}) => {
		bucket.take(length);
		if (bucket.wait === 0) return;
		socket.pause();
		setTimeout(() => socket.resume(), bucket.wait + 1).unref();
	});
}

/** Opens a port where `ssh` gets the game, and nothing else. */
export async function listenSsh(
	place: Place,
	rooms: SshRooms,
	hostKey: string,
	screens: SshScreens,
): Promise<SshListener> {
	const report = refusalLog(line => rooms.report?.(line), SSH_LIMITS.loggedRefusals);
	const pending = new PendingConnections({
		perAddress: SSH_LIMITS.pendingPerAddress,
		patienceMs: SSH_LIMITS.loginMs,
		onTimeout: ({remoteAddress}) => report(`refused ${remoteAddress} over SSH: too slow to log in`),
	});
	const guesses = new GuessQueue(NET_LIMITS.wrongSecrets, SSH_LIMITS.turnMs);
	const callers = new Map<Socket, ShellSession | undefined>();

	async function refusalOf(secret: string, socket: Socket): Promise<string | undefined> {
		const address = socket.remoteAddress;
		const isRight = async () => (await rooms.find(secret)) !== undefined;
		if (rooms.guessable) {
			const verdict = await guesses.judge(address, {isRight, isAwaited: () => socket.writable});
			if (verdict === 'right') return undefined;
			if (verdict === 'throttled') {
				report(`refused ${address} over SSH: throttled`);
				return screens.describe({code: 'ssh-throttled'});
			}
		} else if (await isRight()) return undefined;
		report(`refused ${address} over SSH: no-room`);
		return screens.describe({code: 'ssh-no-room'});
	}

	/** The words for a new connection that is past a limit, if it is. */
	function limitFor({remoteAddress: address}: Socket): string | undefined {
		if (callers.size >= SSH_LIMITS.connections) {
			report(`refused ${address} over SSH: too many connections`);
			return screens.describe({code: 'ssh-full'});
		}
		if (!pending.isCrowded(address)) return undefined;
		report(`refused ${address} over SSH: too many logging in from that address`);
		return screens.describe({code: 'ssh-crowded'});
	}

	function serveGuest(client: Connection, socket: Socket): void {
		const keyExchanges = new TokenBucket(SSH_LIMITS.keyExchanges);
		let secret = '';
		function disconnect(atOnce: boolean): void {
			if (atOnce) socket.destroy();
			else setTimeout(() => socket.destroy(), NET_LIMITS.goodbyeMs).unref();
		}
		function judge(user: string): Promise<string | undefined> {
			secret = normaliseCode(user.slice(0, MAX_USER_LENGTH));
			pending.renew(socket);
			return refusalOf(secret, socket);
		}

		// After a fault ssh2 stops reading but leaves the socket open.
		client.on('error', () => disconnect(true));
		client.on('rekey', () => keyExchanges.take() || disconnect(true));
		logIn(client, judge, () => disconnect(true));
		client.once('session', accept => {
			const parts = {findRoom: () => rooms.find(secret), queuedBytes: () => socket.writableLength};
			serveSession(accept(), {...parts, hostKey, screens, disconnect}, shell => {
				pending.release(socket);
				callers.set(socket, shell);
			});
		});
	}

	const server = createServer({noDelay: true}, socket => {
		const limit = limitFor(socket);
		if (limit !== undefined) {
			turnAway(socket, limit);
			readSlowly(socket);
			return;
		}
		pending.watch(socket, socket.remoteAddress);
		callers.set(socket, undefined);
		socket.once('close', () => {
			callers.get(socket)?.end({code: 'line-closed'});
			callers.delete(socket);
		});
		// One of ssh2's servers for each socket, since it would not say which socket a client has.
		new ssh2.Server(configFor(hostKey), client => serveGuest(client, socket)).injectSocket(socket);
		readSlowly(socket);
	});
	server.maxConnections = SSH_LIMITS.connections + SSH_LIMITS.turnedAway;
	server.on('drop', peer => report(`refused ${peer?.remoteAddress} over SSH: too many connections`));
	const {port} = await bind(server, place, USUAL_SSH_PORT, 'ssh');

	return {
		port,
		fingerprint: fingerprintOf(hostKey),
		async close() {
			const closed = once(server.close(), 'close');
			// A room that has closed for good is still telling its guests so.
			await setImmediate();
			for (const [socket, shell] of callers) {
				if (shell) shell.end({code: 'room-stopped'});
				else socket.destroy();
			}
			await closed;
		},
	};
}
