import {setImmediate} from 'node:timers/promises';
import {newRoom} from '../../source/host/room/record.ts';
import {Room} from '../../source/host/room/room.ts';
import {readInvite} from '../../source/net/network.ts';
import {localLine} from '../../source/protocol/connection.ts';
import {pageUrlOf, urlOf, writeInvite} from '../../source/protocol/invite.ts';
import {addressOf} from '../../source/protocol/messages.ts';
import {parseMessage} from '../../source/protocol/schemas/guest-messages.ts';
import {hostMessage} from '../../source/protocol/schemas/host-messages.ts';
import {toWire} from '../../source/protocol/wire.ts';
import {isRude} from '../../source/storage/packs/rudeness.ts';
import {counters} from './counters.ts';
import {fakeEnvironment} from './environment.ts';
import {inEnglish} from './network.ts';
import {board, RICH, wordData} from './words.ts';

const secretText = () => `secret-text-${String(counters.secrets++).padStart(8, '0')}`;

export const DOOR = {secret: 'ABC123', address: '192.0.2.1'};
const PORT = 26_445;
export const SSH = {port: 26_422, fingerprint: `SHA256:${'k'.repeat(43)}`};
export const INVITES = ['192.0.2.1', '198.51.100.1'].map((address, index) => ({
	address,
	network: `eth${index}`,
	text: writeInvite(address, PORT, DOOR.secret),
	pageUrl: pageUrlOf({url: urlOf(address, PORT), secret: DOOR.secret}),
}));

export const planFor = (choices = {}, boards = [RICH]) => ({
	choices,
	bots: [],
	seed: null,
	boards: boards.map(text => board(text)),
	dictionary: null,
});

/** Somebody in a room, with no socket between. `heard` has every message, as the JSON that would have crossed one. */
export function visitor(room, name, {token = secretText(), run = secretText()} = {}) {
	const admitted = room.admit({name, token, run});
	if (!admitted.ok) return {refused: admitted.fault};
	let toRoom = _ => {};
	let sent = admitted.value.received;
	const guest = {
		token,
		run,
		heard: [],
		congested: false,
		drop: () => admitted.value.end(false),
		leave: () => admitted.value.end(true),
		get view() {
			return guest.heard.findLast(({view}) => view)?.view;
		},
		get room() {
			return guest.heard.findLast(({room}) => room).room;
		},
		send(command, number = ++sent) {
			toRoom({...command, number});
			return guest.heard.findLast(({reply}) => reply)?.reply.outcome;
		},
		act: (type, details = {}) => guest.send({type: 'act', ...addressOf(guest.view), intent: {type}, ...details}),
		guess: (word, details = {}) => guest.act('guess', {intent: {type: 'guess', word}, ...details}),
	};
	admitted.value.begin({
		send: message => guest.heard.push(JSON.parse(JSON.stringify(toWire(message, inEnglish)))),
		subscribe: listener => (toRoom = listener),
		congested: () => guest.congested,
	});
	return guest;
}

/** A room with Ann as its leader, and a clock that the test moves. */
export function roomOf(plan = planFor(), saved = undefined, location = {}, parts = {}) {
	const environment = fakeEnvironment();
	const record = saved?.record ?? newRoom(plan, environment.today(), DOOR, 'Ann', secretText());
	const room = new Room(record, saved?.game ?? null, {
		environment,
		words: wordData.words,
		isRude,
		location: {onServer: false, invites: INVITES, ...location},
		secretText,
		onChange() {},
		...parts,
	});
	const ann = visitor(room, 'Ann', {token: record.members[0].token});
	function start(type = 'start') {
		ann.send({type});
		environment.advance(3000);
	}
	return {room, environment, ann, start, join: (name, options?) => visitor(room, name, options)};
}

/** A network without sockets. What the room says to a guest must still pass the guest's schema. */
export function memoryNetwork() {
	const world = {room: undefined};
	const network = {
		secretText,
		readInvite,
		listen: async () => ({
			record: DOOR,
			port: PORT,
			invites: INVITES,
			serve: room => (world.room = room),
			close: async () => {},
		}),
		listenSsh: async () => ({...SSH, close: async () => {}}),
		async dial(_, guest) {
			const {value: visit} = world.room.admit({...guest, run: secretText()});
			const {connection, end} = localLine();
			visit.begin({
				...end,
				send: message =>
					end.send(
						parseMessage(hostMessage, JSON.stringify(toWire(message, inEnglish))) ?? {
							type: 'closed',
							reason: 'garbled',
						},
					),
			});
			await setImmediate();
			return {connection, close: async () => visit.end(true)};
		},
	};
	return {world, network: async () => network};
}
