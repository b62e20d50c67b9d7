import type {WebSocket} from 'ws';
import type {MemberLine} from '../../host/room/room.ts';
import {BEAT, NET_LIMITS, TokenBucket} from '../../protocol/limits.ts';
import type {ClientMessage} from '../../protocol/messages.ts';
import {type GuestMessage, guestMessage, parseMessage} from '../../protocol/schemas/guest-messages.ts';
import type {wireWriter} from '../../protocol/wire.ts';

const costOf = ({type}: GuestMessage) =>
	['start', 'next-round', 'end-round', 'rule'].includes(type) ? NET_LIMITS.heavyCommand : 1;

/** Carries one guest's messages over their socket, within the limits, until it closes or falls silent. */
export function serveGuest(
	socket: WebSocket,
	line: MemberLine,
	write: ReturnType<typeof wireWriter>,
	onPage = false,
): void {
	const listeners = new Set<(message: ClientMessage) => void>();
	const bucket = new TokenBucket(NET_LIMITS.messages);
	const pongs = new TokenBucket(NET_LIMITS.messages);
	const waiting: GuestMessage[] = [];
	let drainTimer: NodeJS.Timeout | undefined;
	// Pings are counted and not timed, so that a stall of this process is not taken for the guest's silence.
	let unansweredPings = 0;

	function drain(): void {
		drainTimer = undefined;
		for (let [message] = waiting; message && bucket.take(costOf(message)); [message] = waiting) {
			waiting.shift();
			if (message.type === 'leave') line.end(true);
			else for (const listener of listeners) listener(message);
		}
		if (waiting.length > 0) drainTimer = setTimeout(drain, bucket.wait);
	}

	function takePong(): void {
		unansweredPings = 0;
		if (!pongs.take()) socket.terminate();
	}

	socket.on('message', data => {
		if (socket.readyState !== socket.OPEN) return;
		unansweredPings = 0;
		const text = String(data);
		const message = parseMessage(guestMessage, text);
		if (onPage && text === BEAT) takePong();
		else if (!message || waiting.push(message) > 2 * NET_LIMITS.unanswered) socket.terminate();
		else if (!drainTimer) drain();
	});
	socket.on('ping', () => {
		unansweredPings = 0;
	});
	socket.on('pong', takePong);

	const ping = () => (onPage ? socket.send(BEAT) : socket.ping());
	const heartbeat = setInterval(
		() => (++unansweredPings > NET_LIMITS.unansweredPings ? socket.terminate() : ping()),
		NET_LIMITS.pingMs,
	);
	socket.once('close', () => {
		clearInterval(heartbeat);
		clearTimeout(drainTimer);
		line.end(false);
	});

	line.begin({
		send(message) {
			if (socket.bufferedAmount > NET_LIMITS.queuedBytes) return socket.terminate();
			const text = write(message);
			if (text !== undefined) socket.send(text);
			return message.type === 'closed' ? socket.close() : undefined;
		},
		subscribe(listener) {
			listeners.add(listener);
			return () => listeners.delete(listener);
		},
		resends: true,
		congested: () => socket.bufferedAmount > NET_LIMITS.congestedBytes,
	});
}
