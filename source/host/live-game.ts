import {reviewOf} from '../core/coach/review.ts';
import type {Intent, Outcome} from '../core/game/actions.ts';
import {type WordData, withEarlierAnswers} from '../core/game/dealing.ts';
import {takesWords} from '../core/game/paper.ts';
import {reduce, withClocksStopped} from '../core/game/reducer.ts';
import {currentRound, type GameState} from '../core/game/state.ts';
import {untilViewChanges, viewFor} from '../core/game/view.ts';
import {playRivals} from '../core/opponents/bot.ts';
import type {TurnAddress} from '../protocol/messages.ts';
import {withNextRound} from './dealing.ts';
import type {Environment} from './environment.ts';

/** While nothing is typed a clock is saved this often, so that a killed game gives back little time. */
const CLOCK_SAVE_MS = 3000;

/** Whether a stopwatch needs saving. A room's does not, since one that kept waking would never count as abandoned. */
const runsStopwatch = (state: GameState) =>
	state.setup.rules.clock.kind === 'stopwatch' &&
	state.setup.rules.turns !== 'together' &&
	currentRound(state).turns.some(({status}) => status === 'playing');

/** The milliseconds until a game needs a tick, for a buzzer, a rival's word or a save of its clock. It may be Infinity. */
export function untilTick(state: GameState, now: number, tickedAt: number): number {
	const change = untilViewChanges(state, now);
	if (change === Infinity && !runsStopwatch(state)) return Infinity;
	return Math.min(change, Math.max(0, tickedAt + CLOCK_SAVE_MS - now));
}

export const isCurrent = ({id, rounds}: GameState, {game, round}: TurnAddress) =>
	game === id && round === rounds.length;

/** What a connection that shows one seat, and plays some, is told. */
export function updateFor(state: GameState, seat: number, played: readonly number[], now: number, words: WordData) {
	const view = viewFor(state, seat, now, words);
	return {view, reviews: view.tallies && played.map(each => reviewOf(state, each, words.lexicon))};
}

/** A game with its words. `stopped` is the game as it would be saved now. */
export type GameInPlay = {readonly state: GameState; readonly words: WordData; readonly stopped: GameState};

/** A game at one keyboard, in time: it stamps actions with the clock, deals the rounds, and wakes when something is due. */
export class LiveGame implements GameInPlay {
	readonly words: WordData;
	readonly #environment: Environment;
	readonly #onWake: () => void;
	#state: GameState;
	#cancelTimer = () => {};
	#wokeAt: number;

	/** `onWake` hears of each change that nobody asked for. */
	constructor(state: GameState, words: WordData, environment: Environment, onWake: () => void) {
		this.#state = withEarlierAnswers(state, words);
		this.words = words;
		this.#environment = environment;
		this.#onWake = onWake;
		this.#wokeAt = environment.now();
	}

	get state(): GameState {
		return this.#state;
	}

	get stopped(): GameState {
		return withClocksStopped(this.#state, this.#environment.now());
	}

	act(seat: number, intent: Intent): Outcome | undefined {
		const {lexicon} = this.words;
		const compares = intent.type === 'compare' && takesWords(this.#state, seat);
		const before = compares ? playRivals(this.#state, lexicon) : this.#state;
		const {state, outcome} = reduce(before, {seat, intent, now: this.#environment.now()}, lexicon);
		this.#become(state);
		return outcome;
	}

	nextRound(): void {
		this.#become(withNextRound(this.#state, [], this.#environment.now(), this.words));
	}

	/** Stops every clock, and with them the timer. */
	stop(): void {
		this.#become(this.stopped);
	}

	#become(state: GameState): void {
		this.#state = state;
		this.#cancelTimer();
		const delay = untilTick(state, this.#environment.now(), this.#wokeAt);
		if (delay === Infinity) return;
		this.#cancelTimer = this.#environment.after(delay, () => {
			this.#wokeAt = this.#environment.now();
			this.#become(reduce(this.#state, {event: {type: 'tick'}, now: this.#wokeAt}, this.words.lexicon).state);
			this.#onWake();
		});
	}
}
