import type {GameConnection, GameMessage, Recorded} from '../../client/recorder.ts';
import {
	type FollowedGame,
	follow,
	NEW_SESSION,
	numbered,
	type Session,
	viewAt,
	voidsRound,
} from '../../client/session.ts';
import type {Board} from '../../core/board/board.ts';
import type {Review} from '../../core/coach/review.ts';
import {PlayerError} from '../../core/faults.ts';
import type {Intent, Outcome} from '../../core/game/actions.ts';
import type {View} from '../../core/game/view.ts';
import type {Solved} from '../../core/solver/solve.ts';
import {addressOf, type Closing, type Command, type Reply} from '../../protocol/messages.ts';
import type {RoomView} from '../../protocol/room.ts';

/** A finished round's board and words, without the withheld ones. */
export type Answers = {round: number; board: Board; words: Solved[]};

/** A game as it stood at one moment. */
export type Snapshot = Pick<FollowedGame, 'view' | 'reviews'>;

/** Follows a game for plain mode: it holds the latest view, and sends commands whose replies can be awaited. */
export class GameLink {
	readonly #connection: GameConnection;
	readonly #now: () => number;
	readonly #listeners = new Set<() => void>();
	readonly #awaited = new Map<number, (reply?: Reply) => void>();
	#session: Session = NEW_SESSION;
	/** The latest game. It is kept when a room goes back to its lobby, so that its result can still be printed. */
	#lastGame: FollowedGame | undefined;
	#recorded: Recorded | undefined;
	#voided: string | undefined;
	#answers: Answers | undefined;

	static async open(connection: GameConnection, now: () => number): Promise<GameLink> {
		const link = new GameLink(connection, now);
		await link.until(() => Boolean(link.#lastGame ?? link.room ?? link.closing));
		return link;
	}

	private constructor(connection: GameConnection, now: () => number) {
		this.#connection = connection;
		this.#now = now;
		connection.subscribe(message => this.#hear(message));
	}

	get room(): RoomView | undefined {
		return this.#session.room?.view;
	}

	get link(): Session['link'] {
		return this.#session.link;
	}

	/** The id of a game whose round a restart of the room has cut off. */
	get voided(): string | undefined {
		return this.#voided;
	}

	get closing(): Closing | undefined {
		return this.#session.closed;
	}

	/** False until a room's first match, when there is no view. */
	get hasGame(): boolean {
		return this.#lastGame !== undefined;
	}

	/** The latest view, with its clock brought up to now. */
	get view(): View {
		if (!this.#lastGame) throw new Error('No game has begun');
		return viewAt(this.#lastGame, this.#now());
	}

	get reviews(): readonly Review[] {
		return this.#lastGame?.reviews ?? [];
	}

	/** The words of the last round that ended, even once the next has begun. */
	get answers(): Answers | undefined {
		return this.#answers;
	}

	/** Waits until the game is decided and recorded, and tells what that did to the player's records. */
	async recorded(): Promise<Recorded> {
		while (!this.#recorded) await this.until(() => this.#recorded !== undefined);
		return this.#recorded;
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
		if (this.closing) return undefined;
		const [session, message] = numbered(this.#session, command);
		this.#session = session;
		this.#connection.send(message);
		const reply = await new Promise<Reply | undefined>(resolve => this.#awaited.set(message.number, resolve));
		if (reply?.fault) throw new PlayerError(reply.fault);
		return reply?.outcome;
	}

	act(intent: Intent, turn = addressOf(this.view)): Promise<Outcome | undefined> {
		return this.send({type: 'act', intent, ...turn});
	}

	#keep(game: FollowedGame): void {
		this.#lastGame = game;
		const {round, board} = game.view;
		const words = game.reviews[0]?.all.filter(({withheld}) => !withheld);
		if (board && words) this.#answers = {round, board, words};
	}

	#hear(message: GameMessage): void {
		if (message.type !== 'recorded' && voidsRound(this.#session, message)) this.#voided = this.#lastGame?.view.id;
		if (message.type === 'recorded') this.#recorded = message;
		else this.#session = follow(this.#session, message, this.#now());
		const {play} = this.#session;
		if (play && play !== this.#lastGame) this.#keep(play);
		if (message.type === 'closed') for (const resolve of this.#awaited.values()) resolve();
		else if ('reply' in message && message.reply) {
			this.#awaited.get(message.reply.number)?.(message.reply);
			this.#awaited.delete(message.reply.number);
		}
		for (const listener of this.#listeners) listener();
	}
}
