import type {WebSocket} from 'ws';
import {fail, type Result} from '../../core/result.ts';
import type {MemberLine, Room} from '../../host/room/room.ts';
import {NET_LIMITS, PROTOCOL, REVISION, TokenBucket} from '../../protocol/limits.ts';
import {anyHello, type HeardHello, hello, parseMessage} from '../../protocol/schemas/guest-messages.ts';
import type {Greeting, Refused, Retry} from '../../protocol/schemas/host-messages.ts';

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
