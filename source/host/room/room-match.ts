import type {WordData} from '../../core/game/dealing.ts';
import {isDecided, isRoundOver, seatsToPlay} from '../../core/game/progress.ts';
import {currentRound, type GameState, peopleOf} from '../../core/game/state.ts';
import type {Stage} from '../../protocol/room-view.ts';
import type {Environment} from '../environment.ts';
import {LiveGame} from '../live-game.ts';

const COUNTDOWN_MS = 3000;

/** When everyone else is done, a player whose line has dropped is waited for this long. */
export const RETURN_MS = 4000;

/** A match that all play at once: its 3-2-1, its pauses, and whom a round waits for. */
export class RoomMatch {
	readonly game: LiveGame;
	readonly #environment: Environment;
	readonly #onWake: () => void;
	#startsAt: number | undefined;
	#runningSince = 0;
	#cancelCountdown = () => {};
	#cancelWait = () => {};

	/** `onWake` hears of each change that nobody asked for. */
	constructor(state: GameState, words: WordData, environment: Environment, onWake: () => void) {
		this.game = new LiveGame(state, words, environment, onWake);
		this.#environment = environment;
		this.#onWake = onWake;
	}

	get stage(): Stage {
		const round = currentRound(this.game.state);
		if (isRoundOver(round)) return 'scored';
		if (this.#startsAt !== undefined) return 'countdown';
		return round.turns.some(({status}) => status === 'playing') ? 'playing' : 'paused';
	}

	get countdown(): number {
		return this.stage === 'countdown' ? Math.max(0, this.#startsAt! - this.#environment.now()) : 0;
	}

	/** A round that was saved in its 3-2-1 may have begun since, so the words that guests send again must count. */
	openRestoredRound(): void {
		this.switchClocks('resume');
		this.switchClocks('pause');
	}

	countDown(): void {
		this.#cancelCountdown();
		this.#startsAt = this.#environment.now() + COUNTDOWN_MS;
		this.#cancelCountdown = this.#environment.after(COUNTDOWN_MS, () => {
			this.#startsAt = undefined;
			this.switchClocks('resume');
			this.#onWake();
		});
	}

	switchClocks(type: 'pause' | 'resume'): void {
		this.#cancelCountdown();
		this.#startsAt = undefined;
		if (this.stage === 'paused') this.#runningSince = this.#environment.now();
		this.game.act(peopleOf(this.game.state.setup)[0]!, {type});
	}

	nextRound(absent: readonly number[]): void {
		if (this.stage !== 'scored' || isDecided(this.game.state)) return;
		this.game.nextRound(absent);
		this.countDown();
	}

	endRound(): void {
		for (const seat of seatsToPlay(this.game.state)) this.game.act(seat, {type: 'end'});
	}

	/** Ends the round once only absentees hold it up. `awaySince` is undefined for a seat that is here. */
	stopWaiting(awaySince: (seat: number) => number | undefined): void {
		this.#cancelWait();
		if (this.stage !== 'playing') return;
		const givenUpAt = (seat: number) => {
			const since = awaySince(seat) ?? Infinity;
			return since === -Infinity ? since : Math.max(since, this.#runningSince) + RETURN_MS;
		};
		const wait = Math.max(...seatsToPlay(this.game.state).map(givenUpAt)) - this.#environment.now();
		if (wait <= 0) this.endRound();
		else if (wait < Infinity) this.#cancelWait = this.#environment.after(wait, this.#onWake);
	}

	stop(): void {
		this.#cancelCountdown();
		this.#cancelWait();
		this.game.stop();
	}
}
