import type {WebSocket} from 'ws';
import {fail, type Result} from '../../core/result.ts';
import type {Room} from '../../host/room/room.ts';
import {PROTOCOL} from '../../protocol/limits.ts';
import {anyHello, type HeardHello, hello, parseMessage} from '../../protocol/schemas/guest-messages.ts';
import type {Greeting, Refused} from '../../protocol/schemas/host-messages.ts';
import {serveGuest} from './serve-guest.ts';

type Verdict = Promise<Result<Room, Refused>>;

/** Checks an invite, and gives the room that it is for. */
export type InviteCheck = (hello: HeardHello, from: {client: string | undefined; path: string}) => Verdict;

/** Hears a new socket's first message, and lets it into a room or turns it away. */
export function handshake(socket: WebSocket, judge: (hello: HeardHello) => Verdict, onAdmitted: () => void): void {
	const isOpen = () => socket.readyState === socket.OPEN;
	const answer = (greeting: Greeting) => socket.send(JSON.stringify(greeting));
	function refuse(reason: Refused): void {
		answer({type: 'refused', reason});
		socket.close();
	}

	socket.on('error', () => socket.terminate());
	socket.once('message', async data => {
		const protocol = parseMessage(anyHello, String(data))?.protocol;
		if (protocol !== undefined && protocol !== PROTOCOL) return refuse('other-release');
		const guest = parseMessage(hello, String(data));
		// What is no hello at all gets no answer.
		if (!guest || !isOpen()) return socket.terminate();
		// A guest waits for the welcome. Whatever else comes before it is not heard.
		const room = await judge(guest);
		if (!isOpen()) return socket.terminate();
		const line = room.ok ? room.value.admit(guest) : fail(room.fault);
		if (!line.ok) return refuse(line.fault);
		answer({type: 'welcome', received: line.value.received});
		onAdmitted();
		return serveGuest(socket, line.value);
	});
}
