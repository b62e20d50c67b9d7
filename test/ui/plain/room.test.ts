// A room in plain mode, for a program that gets many messages at once, as a busy machine's does.

import {expect, it} from 'vitest';
import {mailbox} from '../../../source/protocol/connection.ts';
import {parseMessage} from '../../../source/protocol/schemas/guest-messages.ts';
import {hostMessage} from '../../../source/protocol/schemas/host-messages.ts';
import {ENGLISH_CATALOGUE as say} from '../../../source/ui/messages/catalogue.ts';
import {Dialogue} from '../../../source/ui/plain/dialogue.ts';
import {playRoom} from '../../../source/ui/plain/room.ts';
import {followWithoutRecords} from '../../support/crowd.ts';
import {planFor, roomOf} from '../../support/rooms.ts';
import {RICH} from '../../support/words.ts';

async function printedAfterBurst(heard) {
	const [first, ...rest] = heard.map(message => parseMessage(hostMessage, JSON.stringify(message)));
	const {post, subscribe} = mailbox();
	let text = '';
	const dialogue = new Dialogue({readLine: () => new Promise(() => {}), write: more => (text += more)}, say);
	post(first);
	const game = await followWithoutRecords({subscribe});
	const playing = playRoom({say, dialogue, game, define: () => undefined});
	rest.forEach(post);
	await playing;
	return text.match(/^(Round \d\.|Bob: \d.*|Bob wins.*)$/gm);
}

it('announces every round and its result, though the room has gone on to a rematch', async () => {
	const {ann, join, start, environment} = roomOf({...planFor({rounds: 2}, [RICH, RICH]), present: true}, undefined, {
		onServer: true,
	});
	const bob = join('Bob');
	for (const [command, word] of [
		['start', 'plate'],
		['next-round', 'sing'],
	]) {
		start(command);
		bob.guess(word);
		bob.act('end');
		await environment.pass(1000);
	}
	ann.send({type: 'start'});

	const [first, second, winner] = [
		'Bob: 2 this round, 2 in all',
		'Bob: 1 this round, 3 in all',
		'Bob wins with 3 points.',
	];
	expect(await printedAfterBurst(bob.heard)).toEqual([first, second, winner]);
	expect(await printedAfterBurst(ann.heard)).toEqual(['Round 1.', first, 'Round 2.', second, winner]);
});
