// A guest's end of the protocol: saying hello, checking what the host sends, resending and redialling. It runs over
// any `Transport`, so it needs neither Node nor a browser.

import * as v from 'valibot';
import {sameRestorer} from './brief.ts';
import {type Connection, mailbox} from './connection.ts';
import {NET_LIMITS, PROTOCOL, REVISION, TokenBucket} from './limits.ts';
import {
	type ClientMessage,
	type Closing,
	type Command,
	type HostMessage,
	isSameTurn,
	type NumberedCommand,
} from './messages.ts';
import type {RoomPlan} from './room.ts';
import {type HeardHello, MAX_GUESS_LENGTH, parseMessage} from './schemas/guest-messages.ts';
import {greeting, hostMessage, type Refused, type Retry} from './schemas/host-messages.ts';

/**
 * A guest's messages, kept until their round is over. Whatever the host has not answered, or has lost by being killed
 * since, is sent again, and the front end hears each reply once.
 */
class Outbox {
	#kept: NumberedCommand[] = [];
	/** The number of the last reply that the front end has had. */
	#answered = 0;
	#unsent: NumberedCommand[] = [];
	#onTheWay = 0;

	add(message: NumberedCommand): void {
		const isOld = (kept: NumberedCommand) =>
			kept.number <= this.#answered && (kept.type !== 'act' || (message.type === 'act' && !isSameTurn(kept, message)));
		this.#kept = [...this.#kept.filter(kept => !isOld(kept)), message];
		this.#unsent.push(message);
	}

	/** Starts again on a new socket, whose host has carried out the messages up to `received`. */
	rewind(received: number): void {
		this.#unsent = this.#kept.filter(({number}) => number > Math.min(received, this.#answered));
		this.#onTheWay = 0;
	}

	/** The messages that may go now. */
	take(): NumberedCommand[] {
		const due = this.#unsent.splice(0, NET_LIMITS.unanswered - this.#onTheWay);
		this.#onTheWay += due.length;
		return due;
	}

	/** Notes a reply, and says whether it is news. */
	answer(number: number): boolean {
		this.#onTheWay = Math.max(0, this.#onTheWay - 1);
		const isNews = number > this.#answered;
		if (isNews) this.#answered = number;
		return isNews;
	}
}

/** Whether a plan, or a change to one, has anything that a host of no revision would silently leave out. */
const needsRevision = ({choices, present, keep, list}: Partial<RoomPlan>) =>
	Boolean(present || keep || list?.length || choices?.family || choices?.rounds);

/** Whether such a host lacks a command. It would hang up on most of these. */
const isUnknownToOldHost = (command: Command) =>
	command.type === 'configure'
		? needsRevision(command)
		: ['rename-member', 'lock', 'add-time', 'rule', 'close'].includes(command.type);

/** One socket. `close` lets what was sent leave first, and `cut` does not. */
export type Transport = {send(text: string): void; close(): void; cut(): void};

/** Why a socket closed. `errno` is the system's code, and `garbled` is a breach of WebSocket's own rules. */
export type TransportFault =
	{code: 'unreachable'; errno: string; detail?: string} | {code: 'not-a-room'} | {code: 'garbled'};

/** What a socket reports. `closed` comes once, whoever closed it. */
export type TransportEvents = {
	opened(): void;
	message(text: string): void;
	ping(): void;
	closed(fault: TransportFault): void;
};

/** Why a guest did not get in. */
export type JoinFault =
	{code: Refused | 'not-a-room' | 'old-server'; retry?: Retry} | (TransportFault & {code: 'unreachable'});

export type Hello = Omit<HeardHello, 'type' | 'protocol' | 'open'> & {
	open?: {key: string; server: string; plan: RoomPlan};
};

type Clock = {now(): number; today(): string; after(delay: number, callback: () => void): () => void};

const REDIAL_DELAYS_MS = [0, 200, 500];
const STEADY_REDIAL_MS = 1000;
/** After this long with no answer, the guest is told that the room may have ended. */
const LONG_LOST_MS = 15_000;
const GOODBYE_MS = 500;

