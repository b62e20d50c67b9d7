// Everything here is plain JSON, so a message may cross a socket as well as a function call.

import type {Review} from '../core/coach/review.ts';
import type {Intent, Outcome} from '../core/game/actions.ts';
import type {View} from '../core/game/view.ts';
import type {GameResult} from '../core/profile/game-result.ts';
import type {EarlierRecording} from './store.ts';

/** Names the turn that is meant, so that a message which arrives late cannot land on another. */
export type TurnAddress = {game: string; round: number; seat: number};

export const addressOf = ({id, round, seat}: View): TurnAddress => ({game: id, round, seat});

export const isSameTurn = (a: TurnAddress, b: TurnAddress) =>
	a.game === b.game && a.round === b.round && a.seat === b.seat;

export type Command = ({type: 'act'; intent: Intent} & TurnAddress) | {type: 'next-round'};

export type ClientMessage =
	/** Numbered from 1. Each gets a reply, in order. */
	| (Command & {number: number})
	/** Answers a `result`. Until all is written, the host keeps the game's save. */
	| {type: 'recorded'; game: string; complete: boolean};

export type Update = {
	type: 'update';
	view: View;
	/** Once the answers may be seen, for each seat that the connection plays. */
	reviews?: Review[];
	reply?: {number: number; outcome?: Outcome};
};

export type HostMessage = Update | {type: 'result'; result: GameResult; earlier: EarlierRecording};
