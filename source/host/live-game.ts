import {reviewOf} from '../core/coach/review.ts';
import {PlayerError} from '../core/faults.ts';
import type {HostEvent, Intent, Outcome} from '../core/game/actions.ts';
import {boardFor, type WordData, withEarlierAnswers} from '../core/game/dealing.ts';
import {takesWords} from '../core/game/paper.ts';
import {isDecided, isRoundOver} from '../core/game/progress.ts';
import {newGame, reduce, withClocksStopped} from '../core/game/reducer.ts';
import {isOnPaper, isPuzzle} from '../core/game/rules.ts';
import {answersOn} from '../core/game/solution.ts';
import {currentRound, type GameState, type Setup} from '../core/game/state.ts';
import {wordsOf} from '../core/game/tally.ts';
import {untilViewChanges, viewFor} from '../core/game/view.ts';
import {checkedWords} from '../core/maker/given-words.ts';
import {makeBoards} from '../core/maker/make.ts';
import {playRivals} from '../core/opponents/bot.ts';
import type {TurnAddress} from '../protocol/messages.ts';
import type {Environment} from './environment.ts';

/** While nothing is typed a clock is saved this often, so that a killed game gives back little time. */
const CLOCK_SAVE_MS = 3000;

/** Plans the opponents' round. On paper they wait for the lists, when the board and the rulings are final. */
const withRivals = (dealt: GameState, {lexicon}: WordData) =>
	isOnPaper(dealt.setup.rules) ? dealt : playRivals(dealt, lexicon);

/** A set-up with the boards that hide its list, unless it has boards. They are no fewer than its rounds. */
function withListHidden(setup: Setup, words: WordData): Setup {
	const {list, rules, seed, boards} = setup;
	if (!list || boards.length > 0 || rules.ownDice) return setup;
	const checked = checkedWords(wordsOf(list), {size: rules.size, language: rules.language});
	if (!checked.ok)
		throw new PlayerError({
			code: 'list-unfit',
			word: (checked.fault.code === 'words' && checked.fault.faults[0]?.text) || '',
		});
	const fewestBoards = rules.goal.kind === 'rounds' ? rules.goal.count : undefined;
	return {...setup, boards: makeBoards(list, rules, seed, words, {fewestBoards}).map(({board}) => board)};
}

export function dealGame(id: string, day: string, asked: Setup, words: WordData): GameState {
	const setup = withListHidden(asked, words);
	const {rules} = setup;
	const board = boardFor(setup, 0, words);
	const game = newGame(id, day, setup, board);
	if (!isPuzzle(rules)) return withRivals(game, words);
	const answers = answersOn(board, words.lexicon, rules);
	if (answers.length === 0) throw new PlayerError({code: 'no-puzzle', minLength: rules.minLength});
	return withRivals({...game, answers}, words);
}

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

/** Deals the next round, if the game stands between two. The `absent` seats sit it out. */
export function withNextRound(state: GameState, absent: readonly number[], now: number, words: WordData): GameState {
	if (!isRoundOver(currentRound(state)) || isDecided(state)) return state;
	const event: HostEvent = {type: 'next-round', board: boardFor(state.setup, state.rounds.length, words), absent};
	return withRivals(reduce(state, {event, now}, words.lexicon).state, words);
}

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