/** A guest's connection to a room, which outlives the sockets that carry it. */
export class GuestLink {
	readonly #openTransport: (events: TransportEvents) => Transport;
	readonly #clock: Clock;
	readonly #heard = mailbox<HostMessage>();
	readonly #outbox = new Outbox();
	#hello: Hello;
	/** The socket that the room has welcomed, while it holds. */
	#transport: Transport | undefined;
	#closed = false;
	#onGone = () => {};
	#results = 0;
	#hostRevision = 0;
	/** The numbers of the commands that the host lacks, in whose place it was sent one that does nothing. */
	readonly #unsupported = new Set<number>();
	/** When the host was last heard, or else when the wait for it began. */
	#heardAt = 0;
	#endDelay = () => {};

	readonly connection: Connection = {subscribe: this.#heard.subscribe, send: message => this.#send(message)};

	constructor(openTransport: (events: TransportEvents) => Transport, hello: Hello, clock: Clock) {
		this.#openTransport = openTransport;
		this.#hello = hello;
		this.#clock = clock;
	}

	/** Dials for the first time. That is not repeated: whoever typed the invite wants to know now. */
	async open(): Promise<JoinFault | undefined> {
		const fault = await this.#dial();
		// A room that has expired meanwhile must not be opened anew.
		this.#hello = {...this.#hello, open: undefined};
		return fault;
	}

	/** After this device has slept or changed its network: drops a socket that has fallen silent, and redials at once. */
	wake(): void {
		const now = this.#clock.now();
		if (this.#transport && now - this.#heardAt < 2 * NET_LIMITS.pingMs) return;
		this.#heardAt = now;
		this.#transport?.cut();
		this.#endDelay();
	}

	/** Hangs up. Unless the guest is expected back, the room is told not to wait for them. */
	async close(expectedBack: boolean): Promise<void> {
		const transport = this.#transport;
		this.#closed = true;
		if (!transport) return;
		if (!expectedBack) transport.send(JSON.stringify({type: 'leave'}));
		await new Promise<void>(resolve => {
			const cancel = this.#clock.after(GOODBYE_MS, resolve);
			this.#onGone = () => resolve(cancel());
			transport.close();
		});
		transport.cut();
	}

	#send(message: ClientMessage): void {
		if (message.type === 'recorded' || message.type === 'open-ssh') return;
		if (this.#hostRevision < REVISION && isUnknownToOldHost(message)) {
			this.#unsupported.add(message.number);
			this.#send({type: 'configure', number: message.number});
			return;
		}
		this.#outbox.add(
			message.type === 'act' && message.intent.type === 'guess'
				? {...message, intent: {...message.intent, word: message.intent.word.slice(0, MAX_GUESS_LENGTH)}}
				: message,
		);
		this.#flush();
	}

	#flush(): void {
		if (this.#transport) for (const message of this.#outbox.take()) this.#transport.send(JSON.stringify(message));
	}

