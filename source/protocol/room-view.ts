import type {Handicap} from '../core/game/handicap.ts';
import type {BotLevel} from '../core/game/players.ts';
import type {RuleChoices, Rules} from '../core/game/rules.ts';

/** `scored` stands after each round, the last one too. */
export const STAGES = ['lobby', 'countdown', 'playing', 'paused', 'scored'] as const;
export type Stage = (typeof STAGES)[number];

export const PRESENCES = ['here', 'away', 'left'] as const;

/** `minLength` is their handicap. */
export type MemberView = {
	id: number;
	name: string;
	seat: number | null;
	presence: (typeof PRESENCES)[number];
	minLength?: number;
};

/** One way to reach a room. `network` names the interface that has the address. */
export type Invite = {address: string; network: string; text: string};

/** How to come in with nothing installed, and the host key that will be shown. */
export type SshInvite = {command: string; fingerprint: string};

/** What one member may know of a room. It holds no token and no seed. */
export type RoomView = {
	stage: Stage;
	/** Milliseconds until the round starts, when the view was made. */
	countdown: number;
	invite: string;
	ssh?: SshInvite;
	/** Then it outlasts its leader, who is as far from it as anyone. */
	onServer: boolean;
	/** Of the match under way, or else of the next. */
	rules: Rules;
	boardGiven: boolean;
	/** The first is the leader. */
	members: MemberView[];
	bots: {name: string; level: BotLevel; minLength?: number}[];
	/** The id of the member whose view this is. */
	you: number;
	/** For the leader alone. A server has no invites to choose from. `unclaimed` are the handicaps of names that nobody has. */
	controls?: {choices: RuleChoices; invites: readonly Invite[]; unclaimed: readonly Handicap[]};
};

export const leaderOf = ({members}: RoomView) => members[0]!;

/** Whether the room runs in this player's own program, and so ends or stops with it. */
export const isOwnRoom = ({controls, onServer}: RoomView) => controls !== undefined && !onServer;
