import type {GameResult} from '../core/records/game-result.ts';
import type {Store} from '../host/store.ts';
import {type Connection, type End, mailbox} from '../protocol/connection.ts';
import type {Command, EarlierRecording} from '../protocol/messages.ts';
import {type Recorded, recordResult} from './records.ts';
import type {News} from './session.ts';

/** What a front end hears: the host's news, and how its own machine recorded the game. */
export type GameMessage = News | ({type: 'recorded'} & Recorded);

export type GameConnection = End<Command & {number: number}, GameMessage>;

/** Stands between a front end and its host, and keeps the player's records on the player's own machine. */
export function withRecording(host: Connection, store: Store, initials: () => string) {
	const messages = mailbox<GameMessage>();
	const seen = new Set<string>();
	let writing: Promise<unknown> = Promise.resolve();

	async function record(result: GameResult, earlier: EarlierRecording): Promise<void> {
		const {shown, complete} = recordResult(store, result, initials(), earlier);
		messages.post({type: 'recorded', ...(await shown)});
		host.send({type: 'recorded', game: result.record.id, complete: await complete});
	}

	host.subscribe(message => {
		if (message.type !== 'result') return messages.post(message);
		if (seen.has(message.result.record.id)) return;
		seen.add(message.result.record.id);
		writing = writing.then(() => record(message.result, message.earlier));
	});

	const connection: GameConnection = {send: host.send, subscribe: messages.subscribe};
	return {connection, written: () => writing};
}
