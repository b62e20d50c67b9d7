import type {WebSocket} from 'ws';
import {fail, type Result} from '../../core/result.ts';
import type {MemberLine, Room} from '../../host/room/room.ts';
import {BEAT, NET_LIMITS, PROTOCOL, REVISION, TokenBucket} from '../../protocol/limits.ts';
import type {ClientMessage} from '../../protocol/messages.ts';
import {
	anyHello,
	type GuestMessage,
	guestMessage,
	type HeardHello,
	hello,
	parseMessage,
} from '../../protocol/schemas/guest-messages.ts';
import type {Greeting, Refused, Retry} from '../../protocol/schemas/host-messages.ts';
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

/** Answers a socket's pings, and cuts off one that sends too many or reads no answers. */
function answerPings(socket: WebSocket): void {
	const pings = new TokenBucket(NET_LIMITS.messages);
	socket.on('ping', data =>
		pings.take() && socket.bufferedAmount <= NET_LIMITS.queuedBytes ? socket.pong(data) : socket.terminate(),
	);
}

/** Why a hello is turned down: a reason, or a limit that will pass. */
export type Refusal = Refused | Retry;

export const reasonOf = (refusal: Refusal): Refused => (typeof refusal === 'string' ? refusal : 'throttled');

type Verdict = Promise<Result<Room, Refusal>>;

/** Where a hello came from. `isAwaited` is false once its sender has hung up. */
type Caller = {client: string | undefined; path: string; isAwaited(): boolean};

/** Checks an invite, and gives the room that it is for. */
export type InviteCheck = (hello: HeardHello, from: Caller) => Verdict;

/** Hears a new socket's first message, and lets it into a room or turns it away. */
export function handshake(
	socket: WebSocket,
	judge: (hello: HeardHello) => Verdict,
	onAdmitted: (line: MemberLine, guest: HeardHello) => void,
): void {
	const isOpen = () => socket.readyState === socket.OPEN;
	const answer = (greeting: Greeting) => socket.send(JSON.stringify(greeting));
	function refuse(refusal: Refusal): void {
		answer({type: 'refused', reason: reasonOf(refusal), retry: typeof refusal === 'string' ? undefined : refusal});
		socket.close();
	}

	socket.on('error', () => socket.terminate());
	answerPings(socket);
	socket.once('message', async data => {
		const protocol = parseMessage(anyHello, String(data))?.protocol;
		if (protocol !== undefined && protocol !== PROTOCOL) return refuse('other-release');
		const guest = parseMessage(hello, String(data));
		// What is no hello at all gets no answer.
		if (!guest || !isOpen()) return socket.terminate();
		// A guest waits for the welcome. Whatever else comes before it is not heard.
		const room = await judge(guest);
		if (!isOpen()) return socket.terminate();
		const line = room.ok ? room.value.admit({...guest, takesAnyName: !guest.revision}) : fail(room.fault);
		// To a guest who knows no locks, a locked room is a full one.
		if (!line.ok) return refuse(line.fault === 'locked' && !guest.revision ? 'full' : line.fault);
		answer({type: 'welcome', received: line.value.received, revision: REVISION});
		return onAdmitted(line.value, guest);
	});
}
