import type {Board} from '../board/board.ts';
import type {Verdict} from './judge.ts';

/** What the person at the keyboard can ask for. */
export type Intent =
	| {type: 'guess'; word: string}
	| {type: 'hint'}
	| {type: 'pause'}
	/** Starts the clock, after a pause or a handover. */
	| {type: 'resume'}
	/** Ends the turn, or overtime. */
	| {type: 'end'}
	| {type: 'overtime'}
	/** Gives up the right to overtime, in order to see the answers. */
	| {type: 'finish'};

export type Action =
	/** `now` is the host's monotonic time in milliseconds. */
	| ((Intent | {type: 'tick'}) & {now: number})
	/** `at` is the time on that opponent's own clock. */
	| {type: 'rival-guess'; player: number; word: string; at: number}
	| {type: 'next-round'; board: Board};

export type Outcome = Verdict | {kind: 'hint-warning'} | {kind: 'hint'} | {kind: 'no-hint'};
