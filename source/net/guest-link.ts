import {once} from 'node:events';
import {setTimeout as sleep} from 'node:timers/promises';
import type {WebSocket} from 'ws';
import {PlayerError} from '../core/result.ts';
import {Allowance} from '../host/allowance.ts';
import {type Connection, mailbox} from '../host/connection.ts';
import {realEnvironment} from '../host/environment.ts';
import type {ClientMessage, Closing, HostMessage} from '../host/messages.ts';
import {MAX_GUESS_LENGTH, parseMessage} from './guest-messages.ts';
import {hostMessage} from './host-messages.ts';
import {type Hello, type KnockFault, knock, knockFaultText} from './knock.ts';
import {NET_LIMITS} from './limits.ts';
import {Outbox} from './outbox.ts';

const REDIAL_DELAYS_MS = [0, 200, 500, 1000];
const GOODBYE_MS = 500;

/** A guest's connection to a room, which outlives the sockets that carry it. */
export class GuestLink {
	readonly #url: string;
	#hello: Hello;
	readonly #heard = mailbox<HostMessage>();
	readonly #outbox = new Outbox();
	#socket: WebSocket | undefined;
	#closed = false;
	#results = 0;

	readonly connection: Connection = {subscribe: this.#heard.subscribe, send: message => this.#send(message)};

	constructor(url: string, hello: Hello) {
		this.#url = url;
		this.#hello = hello;
	}

	/** The first attempt, which is not repeated: whoever typed the invite wants to know now. */
	async open(): Promise<void> {
		const fault = await this.#knock();
		if (fault) throw new PlayerError(knockFaultText(fault, this.#url, this.#hello));
		// A room that has expired meanwhile must not be opened anew.
		this.#hello = {...this.#hello, open: undefined};
	}

	/** Unless the guest is expected back, the room is told not to wait for them. */
	async close(expectedBack: boolean): Promise<void> {
		const socket = this.#socket;
		this.#closed = true;
		if (!socket) return;
		if (!expectedBack) socket.send(JSON.stringify({type: 'leave'}));
		socket.close();
		await Promise.race([once(socket, 'close').catch(() => {}), sleep(GOODBYE_MS, undefined, {ref: false})]);
		socket.terminate();
	}

	#send(message: ClientMessage): void {
		if (message.type === 'recorded' || message.type === 'open-ssh') return;
		if (message.type !== 'act') this.#outbox.add(message);
		else {
			const {intent} = message;
			this.#outbox.add(
				intent.type === 'guess'
					? {...message, intent: {...intent, word: intent.word.slice(0, MAX_GUESS_LENGTH)}}
					: message,
			);
		}
		this.#flush();
	}

	#flush(): void {
		if (this.#socket) for (const message of this.#outbox.take()) this.#socket.send(JSON.stringify(message));
	}

	#knock(): Promise<KnockFault | undefined> {
		return knock(this.#url, this.#hello, (socket, received) =>
			this.#closed ? socket.terminate() : this.#adopt(socket, received),
		);
	}

	#adopt(socket: WebSocket, received: number): void {
		const allowance = new Allowance(NET_LIMITS.hostMessages);
		const silence = setTimeout(() => socket.terminate(), NET_LIMITS.silenceMs);
		let hasRoom = false;
		socket.on('ping', () => (allowance.take() ? silence.refresh() : this.#end('garbled')));
		socket.on('error', ({code}: NodeJS.ErrnoException) => code?.startsWith('WS_') && this.#end('garbled'));
		socket.on('message', data => {
			if (this.#closed) return;
			silence.refresh();
			const message = allowance.take() ? parseMessage(hostMessage, String(data)) : undefined;
			hasRoom ||= message !== undefined && 'room' in message && message.room !== undefined;
			if (message && (hasRoom || message.type !== 'update')) this.#hear(message);
			else this.#end('garbled');
		});
		socket.once('close', () => {
			clearTimeout(silence);
			this.#socket = undefined;
			if (!this.#closed) void this.#redial();
		});
		this.#socket = socket;
		this.#outbox.rewind(received);
		this.#flush();
	}

	#hear(message: HostMessage): void {
		if (message.type === 'closed') this.#end(message.reason);
		else if (message.type === 'result') {
			const record = {...message.result.record, day: realEnvironment.today()};
			if (this.#results++ < NET_LIMITS.results) this.#heard.post({...message, result: {...message.result, record}});
		} else if (message.type !== 'link') {
			const {reply} = message;
			this.#heard.post(!reply || this.#outbox.answer(reply.number) ? message : {...message, reply: undefined});
			this.#flush();
		}
	}

	#end(reason: Closing): void {
		if (this.#closed) return;
		this.#closed = true;
		this.#socket?.terminate();
		this.#heard.post({type: 'closed', reason});
	}

	async #redial(): Promise<void> {
		this.#heard.post({type: 'link', up: false});
		const giveUp = performance.now() + NET_LIMITS.redialMs;
		for (let tries = 0; performance.now() < giveUp; tries++) {
			// With a little chance in it, so that a whole class does not come back in one instant.
			await sleep((REDIAL_DELAYS_MS[tries] ?? REDIAL_DELAYS_MS.at(-1)!) + 100 * Math.random());
			if (this.#closed) return;
			const fault = await this.#knock();
			if (!fault) return this.#heard.post({type: 'link', up: true});
			// A tunnel answers with an error page while the host behind it is down.
			if (!['unreachable', 'not-a-room', 'throttled'].includes(fault.code))
				return this.#end(fault.code === 'removed' ? 'removed' : 'gone');
		}
		return this.#end('gone');
	}
}
