import {EMPTY_PRACTICE_LOG} from '../../source/core/coach/practice.ts';
import {DEFAULT_SETTINGS} from '../../source/core/records/settings.ts';
import {fail, succeed} from '../../source/core/result.ts';
import {resultsCsv} from '../../source/storage/results-file.ts';
import {counters} from './counters.ts';
import {wordData} from './words.ts';

/** An environment whose time passes only when the test says so. */
export function fakeEnvironment(date = '2027-01-01') {
	const timers = new Set();
	const environment = {
		date,
		time: 0,
		timers,
		now: () => environment.time,
		loginName: 'ann',
		roomClock: () => ({now: environment.now, after: environment.after, soon: work => work()}),
		today: () => environment.date,
		unique: () => `id-${counters.ids++}`,
		after(delay, callback) {
			const timer = {at: environment.time + delay, callback};
			timers.add(timer);
			return () => timers.delete(timer);
		},
		/** Like `advance`, but messages inside the process arrive at the time when they were sent. */
		async pass(milliseconds) {
			const end = environment.time + milliseconds;
			do {
				environment.advance(Math.min(end, ...[...timers].map(({at}) => at)) - environment.time);
				await new Promise(resolve => queueMicrotask(() => process.nextTick(resolve)));
			} while (environment.time < end);
		},
		advance(milliseconds) {
			const end = environment.time + milliseconds;
			for (;;) {
				const [next] = [...timers].filter(({at}) => at <= end).sort((a, b) => a.at - b.at);
				if (!next) break;
				timers.delete(next);
				environment.time = Math.max(environment.time, next.at);
				next.callback();
			}
			environment.time = end;
		},
	};
	return environment;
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

const freshProgress = () => ({
	daily: inMemory({}),
	puzzles: inMemory({}),
	practice: inMemory(EMPTY_PRACTICE_LOG),
	ownWords: inMemory([]),
});

/** A store without a disk, whose promises have all settled by the next turn of the event loop. */
export function memoryStore() {
	const saves = new Map();
	const history = [];
	const notices = [];
	const pages = [];
	const progress = new Map([['en', freshProgress()]]);
	return {
		...wordData,
		notices,
		notify: notice => notices.push(notice),
		pages,
		writePage: async page => `/home/ann/sheets-${pages.push(page)}.html`,
		writeResults: async record => `/home/ann/results-${pages.push(resultsCsv(record))}.csv`,
		tidy: async () => {},
		tickets: {take: async ({token}) => token},
		scores: inMemory([]),
		history: {
			value: history,
			read: async () => history,
			add: async record => history.some(({id}) => id === record.id) || history.push(record) > 0,
			amend: async (id, change) => void Object.assign(history.find(game => game.id === id) ?? {}, change),
		},
		...progress.get('en'),
		progressIn: language => progress.get(language) ?? progress.set(language, freshProgress()).get(language),
		challenges: inMemory({rounds: [], friends: []}),
		settings: inMemory({...DEFAULT_SETTINGS, motion: false, lessonOffered: true}),
		saves: {
			list: async () => [...saves.values()].reverse().map(save => ({save})),
			claim: async id => (saves.has(id) ? succeed(saves.get(id)) : fail({})),
			put: async save => Boolean(saves.set(save.id, JSON.parse(JSON.stringify(save)))),
			remove: async id => void saves.delete(id),
		},
	};
}
