// Time as the rooms of one process see it. They share a thread, so it deals that out in short turns, and it does not
// count a stall of the thread against players whose words were waiting to be read.

export type RoomClock = {
	now(): number;
	/** Calls back once `now` has moved on by a delay, unless the function it returns is called first. */
	after(delay: number, callback: () => void): () => void;
	/** Runs some work after that of the other rooms, and after whatever the sockets have brought meanwhile. */
	soon(work: () => void): void;
};

/** What it needs of the system. `nextTurn` calls back once the sockets have been read. */
type SystemClock = Omit<RoomClock, 'soon'> & {
	every(interval: number, beat: () => void): void;
	nextTurn(callback: () => void): void;
};

/** The work of one turn of the event loop stops after this long. */
const TURN_MS = 5;
const BEAT_MS = 50;
/** A gap this long between two readings of the time is a stall. */
const STALL_MS = 200;
/** After a stall, the clock stays behind for half as long, and at most this: enough for guests to dial again. */
const MAX_CATCHING_UP_MS = 2000;

export function roomClockOn(system: SystemClock): RoomClock {
	const queue: (() => void)[] = [];
	let readAt = system.now();
	let lag = {by: 0, until: 0};

	function now(): number {
		const time = system.now();
		const gap = time - readAt;
		readAt = time;
		if (gap > STALL_MS) lag = {by: gap, until: time + Math.min(gap / 2, MAX_CATCHING_UP_MS)};
		return time < lag.until ? time - lag.by : time;
	}

	function takeTurn(): void {
		const began = system.now();
		// Work stays in the queue while it runs, so that what it adds asks for no second turn.
		do {
			queue[0]?.();
			queue.shift();
		} while (queue.length > 0 && system.now() - began < TURN_MS);
		if (queue.length > 0) system.nextTurn(takeTurn);
	}

	function soon(work: () => void): void {
		if (queue.push(work) === 1) system.nextTurn(takeTurn);
	}

	function after(delay: number, callback: () => void): () => void {
		const due = now() + delay;
		let isCancelled = false;
		let cancel = () => {};
		function wait(): void {
			const left = due - now();
			// While the clock is behind, it may catch up before the rest of the delay has passed.
			if (left > 0) cancel = system.after(readAt < lag.until ? Math.min(left, lag.until - readAt) : left, wait);
			else soon(() => isCancelled || (now() < due ? wait() : callback()));
		}
		wait();
		return () => {
			isCancelled = true;
			cancel();
		};
	}

	system.every(BEAT_MS, now);
	return {now, after, soon};
}
