// Everything here is plain JSON, so a message may cross a socket as well as a function call.

import type {Review} from '../core/coach/review.ts';
import {type Fault, PlayerError} from '../core/faults.ts';
import type {Intent, Outcome} from '../core/game/actions.ts';
import type {BotLevel} from '../core/game/players.ts';
import type {RuleChoices} from '../core/game/rules.ts';
import type {Ruling} from '../core/game/state.ts';
import type {View} from '../core/game/view.ts';
import type {GameResult} from '../core/records/game-result.ts';
import type {Definition} from '../core/words/dictionary.ts';
import type {RoomView} from './room.ts';

/** Names the turn that is meant, so that a message which arrives late cannot land on another. */
export type TurnAddress = {game: string; round: number; seat: number};

export const addressOf = ({id, round, seat}: View): TurnAddress => ({game: id, round, seat});

export const isSameTurn = (a: TurnAddress, b: TurnAddress) =>
	a.game === b.game && a.round === b.round && a.seat === b.seat;

/** What only a room's leader may ask for. A game at one keyboard knows only `next-round`. */
export type LeaderCommand =
	| {type: 'next-round' | 'end-round' | 'to-lobby'}
	/** Only where the room runs in the leader's own program. */
	| {type: 'open-ssh'}
	/** A match from the lobby, or a rematch. */
	| {type: 'start'}
	| {
			type: 'configure';
			choices?: RuleChoices;
			bots?: readonly BotLevel[];
			address?: string;
			present?: boolean;
			keep?: boolean;
			list?: readonly string[];
	  }
	| {type: 'rename-member'; member: number; name: string}
	| {type: 'lock'; locked: boolean}
	| {type: 'add-time'; seconds: number}
	| {type: 'rule'; word: string; ruling: Ruling | null}
	/** Ends a room on a server for good. Only its opener may. */
	| {type: 'close'}
	| {type: 'handicap'; member: number; minLength: number}
	| {type: 'remove'; member: number};

export type Command =
	| ({type: 'act'; intent: Intent} & TurnAddress)
	| {type: 'rename'; name: string}
	/** Asks what a word means, for a page, which has no dictionary. */
	| {type: 'define'; word: string}
	| LeaderCommand;

/** A word with its definition, if it has one. */
export type Meaning = {word: string; definition?: Definition};

/** The host's reply to a command carries its number. */
export type NumberedCommand = Command & {number: number};

export type ClientMessage =
	/** Numbered from 1. Each gets a reply, in order. */
	| NumberedCommand
	/** Answers a `result`. Until all is written, the host keeps the game's save. */
	| {type: 'recorded'; game: string; complete: boolean};

/** The answer to a command. `fault` says why it could not be carried out. */
export type Reply = {number: number; outcome?: Outcome; fault?: Fault; meaning?: Meaning};

export function replyTo(number: number, obey: () => Outcome | undefined): Reply {
	try {
		return {number, outcome: obey()};
	} catch (error) {
		if (error instanceof PlayerError) return {number, fault: error.fault};
		throw error;
	}
}

export type Update = {
	type: 'update';
	view: View;
	/** Once the answers may be seen, for each seat that the connection plays. */
	reviews?: Review[];
	/** For a page, those of the review's best missed words. They come with it, since a host may leave at the end. */
	meanings?: Meaning[];
	/** In a room, when that has changed. */
	room?: RoomView;
	reply?: Reply;
};

/** Why a member's time in a room is over. The last two are the guest's own findings. */
export type Closing = 'host-left' | 'expired' | 'removed' | 'replaced' | 'gone' | 'garbled';

/** Whether an earlier run has written a game's records. */
export type EarlierRecording = 'none' | 'possible' | 'complete';

export type HostMessage =
	| Update
	| {type: 'lobby'; room: RoomView; reply?: Reply}
	| {type: 'result'; result: GameResult; earlier: EarlierRecording}
	/** From a guest's own end of the connection: the line has dropped, has been down for `long`, or is back. */
	| {type: 'link'; up: boolean; long?: true}
	| {type: 'closed'; reason: Closing};
