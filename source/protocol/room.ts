import * as v from 'valibot';
import type {Board} from '../core/board/board.ts';
import type {BotLevel, Handicap} from '../core/game/players.ts';
import {LIMITS, type RuleChoices, type Rules, rulesFor} from '../core/game/rules.ts';
import type {Disputed} from '../core/game/rulings.ts';
import type {RunningTotal} from '../core/records/running-table.ts';
import {givenTexts, handicap, level, listOf, perPlayer, ruleChoices} from './schemas/fields.ts';
import {board} from './schemas/game.ts';

/** What the leader asks for in the next match. */
export type RoomPlan = {
	readonly choices: RuleChoices;
	readonly bots: readonly BotLevel[];
	/** For whoever has, or comes with, one of these names. */
	readonly handicaps?: readonly Handicap[];
	/** Whether the leader only presents, and does not play. */
	readonly present?: boolean;
	/** Whether a server keeps it from week to week. */
	readonly keep?: boolean;
	/** The words to hide in its matches' boards, as they were typed. */
	readonly list?: readonly string[];
	/** These two are for the first match only. */
	readonly seed: string | null;
	readonly boards: readonly Board[];
	readonly dictionary: string | null;
};

export const roomBots = listOf(level, LIMITS.roomBots.max);

export const roomPlan = v.object({
	choices: ruleChoices,
	bots: roomBots,
	handicaps: v.optional(perPlayer(handicap)),
	present: v.optional(v.boolean()),
	keep: v.optional(v.boolean()),
	list: v.optional(givenTexts),
	seed: v.nullable(v.string()),
	boards: v.array(board),
	dictionary: v.nullable(v.string()),
});

export const roomRules = ({choices, boards}: Pick<RoomPlan, 'choices' | 'boards'>): Rules => ({
	...rulesFor(choices.puzzle ? 'puzzle' : 'match', choices, boards[0]),
	turns: 'together',
	// In a puzzle a hint helps everyone.
	hints: Boolean(choices.puzzle),
});

/** Where a room stands. `scored` comes after each round, the last one too. */
export const STAGES = ['lobby', 'countdown', 'playing', 'paused', 'scored'] as const;
export type Stage = (typeof STAGES)[number];

export const PRESENCES = ['here', 'away', 'left'] as const;

/** A person in a room, as the others see them. `minLength` is their handicap. */
export type MemberView = {
	id: number;
	name: string;
	seat: number | null;
	presence: (typeof PRESENCES)[number];
	minLength?: number;
};

/** One way to reach a room. `network` names the interface that has the address, where there are several to choose from. */
export type Invite = {address: string; network: string; text: string; pageUrl?: string};

/** How to come in with nothing installed, and the host key that will be shown. */
type SshInvite = {command: string; fingerprint: string};

/** What one member may know of a room. It holds no token and no seed. */
export type RoomView = {
	stage: Stage;
	/** Milliseconds until the round starts, when the view was made. */
	countdown: number;
	invite: string;
	/** Where a browser joins, if the room has a page. */
	pageUrl?: string;
	ssh?: SshInvite;
	/** Whether a server holds it. Then it outlasts its leader, who is as far from it as anyone. */
	onServer: boolean;
	/** Of the match under way, or else of the next. */
	rules: Rules;
	boardGiven: boolean;
	/** The first is the leader. */
	members: MemberView[];
	bots: {name: string; level: BotLevel; minLength?: number}[];
	/** The ids of those whom the leader has lately removed. */
	removed?: readonly number[];
	/** How many words its list has. */
	listLength?: number;
	/** The words that its leader has allowed in this round, and how many they have struck out. */
	rulings?: {allowed: readonly string[]; struck: number};
	/** The seconds that they have added to it. */
	added?: number;
	/** Whether its leader presents it. */
	presented?: true;
	/** Whether it lets nobody new in. Then no way in is to be shown. */
	locked?: true;
	/** The totals of its matches, if it is kept from week to week. */
	runningTable?: readonly RunningTotal[];
	/** The id of the member whose view this is. */
	you: number;
	/** For the leader alone. */
	controls?: {
		choices: RuleChoices;
		list?: readonly string[];
		/** A server has none to choose from. */
		invites: readonly Invite[];
		/** The handicaps of names that nobody has. */
		unclaimed: readonly Handicap[];
		/** Set while the server cannot save the room. */
		unsaved?: true;
		/** Set for whoever opened it, who alone may present, keep or close it. */
		isOpener?: true;
		/** After a round of a match, the words to rule on. */
		disputed?: readonly Disputed[];
	};
};

/** The days for which a server keeps a room that nobody uses. */
export const KEPT_DAYS = 60;

/** Whether the member whose view it is presents the room. */
export const isPresenting = ({presented, controls}: RoomView) => presented === true && controls !== undefined;

/** The members who play. */
export const playingMembers = ({members, presented}: RoomView) => (presented ? members.slice(1) : members);

export const leaderOf = ({members}: RoomView) => members[0]!;

/** The name of the member whose view it is. */
export const nameIn = ({members, you}: RoomView) => members.find(({id}) => id === you)!.name;

/** Whether the room runs in this player's own program, and so ends or stops with it. */
export const isOwnRoom = ({controls, onServer}: RoomView) => controls !== undefined && !onServer;

/** What a leader adds to a round with one key. */
export const USUAL_ADDED_SECONDS = 30;

/** Everyone but the leader. */
export const guestsOf = ({members}: RoomView) => members.slice(1);

export const hasGuestsHere = (room: RoomView) => guestsOf(room).some(({presence}) => presence === 'here');

/** How many play, opponents included. */
export const playerCount = (room: RoomView) => playingMembers(room).length + room.bots.length;

export const isAway = (members: readonly MemberView[], seat: number) =>
	members.some(member => member.seat === seat && member.presence !== 'here');
