// Drives `reduceRoom` through any order of events, with no socket, no shell and no real clock.

import fc from 'fast-check';
import {expect, it} from 'vitest';
import {withClocksStopped} from '../../source/core/game/reducer.ts';
import {range} from '../../source/core/numbers.ts';
import {carryOutDeal} from '../../source/host/room/deal.ts';
import {newRoom} from '../../source/host/room/record.ts';
import {openedRoom, reduceRoom} from '../../source/host/room/reducer.ts';
import {isHere} from '../../source/host/room/state.ts';
import {addressOf} from '../../source/protocol/messages.ts';
import {fakeEnvironment} from '../support/environment.ts';
import {DOOR, planFor} from '../support/rooms.ts';
import {lexiconOf} from '../support/words.ts';

const BOARD = 'CATS/DOGS/XXXX/XXXX';
/** Each guest has words of their own, so that a rival's is known on sight. */
const WORDS = [
	['cat', 'cats'],
	['dog', 'dogs'],
	['cot', 'cots'],
	['tag', 'tags'],
];
const lexicon = lexiconOf(...WORDS.flat());

/** So that a reducer which changed what it was given would throw. */
function frozen(value) {
	if (typeof value !== 'object' || Object.isFrozen(value)) return value;
	if (value instanceof Map) Object.assign(value, {set: null, delete: null});
	for (const part of value instanceof Map ? value.values() : Object.values(value)) frozen(part);
	return Object.freeze(value);
}

/** A room, its saves and its guests, who send again whatever the room says that it has not had. */
function world(onServer) {
	const clock = fakeEnvironment();
	let secrets = 0;
	const context = {
		words: () => ({lexicon, define() {}, dealing: () => lexicon}),
		location: {onServer, invites: [{address: DOOR.address, network: '', text: 'INVITE'}]},
		today: clock.today,
		secretText: () => `secret-${secrets++}`,
	};
	const guests = WORDS.map((words, index) => ({words, token: `token-${index}`, sent: [], heard: [], id: undefined}));
	const plan = planFor({target: 1000}, range(40).fill(BOARD));
	const timers = new Map();
	const saves = {};
	const self = {
		guests,
		room: openedRoom(newRoom(plan, clock.today(), DOOR, 'Guest', guests[0].token), null, 0, context),
		isHere: ({id}) => id !== undefined && isHere(self.room, id),
		dispatch(event) {
			const [room, effects] = reduceRoom(frozen(self.room), event, clock.now(), context);
			self.room = room;
			effects.forEach(perform);
			return effects;
		},
		join(guest) {
			const [admitted] = self.dispatch({type: 'admit', name: 'Guest', token: guest.token, run: 'run'});
			if (admitted.type !== 'admitted') return;
			// A member whose place was given up is a new one, to whom the old one's messages are nothing.
			if (guest.id !== admitted.member) [guest.sent, guest.heard] = [[], []];
			guest.id = admitted.member;
			self.dispatch({type: 'connect', member: guest.id, resends: true});
			// The last is sent again whether or not it arrived, as when its reply was lost.
			for (const command of guest.sent.slice(Math.max(0, admitted.received - 1)))
				self.dispatch({type: 'command', member: guest.id, command});
		},
		send(guest, command) {
			guest.sent.push({...command, number: guest.sent.length + 1});
			self.dispatch({type: 'command', member: guest.id, command: guest.sent.at(-1)});
		},
		act(guest, intent) {
			const view = guest.heard.findLast(message => message.view)?.view;
			if (view) self.send(guest, {type: 'act', intent, ...addressOf(view)});
		},
		wait: clock.advance,
		/** As after a kill. Where everyone can send again, only the last urgent save has reached the disk. */
		restart() {
			const here = guests.filter(self.isHere);
			const canResend = guests.every(guest => guest.id === undefined || here.includes(guest));
			const {record, game} = canResend ? saves.urgent : saves.latest;
			for (const cancel of timers.values()) cancel();
			self.room = openedRoom(record, game, clock.now(), context);
			here.forEach(self.join);
		},
	};
	function perform({type, name, delay, member, message, urgent, deal}) {
		if (type === 'send') guests.find(({id}) => id === member).heard.push(...[message() ?? []].flat());
		// A deal takes a while, in which anything else may happen.
		if (type === 'deal')
			timers.set(
				'deal',
				clock.after(200, () => self.dispatch({type: 'dealt', dealt: carryOutDeal(deal, context.words())})),
			);
		if (type === 'timer') timers.get(name)?.();
		if (type === 'timer' && delay !== undefined)
			timers.set(
				name,
				clock.after(delay, () => self.dispatch({type: 'timer', name})),
			);
		if (type !== 'save') return;
		const {record, game} = self.room;
		saves.latest = {record, game: game && withClocksStopped(game, clock.now())};
		if (urgent) saves.urgent = saves.latest;
	}
	return self;
}

