import {EMPTY_PRACTICE_LOG} from '../../source/game/practice.ts';
import {DEFAULT_SETTINGS} from '../../source/game/settings.ts';
import {wordData} from './words.ts';

let ids = 0;

/** A world whose time passes only when the test says so. */
export function fakeWorld(date = '2027-01-01') {
	const timers = new Set();
	const world = {
		date,
		time: 0,
		timers,
		now: () => world.time,
		today: () => world.date,
		unique: () => `id-${ids++}`,
		after(delay, callback) {
			const timer = {at: world.time + delay, callback};
			timers.add(timer);
			return () => timers.delete(timer);
		},
		advance(milliseconds) {
			const end = world.time + milliseconds;
			for (;;) {
				const [next] = [...timers].filter(({at}) => at <= end).sort((a, b) => a.at - b.at);
				if (!next) break;
				timers.delete(next);
				world.time = Math.max(world.time, next.at);
				next.callback();
			}
			world.time = end;
		},
	};
	return world;
}

function inMemory(value) {
	const file = {
		value,
		read: async () => file.value,
		async update(change) {
			file.value = change(file.value);
			return {value: file.value, saved: true};
		},
	};
	return file;
}

/** A store without a disk, whose promises have all settled by the next turn of the event loop. */
export function memoryStore() {
	const saves = new Map();
	return {
		...wordData,
		scores: inMemory([]),
		history: inMemory([]),
		daily: inMemory({}),
		practice: inMemory(EMPTY_PRACTICE_LOG),
		settings: inMemory(DEFAULT_SETTINGS),
		saves: {
			list: async () => [...saves.values()].reverse(),
			put: async game => Boolean(saves.set(game.id, JSON.parse(JSON.stringify(game)))),
			remove: async id => void saves.delete(id),
		},
	};
}
