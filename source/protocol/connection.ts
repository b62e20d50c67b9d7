import type {ClientMessage, HostMessage} from './messages.ts';

/** One end of a line. What is sent arrives later, whole and in order. */
export type End<Sent, Heard> = {
	send(message: Sent): void;
	/** Gives a function that stops the listening. */
	subscribe(listener: (message: Heard) => void): () => void;
};

/** A front end's only way to its game. */
export type Connection = End<ClientMessage, HostMessage>;

/** The host's end of a connection. */
export type HostEnd = End<HostMessage, ClientMessage>;

/** Messages that are never delivered during the call that posts them, and that wait for the first listener. */
export function mailbox<Message>() {
	const listeners = new Set<(message: Message) => void>();
	let early: Message[] | undefined = [];
	const deliver = (message: Message) =>
		queueMicrotask(() => {
			for (const listener of listeners) listener(message);
		});
	return {
		post(message: Message): void {
			if (early) early.push(message);
			else deliver(message);
		},
		subscribe(listener: (message: Message) => void): () => void {
			listeners.add(listener);
			early?.forEach(deliver);
			early = undefined;
			return () => listeners.delete(listener);
		},
	};
}

export type Line = {connection: Connection; end: HostEnd};

/** Both ends of a line inside this process. */
export function localLine(): Line {
	const [toHost, toClient] = [mailbox<ClientMessage>(), mailbox<HostMessage>()];
	return {
		connection: {send: toHost.post, subscribe: toClient.subscribe},
		end: {send: toClient.post, subscribe: toHost.subscribe},
	};
}
