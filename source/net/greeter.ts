import {createHash, timingSafeEqual} from 'node:crypto';
import type {WebSocket} from 'ws';
import {fail, type Result} from '../core/result.ts';
import type {Room, Visit} from '../host/room/room.ts';
import {attend} from './attend.ts';
import {anyHello, hello, parseMessage} from './guest-messages.ts';
import type {Greeting, Refused} from './host-messages.ts';
import {Allowance, NET_LIMITS, PROTOCOL} from './limits.ts';

const MAX_REMEMBERED_ADDRESSES = 10_000;

const digest = (text: string) => createHash('sha256').update(text).digest();

/** Makes the function that hears a new socket's first message, and lets it into the room or turns it away. */
export function greeter(room: Room, secret: string) {
	const guesses = new Map<string, Allowance>();

	function checkSecret(given: string, address: string): Refused | undefined {
		// The right secret is refused too, or the wait would slow nobody's guessing.
		if ((guesses.get(address)?.wait ?? 0) > 0) return 'throttled';
		if (timingSafeEqual(digest(given), digest(secret))) return undefined;
		if (guesses.size >= MAX_REMEMBERED_ADDRESSES) guesses.delete(guesses.keys().next().value!);
		if (!guesses.has(address)) guesses.set(address, new Allowance(NET_LIMITS.wrongSecrets));
		guesses.get(address)!.take();
		return 'wrong-secret';
	}

	/** Undefined for what is no hello at all, which gets no answer. */
	function judge(text: string, address: string): Result<Visit, Refused> | undefined {
		const protocol = parseMessage(anyHello, text)?.protocol;
		if (protocol !== undefined && protocol !== PROTOCOL) return fail('other-release');
		const knock = parseMessage(hello, text);
		if (!knock) return undefined;
		// A token is proof enough, so that somebody else's guessing cannot lock a player out of their seat.
		const refused = room.knows(knock.token) ? undefined : checkSecret(knock.secret, address);
		return refused ? fail(refused) : room.admit(knock);
	}

	return (socket: WebSocket, address: string, onAdmitted: () => void): void => {
		socket.on('error', () => socket.terminate());
		socket.once('message', data => {
			const visit = socket.readyState === socket.OPEN ? judge(String(data), address) : undefined;
			if (!visit) return socket.terminate();
			const greeting: Greeting = visit.ok
				? {type: 'welcome', received: visit.value.received}
				: {type: 'refused', reason: visit.fault};
			socket.send(JSON.stringify(greeting));
			if (!visit.ok) return socket.close();
			onAdmitted();
			return attend(socket, visit.value);
		});
	};
}
