// A room as plain data, with what can happen to it and what it can ask for. `reducer.ts` has the rules.

import type {Outcome} from '../../core/game/actions.ts';
import type {WordData} from '../../core/game/dealing.ts';
import type {EarlyEnd} from '../../core/game/judge.ts';
import {isRoundOver} from '../../core/game/progress.ts';
import type {Rules} from '../../core/game/rules.ts';
import {currentRound, type GameState, hasPlayed} from '../../core/game/state.ts';
import type {Closing, HostMessage, NumberedCommand} from '../../protocol/messages.ts';
import type {Invite, Stage} from '../../protocol/room.ts';
import type {IsRude} from '../store.ts';
import type {Deal, Dealt} from './deal.ts';
import {type RoomRecord, rulesIn} from './record.ts';

/** How a member's line stands. One who is `awaited` has not been seen since the room was opened or restored. */
export type Presence =
	| {
			readonly kind: 'here';
			/** Whether their program outlives this one, and sends again what a save lacks. */
			readonly resends: boolean;
			/** What their line has already carried: the room's view as JSON, and the key of the last result that it had. */
			readonly told?: {readonly room: string; readonly result?: string};
			/** Whether there is news that they have yet to be sent. */
			readonly behind: boolean;
	  }
	| {readonly kind: 'away' | 'awaited'; readonly since: number};

/** A command as it came. `run` is that of the program that sent it. */
export type Request = {readonly member: number; readonly run: string; readonly command: NumberedCommand};

export type RoomState = {
	readonly record: RoomRecord;
	/** Null in the lobby. */
	readonly game: GameState | null;
	readonly openedAt: number;
	/** By member. Read it through `presenceOf`. */
	readonly presences: ReadonlyMap<number, Presence>;
	/** By member, their latest replies, for when one is lost and they ask again. */
	readonly outcomes: ReadonlyMap<number, readonly {number: number; outcome?: Outcome}[]>;
	/** When the 3-2-1 ends, while there is one. */
	readonly startsAt: number | null;
	/** When the clocks last began to run. */
	readonly runningSince: number;
	/** When the game's timer last fired. */
	readonly tickedAt: number;
	/** The stage and round that everyone has been told of. */
	readonly announced: string;
	/** While a round is being dealt: the request for it, the members that a new game seats, and the commands since. */
	readonly dealing?: {
		readonly request: Request;
		readonly seated: readonly number[];
		readonly waiting: readonly Request[];
	};
	/** The last round that the room itself ended, and why. */
	readonly cutShort?: {readonly game: string; readonly round: number; readonly because: EarlyEnd};
	/** The ids of the members who were last removed. */
	readonly removed?: readonly number[];
	/** The members who have had a reply since the last news. */
	readonly answered?: readonly number[];
	/** Whether the timer `news` is set. */
	readonly newsDue: boolean;
};

/** Who asks to come in. `run` tells one run of their program from the next. One who `takesAnyName` cannot be asked for another. */
export type Credentials = {name: string; token: string; run: string; onPage?: boolean; takesAnyName?: boolean};

export type AdmissionFault = 'full' | 'removed' | 'locked' | 'rude-name';

/** A room's timers. `absentees` gives up on those who hold up a round, and `succession` on an absent leader. */
export type RoomTimer = 'game' | 'countdown' | 'absentees' | 'succession' | 'news';

export type RoomEvent =
	/** The caller has checked their invite. A `connect` follows, once they have been welcomed. */
	| ({type: 'admit'} & Credentials)
	| {type: 'connect'; member: number; resends: boolean}
	/** The line has closed. `left` says that it was by choice. */
	| {type: 'disconnect'; member: number; left: boolean}
	| {type: 'command'; member: number; command: NumberedCommand}
	/** News that the next will replace is kept from the members whose lines are `congested`. */
	| {type: 'timer'; name: RoomTimer; congested?: readonly number[]}
	/** Goes on with a round that was stopped only by being saved. */
	| {type: 'go-on'}
	/** The answer to the effect `deal`. */
	| {type: 'dealt'; dealt: Dealt}
	/** The room's location has changed. */
	| {type: 'moved'}
	/** With a reason, the room is not expected back, and its guests are told. */
	| {type: 'close'; reason?: Closing};

