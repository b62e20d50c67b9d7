import type {GameConnection, GameMessage} from '../../client/recorder.ts';
import type {Recorded} from '../../client/records.ts';
import type {Board} from '../../core/board/board.ts';
import type {Review} from '../../core/coach/review.ts';
import type {Intent, Outcome} from '../../core/game/actions.ts';
import {elapsedAfter, remainingAfter, stillAfter, type View} from '../../core/game/view.ts';
import {PlayerError} from '../../core/result.ts';
import type {Solved} from '../../core/solver/solve.ts';
import {addressOf, type Closing, type Command, type Reply, type Update} from '../../host/messages.ts';
import type {RoomView} from '../../host/room/room-view.ts';

/** A round that is over, with the words that may be told. */
export type Answers = {round: number; board: Board; words: Solved[]};

/** A connection as plain mode wants it: the latest news, and commands that can be awaited. */
export class GameLink {
	readonly #connection: GameConnection;
	readonly #now: () => number;
	readonly #listeners = new Set<() => void>();
	readonly #awaited = new Map<number, (reply?: Reply) => void>();
	#update: Update | undefined;
	#receivedAt = 0;
	#recorded: Recorded | undefined;
	#answers: Answers | undefined;
	#sent = 0;
	#room: RoomView | undefined;
	#linkUp = true;
	#closing: Closing | undefined;

	static async open(connection: GameConnection, now: () => number): Promise<GameLink> {
		const link = new GameLink(connection, now);
		await link.until(() => Boolean(link.#update ?? link.#room ?? link.#closing));
		return link;
	}

	private constructor(connection: GameConnection, now: () => number) {
		this.#connection = connection;
		this.#now = now;
		connection.subscribe(message => this.#hear(message));
	}

	get room(): RoomView | undefined {
		return this.#room;
	}

	get linkUp(): boolean {
		return this.#linkUp;
	}

	get closing(): Closing | undefined {
		return this.#closing;
	}

	/** False until a room's first match, when there is no view. */
	get hasGame(): boolean {
		return this.#update !== undefined;
	}

	/** With its clock brought up to now. */
	get view(): View {
		const {view} = this.#update!;
		const since = this.#now() - this.#receivedAt;
		const puzzle = view.puzzle && {...view.puzzle, elapsed: elapsedAfter(view, since)};
		return {...view, puzzle, remaining: remainingAfter(view, since), stillFor: stillAfter(view, since)};
	}

	get reviews(): Review[] {
		return this.#update!.reviews ?? [];
	}

	/** Of the last round that ended, even once the next has begun. */
	get answers(): Answers | undefined {
		return this.#answers;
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

	/** Resolves with the host's reply, or with nothing if the room closes first. */
	async send(command: Command): Promise<Outcome | undefined> {
		if (this.#closing) return undefined;
		const number = ++this.#sent;
		this.#connection.send({...command, number});
		const reply = await new Promise<Reply | undefined>(resolve => this.#awaited.set(number, resolve));
		if (reply?.problem) throw new PlayerError(reply.problem);
		return reply?.outcome;
	}

	act(intent: Intent, turn = addressOf(this.view)): Promise<Outcome | undefined> {
		return this.send({type: 'act', intent, ...turn});
	}

	#keep(update: Update): void {
		[this.#update, this.#receivedAt] = [update, this.#now()];
		const {round, board} = update.view;
		const words = update.reviews?.[0]?.all.filter(({withheld}) => !withheld);
		if (board && words) this.#answers = {round, board, words};
	}

	#hear(message: GameMessage): void {
		if (message.type === 'recorded') this.#recorded = message;
		else if (message.type === 'link') this.#linkUp = message.up;
		else if (message.type === 'closed') {
			this.#closing = message.reason;
			for (const resolve of this.#awaited.values()) resolve();
		} else {
			// A room that has gone back to its lobby leaves its last view to be printed.
			if (message.type === 'update') this.#keep(message);
			this.#room = message.room ?? this.#room;
			if (message.reply) {
				this.#awaited.get(message.reply.number)?.(message.reply);
				this.#awaited.delete(message.reply.number);
			}
		}
		for (const listener of this.#listeners) listener();
	}
}
