import type {GameConnection, GameMessage} from '../../client/recorder.ts';
import type {Recorded} from '../../client/records.ts';
import type {Review} from '../../core/coach/review.ts';
import type {Intent, Outcome} from '../../core/game/actions.ts';
import {remainingAfter, type View} from '../../core/game/view.ts';
import {addressOf, type Command, type Update} from '../../host/messages.ts';

/** A connection as plain mode wants it: the latest news, and commands that can be awaited. */
export class GameLink {
	readonly #connection: GameConnection;
	readonly #now: () => number;
	readonly #listeners = new Set<() => void>();
	readonly #awaited = new Map<number, (outcome: Outcome | undefined) => void>();
	#update: Update | undefined;
	#receivedAt = 0;
	#recorded: Recorded | undefined;
	#sent = 0;

	static async open(connection: GameConnection, now: () => number): Promise<GameLink> {
		const link = new GameLink(connection, now);
		await link.until(() => link.#update !== undefined);
		return link;
	}

	private constructor(connection: GameConnection, now: () => number) {
		this.#connection = connection;
		this.#now = now;
		connection.subscribe(message => this.#hear(message));
	}

	/** With its clock brought up to now. */
	get view(): View {
		const {view} = this.#update!;
		return {...view, remaining: remainingAfter(view, this.#now() - this.#receivedAt)};
	}

	get reviews(): Review[] {
		return this.#update!.reviews ?? [];
	}

	/** How the game was kept, once it is decided. */
	async recorded(): Promise<Recorded> {
		await this.until(() => this.#recorded !== undefined);
		return this.#recorded!;
	}

	subscribe(listener: () => void): () => void {
		this.#listeners.add(listener);
		return () => this.#listeners.delete(listener);
	}

	until(holds: () => boolean): Promise<void> {
		return new Promise(resolve => {
			if (holds()) return resolve();
			const stop = this.subscribe(() => {
				if (!holds()) return;
				stop();
				resolve();
			});
		});
	}

	/** Resolves with the host's reply. */
	send(command: Command): Promise<Outcome | undefined> {
		const number = ++this.#sent;
		this.#connection.send({...command, number});
		return new Promise(resolve => this.#awaited.set(number, resolve));
	}

	act(intent: Intent, turn = addressOf(this.view)): Promise<Outcome | undefined> {
		return this.send({type: 'act', intent, ...turn});
	}

	#hear(message: GameMessage): void {
		if (message.type === 'recorded') this.#recorded = message;
		else {
			this.#update = message;
			this.#receivedAt = this.#now();
			if (message.reply) {
				this.#awaited.get(message.reply.number)?.(message.reply.outcome);
				this.#awaited.delete(message.reply.number);
			}
		}
		for (const listener of this.#listeners) listener();
	}
}
