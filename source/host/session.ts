import {type Review, reviewOf} from '../core/coach/review.ts';
import type {Action, Intent, Outcome} from '../core/game/actions.ts';
import {dealBoard, type WordData} from '../core/game/dealing.ts';
import {reduce} from '../core/game/reducer.ts';
import {currentRound, type GameState, isDecided, mayPlayOn, type Setup} from '../core/game/state.ts';
import {untilViewChanges, type View, viewOf} from '../core/game/view.ts';
import type {Streak} from '../core/profile/daily.ts';
import {type GameResult, resultOf} from '../core/profile/game-result.ts';
import type {ScoreTable} from '../core/profile/top-ten.ts';
import {encodeChallenge} from '../core/rivals/challenge-code.ts';
import {playRivals} from '../core/rivals/rivals.ts';
import {Autosave} from './autosave.ts';
import type {Environment} from './environment.ts';
import {type GameRequest, requestLike} from './setups.ts';
import type {EarlierRecording, Store} from './store.ts';

/** While nothing is typed the clock is saved this often, so that a killed game gives back little time. */
const CLOCK_SAVE_MS = 3000;

export type SessionParts = {
	store: Store;
	environment: Environment;
	words: WordData;
	initials: () => string;
	earlier: EarlierRecording;
	record(result: GameResult): {shown: Promise<Recorded>; complete: Promise<boolean>};
};

type Recorded = {topTen?: ScoreTable & {place?: number; saved: boolean}; streak?: Streak};

export const boardFor = ({boards, rules, seed}: Setup, round: number, words: WordData) =>
	boards[round] ?? dealBoard(rules, seed, round, words.dealing);

/** The one owner of a live game: it stamps actions with the time, wakes for the clock, saves, and records the end. */
export class Session {
	readonly #parts: SessionParts;
	readonly #autosave: Autosave;
	readonly #listeners = new Set<() => void>();
	#state: GameState;
	#view: View;
	#cancelTimer = () => {};
	#savedAt = -Infinity;
	#recorded = false;
	#recording: {shown: Promise<Recorded>; done: Promise<unknown>} | undefined;

	constructor(state: GameState, parts: SessionParts) {
		this.#parts = parts;
		this.#autosave = new Autosave(parts.store.saves);
		this.#state = state;
		this.#view = viewOf(state, parts.environment.now(), parts.words.lexicon);
		this.#persist();
	}

	get view(): View {
		return this.#view;
	}

	get id(): string {
		return this.#state.id;
	}

	/** A game like this one, on a fresh board. */
	get again(): GameRequest {
		return requestLike(this.#state.setup);
	}

	/** How the game was kept. Only once it is decided. */
	get recorded(): Promise<Recorded> {
		return this.#recording!.shown;
	}

	subscribe(listener: () => void): () => void {
		this.#listeners.add(listener);
		return () => this.#listeners.delete(listener);
	}

	dispatch(intent: Intent | {type: 'tick'}): Outcome | undefined {
		const {state, outcome} = this.#reduce({...intent, now: this.#parts.environment.now()});
		this.#become(state);
		return outcome;
	}

	nextRound(): void {
		if (this.#state.phase.name !== 'reveal') return;
		const {words} = this.#parts;
		const board = boardFor(this.#state.setup, this.#state.rounds.length, words);
		this.#become(playRivals(this.#reduce({type: 'next-round', board}).state, words.lexicon));
	}

	review(seat = this.#view.seat): Review {
		return reviewOf(this.#state, seat, this.#parts.words.lexicon);
	}

	challengeCode(): string {
		const {board, found} = currentRound(this.#state);
		const guesses = found[this.#view.seat]!;
		return encodeChallenge({rules: this.#state.setup.rules, board, initials: this.#parts.initials(), guesses});
	}

	/** Stops the clock and finishes all writing. True if the game is left saved, to be resumed. */
	async close(): Promise<boolean> {
		this.#listeners.clear();
		this.dispatch({type: 'pause'});
		if (this.#state.phase.name === 'buzzed') this.dispatch({type: 'finish'});
		await this.#recording?.done;
		return this.#save(false);
	}

	#reduce(action: Action) {
		return reduce(this.#state, action, this.#parts.words.lexicon);
	}

	#become(state: GameState): void {
		const {environment, words} = this.#parts;
		const now = environment.now();
		const changed = state !== this.#state;
		this.#state = state;
		this.#view = viewOf(state, now, words.lexicon);
		if (changed || now - this.#savedAt >= CLOCK_SAVE_MS) this.#persist();

		this.#cancelTimer();
		const delay = untilViewChanges(state, now);
		if (delay < Infinity) this.#cancelTimer = environment.after(delay, () => this.dispatch({type: 'tick'}));
		for (const listener of this.#listeners) listener();
	}

	#save(open: boolean): Promise<boolean> {
		const game = this.#reduce({type: 'pause', now: this.#parts.environment.now()}).state;
		if (this.#recorded && !mayPlayOn(game)) return this.#autosave.remove(game.id);
		return this.#autosave.put({id: game.id, game, recorded: this.#recorded}, open);
	}

	#persist(): void {
		const {environment, words, record} = this.#parts;
		const game = this.#state;
		this.#savedAt = environment.now();
		const saved = this.#save(true);
		if (this.#recording || !isDecided(game)) return;
		// Saved, then recorded, then removed: wherever the program is killed, the game is neither lost nor replayed.
		const recording = saved.then(() => record(resultOf(game, words.lexicon)));
		const done = recording.then(async ({complete}) => {
			this.#recorded = await complete;
			await this.#save(true);
		});
		this.#recording = {shown: recording.then(({shown}) => shown), done};
	}
}
