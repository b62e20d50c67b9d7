// The shell around the page's reducer: a guest's seat in one room, with its socket and what the browser keeps of it.

import {formatDate} from '../../core/records/calendar.ts';
import {GuestLink, type Transport, type TransportEvents} from '../../protocol/guest-link.ts';
import {secretFrom, socketUrlFor} from '../../protocol/invite.ts';
import {BEAT} from '../../protocol/limits.ts';
import {nameIn} from '../../protocol/room.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import {type Guess, guessesToKeep, openingState, type PageEvent, type PageState, update} from './state.ts';

const RETRY_MS = 2000;

/** The wall clock, since on some phones the monotonic one stands still while they sleep. */
export const clock = {
	now: Date.now,
	today(): string {
		const date = new Date();
		return formatDate(date.getFullYear(), date.getMonth() + 1, date.getDate());
	},
	after(delay: number, callback: () => void): () => void {
		const timer = setTimeout(callback, delay);
		return () => clearTimeout(timer);
	},
};

const secretText = () => secretFrom(crypto.getRandomValues(new Uint8Array(26)));

function openSocket(url: string, events: TransportEvents): Transport {
	const socket = new WebSocket(url);
	function closed(): void {
		if (!socket.onclose) return;
		Object.assign(socket, {onopen: null, onmessage: null, onclose: null});
		socket.close();
		events.closed({code: 'unreachable', errno: 'ECONNRESET'});
	}
	socket.onopen = events.opened;
	socket.onclose = closed;
	socket.onmessage = ({data}) => {
		if (data !== BEAT) return events.message(String(data));
		socket.send(BEAT);
		events.ping();
	};
	// On a dead line a browser takes a long while to say that it has closed, so a cut does not wait for that.
	return {send: text => socket.send(text), close: () => socket.close(), cut: () => queueMicrotask(closed)};
}

/** What outlasts a reload. `isIn` is false until the guest has joined, and after they have left. */
type Kept = {version: 1; token: string; isIn: boolean; guesses: readonly Guess[]};

const NAME_KEY = 'boggle name';

// A browser may refuse a page its storage. Then a reload gives a new seat, and play is otherwise the same.
function recall<Value>(key: string): Value | undefined {
	try {
		return JSON.parse(localStorage.getItem(key) ?? '');
	} catch {
		return undefined;
	}
}

function keep(key: string, value: unknown): void {
	try {
		localStorage.setItem(key, JSON.stringify(value));
	} catch {}
}

export const lastName = () => recall<string>(NAME_KEY) ?? '';

export class Seat {
	state: PageState;
	readonly #secret: string;
	readonly #listeners = new Set<() => void>();
	#kept: Kept;
	#link: GuestLink | undefined;

	/** Goes straight back in if this browser has the seat already. */
	constructor(secret: string, say: Catalogue) {
		this.#secret = secret;
		this.#kept = recall<Kept>(this.#key) ?? {version: 1, token: secretText(), isIn: false, guesses: []};
		this.state = openingState(say, this.#kept.guesses);
		const wake = () => document.hidden || this.#link?.wake();
		for (const name of ['visibilitychange', 'pageshow', 'online']) addEventListener(name, wake, true);
		if (this.#kept.isIn) void this.#comeBack();
	}

	get #key(): string {
		return `boggle seat ${this.#secret}`;
	}

	subscribe = (listener: () => void): (() => void) => {
		this.#listeners.add(listener);
		return () => this.#listeners.delete(listener);
	};

	dispatch = (event: PageEvent): void => {
		const before = this.state;
		const [state, commands] = update(before, event);
		this.state = state;
		if (state.guesses !== before.guesses) this.#keep({guesses: guessesToKeep(state)});
		if (state.room && state.room !== before.room) keep(NAME_KEY, nameIn(state.room.view));
		for (const command of commands) this.#link?.connection.send(command);
		for (const listener of this.#listeners) listener();
	};

	async join(name = lastName()): Promise<void> {
		if (this.state.isDialling) return;
		this.dispatch({type: 'dialling'});
		keep(NAME_KEY, name);
		// The token is kept before the room hears of it, so that a reload just then gives the same seat.
		this.#keep({});
		const hello = {secret: this.#secret, name, token: this.#kept.token, run: secretText(), onPage: true};
		const link = new GuestLink(events => openSocket(socketUrlFor(location, this.#secret), events), hello, clock);
		const fault = await link.open();
		if (fault) return this.dispatch({type: 'refused', fault});
		this.#link = link;
		this.#keep({isIn: true});
		this.dispatch({type: 'entered'});
		link.connection.subscribe(news => {
			if (news.type !== 'result' && this.#link === link) this.dispatch({type: 'heard', news, now: clock.now()});
		});
	}

	leave(): void {
		void this.#link?.close(false);
		this.#link = undefined;
		this.#keep({isIn: false});
		this.dispatch({type: 'left'});
	}

	/** Joins, and tries again for as long as nothing answers: a browser may show the page from its cache. */
	async #comeBack(): Promise<void> {
		if (this.#link) return;
		await this.join();
		if (this.state.refused?.code === 'unreachable') clock.after(RETRY_MS, () => this.#comeBack());
	}

	#keep(change: Partial<Kept>): void {
		this.#kept = {...this.#kept, ...change};
		keep(this.#key, this.#kept);
	}
}
