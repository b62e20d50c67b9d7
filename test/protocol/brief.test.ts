// What a reveal costs a socket, for a guest who asks for the brief form and for one of the earlier release.
import * as v from 'valibot';
import {expect, it} from 'vitest';
import {sameRestorer} from '../../source/protocol/brief.ts';
import {addressOf} from '../../source/protocol/messages.ts';
import {hostMessage} from '../../source/protocol/schemas/host-messages.ts';
import {wireWriter} from '../../source/protocol/wire.ts';
import {inEnglish} from '../support/network.ts';
import {planFor, roomOf} from '../support/rooms.ts';
import {languageOf, RICH} from '../support/words.ts';

/** A guest's socket, with the texts that crossed it and what the guest made of them. */
function lineTo(room, name, brief) {
	const [write, restore] = [wireWriter(brief, inEnglish), sameRestorer()];
	const line = {texts: [], told: [], heard: [], number: 0, send: undefined};
	const send = message => {
		const text = write(message);
		if (text === undefined) return;
		line.texts.push(text);
		line.told.push(JSON.parse(JSON.stringify(message)));
		line.heard.push(v.parse(hostMessage, restore(JSON.parse(text))));
	};
	room
		.admit({name, token: `token-of-${name}-0000000`, run: 'run'})
		.value.begin({send, subscribe: listener => (line.send = listener)});
	const guess = word =>
		line.send({
			type: 'act',
			intent: {type: 'guess', word},
			...addressOf(line.heard.at(-1).view),
			number: ++line.number,
		});
	return Object.assign(line, {guess});
}

function revealed(choices = {}) {
	const {room, ann, join, start, environment} = roomOf({...planFor(choices, [RICH]), bots: ['expert']}, undefined, {
		onServer: true,
	});
	const [fresh, old, leaver] = [lineTo(room, 'New', true), lineTo(room, 'Old', false), join('Cy')];
	start();
	for (const line of [fresh, old]) for (const word of ['tear', 'sine', 'pates']) line.guess(word);
	ann.send({type: 'end-round'});
	return {ann, fresh, old, leaver, environment};
}

it.each(['en', 'fr'])('gives the same reveal in %s in under a third of the bytes', id => {
	const {fresh, old} = revealed({language: languageOf(id)});
	expect(fresh.heard.at(-1).reviews[0].all.length).toBeGreaterThan(300);
	for (const {heard, told} of [fresh, old]) expect(heard).toEqual(told);
	expect(fresh.texts.at(-1).length).toBeLessThan(old.texts.at(-1).length / 3);
});

it('sends a reveal once, though somebody leaves and a word comes late', () => {
	const {fresh, leaver, environment} = revealed();
	const [count, {length}] = [fresh.texts.length, fresh.texts.at(-1)];
	leaver.leave();
	environment.advance(1000);
	fresh.guess('rate');
	expect(fresh.texts.slice(count).map(text => text.length < length / 10)).toEqual([true, true]);
	expect(fresh.heard).toEqual(fresh.told);
});

it('spares an earlier guest a departure until they need an answer, but not a change of leader', () => {
	const {ann, old, leaver, environment} = revealed();
	const count = old.texts.length;
	leaver.leave();
	environment.advance(1000);
	expect(old.texts).toHaveLength(count);
	old.guess('rate');
	expect(JSON.parse(old.texts.at(-1))).toMatchObject({
		reviews: [{all: expect.any(Array)}],
		room: {members: [{}, {}, {}, {presence: 'left'}]},
	});
	ann.leave();
	expect(old.heard.at(-1).room.members[0].name).toBe('New');
});
