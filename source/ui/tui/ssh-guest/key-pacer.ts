import {TokenBucket} from '../../../protocol/limits.ts';
import {type Key, textOf} from '../../terminal/keys.ts';

// docs/protocol.md states each of these.
export const SSH_KEYS = {rate: {burst: 400, perSecond: 200}, waiting: 4000, pasted: 400} as const;

/** How many keys are handed on at once: few enough that the room's other work never waits long. */
const BATCH = 32;

const withinLimit = (key: Key): Key => (textOf(key).length > SSH_KEYS.pasted ? {name: 'long-paste'} : key);

/** Hands on an SSH guest's keys no faster than anyone types, since each one costs the process that holds the room. */
export function paceKeys(press: (keys: Key[]) => void, onFlood: () => void) {
	const bucket = new TokenBucket(SSH_KEYS.rate);
	let waiting: Key[] = [];
	let timer: NodeJS.Timeout | undefined;

	function release(): void {
		let due = 0;
		for (let cost = 0; due < waiting.length && cost < BATCH; due++) {
			const length = textOf(waiting[due]!).length || 1;
			if (!bucket.take(length)) break;
			cost += length;
		}
		const keys = waiting.splice(0, due);
		timer = waiting.length > 0 ? setTimeout(release, bucket.wait) : undefined;
		if (keys.length > 0) press(keys);
	}

	return {
		take(keys: readonly Key[]): void {
			waiting = waiting.concat(keys.map(withinLimit));
			if (waiting.length > SSH_KEYS.waiting) onFlood();
			else if (!timer) release();
		},
		stop(): void {
			clearTimeout(timer);
			waiting = [];
		},
	};
}
