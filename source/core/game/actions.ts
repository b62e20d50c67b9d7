import type {Board} from '../board/board.ts';
import type {Verdict} from './judge.ts';
import type {Player} from './players.ts';
import type {GameState, Ruling} from './state.ts';

/** The intents that have no arguments. */
export const BARE_INTENTS = [
	'hint',
	/** Stops the seat's clock. When all play at once, this and `resume` act on every clock. */
	'pause',
	/** Starts the clock, after a pause or a handover. */
	'resume',
	/** Ends the turn, or overtime. */
	'end',
	'overtime',
	/** Gives up the right to overtime, in order to see the answers. */
	'finish',
] as const;

/** What can be done to the written lists of a round on paper. A word is added with an ordinary guess. */
export type ListIntent =
	| {type: 'erase'; word: string}
	/** Allows or strikes a word for the whole table. Null takes the ruling back. */
	| {type: 'rule'; word: string; ruling: Ruling | null}
	/** Enters the letters on the players' own dice. */
	| {type: 'give-board'; board: Board}
	| {type: 'compare'};

/** What a seat can ask for. */
export type Intent = {type: 'guess'; word: string} | {type: (typeof BARE_INTENTS)[number]} | ListIntent;

/** What only the host can bring about. */
export type HostEvent =
	| {type: 'tick'}
	/** A guess by a bot or a recording. `at` is the time on that opponent's own clock. */
	| {type: 'rival-guess'; seat: number; word: string; at: number}
	| {type: 'next-round'; board: Board; absent?: readonly number[]}
	/** Seats a player, in a new seat or in the `seat` of somebody who has gone. They sit out the round, unless it is a puzzle. */
	| {type: 'join'; player: Player; seat?: number}
	/** Takes a person's words out of the latest round, and them out of the game. */
	| {type: 'remove'; seat: number}
	| {type: 'rename'; seat: number; name: string}
	| {type: 'add-time'; seconds: number}
	/** Allows or strikes a word of a round that is over, and scores it again. Null takes the ruling back. */
	| {type: 'rule'; word: string; ruling: Ruling | null};

/** `now` is the host's monotonic time in milliseconds. */
export type Action = {seat: number; intent: Intent; now: number} | {event: HostEvent; now: number};

/** An accepted word, with its effect on the seat's score and clock. */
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
	/** A refused word. `counted` is set if it was recorded as a wrong word, which may cost time or a try. */
	| (Extract<Verdict, {kind: 'refused'}> & {counted?: true})
	| {kind: 'hint-warning'}
	| {kind: 'hint'}
	| {kind: 'no-hint'}
	| {kind: 'hints-off'};
