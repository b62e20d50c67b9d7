import type {Board} from '../board/board.ts';
import type {Verdict} from './judge.ts';
import type {Player} from './players.ts';
import type {GameState, Ruling} from './state.ts';

export const BARE_INTENTS = [
	'hint',
	/** When all play at once, this and `resume` are for every clock. */
	'pause',
	/** Starts the clock, after a pause or a handover. */
	'resume',
	/** Ends the turn, or overtime. */
	'end',
	'overtime',
	/** Gives up the right to overtime, in order to see the answers. */
	'finish',
] as const;

/** For the lists of a round on paper, where a guess adds to the seat's list. */
export type ListIntent =
	| {type: 'erase'; word: string}
	/** Null leaves the word to the dictionary again. */
	| {type: 'rule'; word: string; ruling: Ruling | null}
	/** The letters on the players' own dice. */
	| {type: 'give-board'; board: Board}
	| {type: 'compare'};

/** What a seat can ask for. */
export type Intent = {type: 'guess'; word: string} | {type: (typeof BARE_INTENTS)[number]} | ListIntent;

/** What only the host can bring about. */
export type HostEvent =
	| {type: 'tick'}
	/** `at` is the time on that opponent's own clock. */
	| {type: 'rival-guess'; seat: number; word: string; at: number}
	| {type: 'next-round'; board: Board; absent?: readonly number[]}
	/** A new seat, which has no turn in the rounds so far, unless they are a puzzle. */
	| {type: 'join'; player: Player};

/** `now` is the host's monotonic time in milliseconds. */
export type Action = {seat: number; intent: Intent; now: number} | {event: HostEvent; now: number};

/** An accepted word, with what it did for its seat. */
type Scored = Extract<Verdict, {kind: 'accepted'}> & {
	/** The seat's points this round, or in overtime. */
	total: number;
	overtime: boolean;
	bonusSeconds: number;
	/** Whether it is one of a practice board's words. */
	target: boolean;
};

export type Step = {state: GameState; outcome?: Outcome};

export type Outcome =
	| Scored
	/** `counted` says that the clock has held it against the player. */
	| (Extract<Verdict, {kind: 'refused'}> & {counted?: true})
	| {kind: 'hint-warning'}
	| {kind: 'hint'}
	| {kind: 'no-hint'}
	| {kind: 'hints-off'};
