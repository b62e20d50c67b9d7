import {join} from 'node:path';
import * as v from 'valibot';
import {cached} from '../core/cache.ts';
import type {Notify} from '../host/notices.ts';
import type {Progress, Store, Ticket, Tickets} from '../host/store.ts';
import {secretText, text} from '../protocol/schemas/fields.ts';
import {jsonBackend} from './files/file-backend.ts';
import {formatOf} from './files/format.ts';
import {type Owner, ownerSchema, thisProgram, whereabouts} from './files/owner.ts';
import {tidy} from './files/replace-file.ts';
import {storedFile} from './files/stored-file.ts';
import {CHALLENGES, DAILY, PRACTICE, PUZZLES, SCORES, SETTINGS} from './formats/records.ts';
import {openHistory} from './history.ts';
import {pathIn} from './home.ts';
import {openOwnWords} from './own-words.ts';
import {openWordData} from './packs/word-data.ts';
import {writeNewFile} from './page-file.ts';
import {openSaves} from './saves.ts';

const MAX_TICKETS = 100;

type HeldTicket = Ticket & {owner: Owner};

const TICKETS = formatOf<HeldTicket[]>()({
	what: 'tickets',
	migrations: [],
	schema: v.array(v.object({room: text, name: text, token: secretText, owner: ownerSchema})),
	entries: {'*': 'seat'},
	empty: [],
	backend: jsonBackend,
	secret: true,
});

/** The seats that this machine has had in rooms, the latest first. Each is for one running program at a time. */
function openTickets(path: string, notify: Notify): Tickets {
	const file = storedFile(path, TICKETS, notify);
	return {
		async take(fresh, anyName) {
			const {value} = await file.update(tickets => {
				const free = tickets.filter(({room, owner}) => room === fresh.room && !whereabouts(owner));
				const held = free.find(({name}) => name === fresh.name) ?? (anyName ? free[0] : undefined);
				const taken = {...(held ?? fresh), owner: thisProgram()};
				return [taken, ...tickets.filter(ticket => ticket !== held)].slice(0, MAX_TICKETS);
			});
			return value[0]!.token;
		},
	};
}

/** Opens all stored data. `home` holds the player's files, and `packed` the word data that the build made. */
export function openStore(home: string, packed: string, notify: Notify): Store {
	const saves = join(home, 'saves');
	const progress = new Map<string, Progress>();

	function progressIn(language: string): Progress {
		const pathOf = (name: string) => pathIn(home, name, language);
		return cached(progress, language, () => ({
			daily: storedFile(pathOf('daily'), DAILY, notify),
			puzzles: storedFile(pathOf('puzzles'), PUZZLES, notify),
			practice: storedFile(pathOf('practice'), PRACTICE, notify),
			ownWords: openOwnWords(home, language, notify),
		}));
	}

	return {
		scores: storedFile(join(home, 'scores.json'), SCORES, notify),
		history: openHistory(home, notify),
		progressIn,
		challenges: storedFile(join(home, 'challenges.json'), CHALLENGES, notify),
		settings: storedFile(join(home, 'settings.json'), SETTINGS, notify),
		saves: openSaves(saves, notify),
		tickets: openTickets(join(home, 'tickets.json'), notify),
		writePage: page => writeNewFile('boggle-sheets', 'html', page),
		writeResults: async record =>
			writeNewFile(`boggle-results-${record.day}`, 'csv', (await import('./results-file.ts')).resultsCsv(record)),
		tidy: () => tidy(home).then(() => tidy(saves)),
		notify,
		...openWordData(packed, notify, home),
	};
}
