import {formatDate} from '../core/records/calendar.ts';
import {type RoomClock, roomClockOn} from './room-clock.ts';

/** Time and chance, which the engine only ever gets as values. */
export type Environment = {
	/** Monotonic milliseconds. */
	now(): number;
	/** The local date. */
	today(): string;
	/** Calls back after a delay, unless the function it returns is called first. */
	after(delay: number, callback: () => void): () => void;
	/** The clock that this process's rooms share. */
	roomClock(): RoomClock;
	/** Fresh text for an id or a seed. */
	unique(): string;
	/** What the system calls the player, if it says. */
	loginName: string | undefined;
};

let roomClock: RoomClock | undefined;

export const realEnvironment: Environment = {
	now: () => performance.now(),
	today() {
		const date = new Date();
		return formatDate(date.getFullYear(), date.getMonth() + 1, date.getDate());
	},
	after(delay, callback) {
		const timer = setTimeout(callback, Math.ceil(delay));
		return () => clearTimeout(timer);
	},
	roomClock: () =>
		(roomClock ??= roomClockOn({
			...realEnvironment,
			every: (interval, beat) => setInterval(beat, interval).unref(),
			nextTurn: setImmediate,
		})),
	unique: () => `${Date.now().toString(36)}-${Math.floor(Math.random() * 2 ** 52).toString(36)}`,
	loginName: process.env.USER ?? process.env.USERNAME,
};