	/** Opens a socket and says hello. */
	#dial(): Promise<JoinFault | undefined> {
		return new Promise(resolve => {
			const settle = (next: Omit<TransportEvents, 'opened'>, fault?: JoinFault) => {
				listener = next;
				cancelTimer();
				resolve(fault);
			};
			const giveUp = (fault?: JoinFault) => {
				settle({message() {}, ping() {}, closed() {}}, fault);
				transport.cut();
			};
			let listener: Omit<TransportEvents, 'opened'> = {
				message: text => {
					const answer = parseMessage(greeting, text);
					if (answer?.type !== 'welcome') giveUp({code: answer?.reason ?? 'not-a-room', retry: answer?.retry});
					else if (this.#closed) giveUp();
					else if (!answer.revision && needsRevision(this.#hello.open?.plan ?? {})) {
						transport.send(JSON.stringify({type: 'leave'}));
						giveUp({code: 'old-server'});
					} else {
						this.#hostRevision = answer.revision ?? 0;
						settle(this.#adopt(transport, answer.received));
					}
				},
				ping() {},
				closed: fault => giveUp(fault.code === 'unreachable' ? fault : {code: 'not-a-room'}),
			};
			const cancelTimer = this.#clock.after(NET_LIMITS.dialMs, () => giveUp({code: 'unreachable', errno: 'ETIMEDOUT'}));
			const transport = this.#openTransport({
				opened: () =>
					transport.send(
						JSON.stringify({type: 'hello', protocol: PROTOCOL, revision: REVISION, brief: true, ...this.#hello}),
					),
				message: text => listener.message(text),
				ping: () => listener.ping(),
				closed: fault => listener.closed(fault),
			});
		});
	}

	/** Goes on over a socket that has been welcomed, by a host who has carried out the messages up to `received`. */
	#adopt(transport: Transport, received: number): Omit<TransportEvents, 'opened'> {
		const allowed = new TokenBucket(NET_LIMITS.hostMessages);
		let cancelSilence = () => {};
		let hasRoom = false;
		const schema = v.pipe(v.unknown(), v.transform(sameRestorer()), hostMessage);
		const expectMore = () => {
			this.#heardAt = this.#clock.now();
			cancelSilence();
			cancelSilence = this.#clock.after(NET_LIMITS.silenceMs, transport.cut);
		};
		expectMore();
		this.#transport = transport;
		this.#outbox.rewind(received);
		this.#flush();
		return {
			ping: () => (allowed.take() ? expectMore() : this.#end('garbled')),
			message: text => {
				if (this.#closed) return;
				expectMore();
				const message = allowed.take() ? parseMessage(schema, text) : undefined;
				hasRoom ||= message !== undefined && 'room' in message && message.room !== undefined;
				if (message && (hasRoom || message.type !== 'update')) this.#hear(message);
				else this.#end('garbled');
			},
			closed: ({code}) => {
				cancelSilence();
				this.#transport = undefined;
				if (code === 'garbled') this.#end('garbled');
				if (this.#closed) this.#onGone();
				else void this.#redial();
			},
		};
	}

	#hear(message: HostMessage): void {
		if (message.type === 'closed') this.#end(message.reason);
		else if (message.type === 'result') {
			const record = {...message.result.record, day: this.#clock.today()};
			if (this.#results++ < NET_LIMITS.results) this.#heard.post({...message, result: {...message.result, record}});
		} else if (message.type !== 'link') {
			const {reply} = message;
			const isNews = !reply || this.#outbox.answer(reply.number);
			const answer =
				reply && this.#unsupported.delete(reply.number) ? ({...reply, fault: {code: 'old-server'}} as const) : reply;
			this.#heard.post({...message, reply: isNews ? answer : undefined});
			this.#flush();
		}
	}

	#end(reason: Closing): void {
		if (this.#closed) return;
		this.#closed = true;
		this.#transport?.cut();
		this.#heard.post({type: 'closed', reason});
	}

	async #redial(): Promise<void> {
		this.#heard.post({type: 'link', up: false});
		const lostAt = this.#clock.now();
		this.#heardAt = lostAt;
		let isLong = false;
		for (let tries = 0; this.#clock.now() < this.#heardAt + NET_LIMITS.redialMs; tries++) {
			// With a little chance in it, so that a whole class does not come back in one instant.
			const delay = (REDIAL_DELAYS_MS[tries] ?? STEADY_REDIAL_MS) + 100 * Math.random();
			await new Promise<void>(resolve => {
				const cancel = this.#clock.after(delay, resolve);
				this.#endDelay = () => resolve(cancel());
			});
			if (this.#closed) return;
			const fault = await this.#dial();
			if (!fault) return this.#heard.post({type: 'link', up: true});
			// A tunnel answers with an error page while the host behind it is down.
			if (!['unreachable', 'not-a-room', 'throttled'].includes(fault.code))
				return this.#end(fault.code === 'removed' ? 'removed' : 'gone');
			if (isLong || this.#clock.now() - lostAt < LONG_LOST_MS) continue;
			isLong = true;
			this.#heard.post({type: 'link', up: false, long: true});
		}
		return this.#end('gone');
	}
}