/** What a guest who is here can do. */
const MOVES = {
	guess: (room, guest, choice) => room.act(guest, {type: 'guess', word: guest.words[choice % 2]}),
	end: (room, guest) => room.act(guest, {type: 'end'}),
	pause: (room, guest) => room.act(guest, {type: 'pause'}),
	resume: (room, guest) => room.act(guest, {type: 'resume'}),
	next: (room, guest) => room.send(guest, {type: 'next-round'}),
	endRound: (room, guest) => room.send(guest, {type: 'end-round'}),
	remove: (room, guest, choice) => room.send(guest, {type: 'remove', member: choice}),
	drop: (room, {id}) => room.dispatch({type: 'disconnect', member: id, left: false}),
	leave: (room, {id}) => room.dispatch({type: 'disconnect', member: id, left: true}),
	restart: room => room.restart(),
	wait: (room, _, choice) => room.wait([300, 3000, 6000, 200_000][choice]),
};

const move = fc.tuple(
	fc.constantFrom(...Object.keys(MOVES), 'guess', 'guess', 'guess', 'wait', 'next'),
	fc.nat(3),
	fc.nat(3),
);

/** Plays some moves after a match has begun. A move by a guest who is not here brings them in. */
function play(onServer, moves) {
	const room = world(onServer);
	room.guests.slice(0, 3).forEach(room.join);
	room.send(room.guests[0], {type: 'start'});
	room.wait(3200);
	for (const [name, who, choice] of moves) {
		const guest = room.guests[who];
		if (room.isHere(guest)) MOVES[name](room, guest, choice);
		else room.join(guest);
	}
	return room;
}

function always(property) {
	fc.assert(fc.property(fc.boolean(), fc.array(move, {minLength: 10, maxLength: 40}), property), {numRuns: 150});
}

it('keeps every word that it accepted, once', () => {
	let accepted = 0;
	always((onServer, moves) => {
		const {guests, room} = play(onServer, moves);
		for (const {id, heard} of guests.filter(guest => guest.id !== undefined)) {
			const {seat} = room.record.members.find(member => member.id === id) ?? {};
			// Somebody who was removed has no words.
			if (seat === undefined) continue;
			const kept = room.game.rounds.flatMap(({turns}, round) =>
				turns[seat].found.map(({word}) => `${round + 1} ${word}`),
			);
			const numbers = new Set();
			const told = heard
				.filter(
					({reply}) => reply?.outcome?.kind === 'accepted' && !numbers.has(reply.number) && numbers.add(reply.number),
				)
				.map(({view, reply}) => `${view.round} ${reply.outcome.word}`);
			expect(kept).toEqual(told);
			accepted += told.length;
		}
	});
	expect(accepted).toBeGreaterThan(100);
});

it('has one leader, who on a server is soon somebody who is here', () => {
	always((onServer, moves) => {
		const room = play(onServer, moves);
		room.wait(6000);
		const here = room.guests.filter(room.isHere);
		const leaders = here.filter(({heard}) => heard.findLast(message => message.room).room.controls);
		const expected = onServer ? Math.min(1, here.length) : Number(room.isHere(room.guests[0]));
		expect(leaders).toHaveLength(expected);
	});
});

it("shows nobody a rival's word before the reveal", () => {
	let revealed = 0;
	always((onServer, moves) => {
		for (const {words, heard} of play(onServer, moves).guests) {
			const rivals = new RegExp(
				`"(${WORDS.flat()
					.filter(word => !words.includes(word))
					.join('|')})"`,
			);
			const shown = heard.filter(message => rivals.test(JSON.stringify(message)));
			expect(shown.filter(({view}) => view.phase !== 'reveal')).toEqual([]);
			revealed += shown.length;
		}
	});
	expect(revealed).toBeGreaterThan(0);
});
