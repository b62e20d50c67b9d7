import * as v from 'valibot';
import type {Ticket, Tickets} from '../host/store.ts';
import {secretText, text} from '../protocol/schemas/fields.ts';
import {jsonBackend} from './files/file-backend.ts';
import {formatOf} from './files/format.ts';
import {type Owner, ownerSchema, thisProgram, whereabouts} from './files/owner.ts';
import {type Notify, storedFile} from './files/stored-file.ts';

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
export function openTickets(path: string, notify: Notify): Tickets {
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
