import {formatDate} from '../core/records/calendar.ts';

/** Time and chance, which the engine only ever gets as values. */
export type Environment = {
	/** Monotonic milliseconds. */
	now(): number;
	/** The local date. */
	today(): string;
	/** Calls back after a delay, unless the function it returns is called first. */
	after(delay: number, callback: () => void): () => void;
	/** Fresh text for an id or a seed. */
	unique(): string;
	/** What the system calls the player, if it says. */
	loginName: string | undefined;
};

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
	unique: () => `${Date.now().toString(36)}-${Math.floor(Math.random() * 2 ** 52).toString(36)}`,
	loginName: process.env.USER ?? process.env.USERNAME,
};
