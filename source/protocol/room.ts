import * as v from 'valibot';
import type {Board} from '../core/board/board.ts';
import {BOT_LEVELS, type BotLevel, type Handicap} from '../core/game/players.ts';
import {LIMITS, type RuleChoices, type Rules, rulesFor} from '../core/game/rules.ts';
import {choosableRules, playerName, ruleChoices} from './schemas/fields.ts';
import {board} from './schemas/game.ts';

/** What the leader asks for in the next match. */
export type RoomPlan = {
	readonly choices: RuleChoices;
	readonly bots: readonly BotLevel[];
	/** For whoever has, or comes with, one of these names. */
	readonly handicaps?: readonly Handicap[];
	/** These two are for the first match only. */
	readonly seed: string | null;
	readonly boards: readonly Board[];
	readonly dictionary: string | null;
};

export const roomBots = v.pipe(v.array(v.picklist(BOT_LEVELS)), v.maxLength(LIMITS.roomBots.max));

export const roomPlan = v.object({
	choices: ruleChoices,
	bots: roomBots,
	handicaps: v.optional(
		v.pipe(
			v.array(v.object({name: playerName, minLength: choosableRules.minLength})),
			v.maxLength(LIMITS.roomPlayers.max),
		),
	),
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
export type SshInvite = {command: string; fingerprint: string};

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
	/** The id of the member whose view this is. */
	you: number;
	/** For the leader alone. A server has no invites to choose from. `unclaimed` are the handicaps of names that nobody has, and `unsaved` says that the server cannot save the room. */
	controls?: {choices: RuleChoices; invites: readonly Invite[]; unclaimed: readonly Handicap[]; unsaved?: true};
};

export const leaderOf = ({members}: RoomView) => members[0]!;

/** The name of the member whose view it is. */
export const nameIn = ({members, you}: RoomView) => members.find(({id}) => id === you)!.name;

/** Whether the room runs in this player's own program, and so ends or stops with it. */
export const isOwnRoom = ({controls, onServer}: RoomView) => controls !== undefined && !onServer;