export type RoomEffect =
	/** `received` is the number of their last message that was carried out. */
	| {type: 'admitted'; member: number; received: number}
	| {type: 'refused'; fault: AdmissionFault}
	/** The message is made only when it is sent. A `heavy` one has a round's result, and may wait for other rooms' turns. */
	| {type: 'send'; member: number; message(): HostMessage | undefined; heavy?: boolean}
	| {type: 'deal'; deal: Deal}
	/** Its opener has closed it for good. */
	| {type: 'end'}
	/** It replaces the timer of that name. With no delay, it only cancels it. */
	| {type: 'timer'; name: RoomTimer; delay?: number}
	/** `urgent` is set for a change that no guest could send again. */
	| {type: 'save'; urgent: boolean}
	/** For a server's log, so it holds no secret and nothing that a player typed. */
	| {type: 'log'; line: string};

export type SshEntrance = {port: number; fingerprint: string};

/** Where a room runs, and the ways into it. `unsaved` says that its server is failing to save it. */
export type RoomLocation = {onServer: boolean; invites: readonly Invite[]; ssh?: SshEntrance; unsaved?: boolean};

/** The words for some rules. Throws a `PlayerError` for a language that is not to be had. */
export type RoomWords = (rules: Rules) => WordData;

/** What the rules of a room may look at, beside the room. The last two are asked only to deal a match. */
export type RoomContext = {
	words: RoomWords;
	isRude: IsRude;
	/** Whether its server has space for one more kept room. */
	mayKeep?(): boolean;
	location: RoomLocation;
	today(): string;
	/** Text that nobody can predict, for a seed or an id. */
	secretText(): string;
};

/** One event's work in progress: the room so far, which is replaced and never changed, and the effects so far. */
export type Step = {room: RoomState; readonly effects: RoomEffect[]; readonly now: number} & RoomContext;

export function change(step: Step, changes: Partial<RoomState>): void {
	step.room = {...step.room, ...changes};
}

export const presenceOf = ({presences, openedAt}: RoomState, member: number): Presence =>
	presences.get(member) ?? {kind: 'awaited', since: openedAt};

export const isHere = (room: RoomState, member: number) => presenceOf(room, member).kind === 'here';

/** The members who are connected. */
export const membersHere = (room: RoomState) => [...room.presences.keys()].filter(member => isHere(room, member));

export function setPresence(step: Step, member: number, presence: Presence): void {
	change(step, {presences: new Map(step.room.presences).set(member, presence)});
}

export function stageOf({game, startsAt}: RoomState): Stage {
	if (!game) return 'lobby';
	const round = currentRound(game);
	if (isRoundOver(round)) return 'scored';
	if (startsAt !== null) return 'countdown';
	return round.turns.some(({status}) => status === 'playing') ? 'playing' : 'paused';
}

/** Whether some text is too rude for the room, which it can be only in a family game. */
export function isTooRude({room: {game, record}, isRude, words}: Step, text: string): boolean {
	const rules = rulesIn(record, game);
	return rules.family === true && isRude(text, words(rules));
}

/** A key that changes with a decided game's result, as it does on a ruling or a new name. */
export const resultKeyOf = (game: GameState) =>
	JSON.stringify([
		game.id,
		game.rounds.length,
		currentRound(game).rulings,
		game.setup.players.flatMap(({name}, seat) => (hasPlayed(game, seat) ? [name] : [])),
	]);

export const setTimer = (step: Step, name: RoomTimer, delay = Infinity) =>
	step.effects.push({type: 'timer', name, ...(delay < Infinity && {delay})});
