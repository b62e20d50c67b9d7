// Who is in a room and what they have asked for, as it is saved, and the changes to that.

import {PlayerError} from '../../core/faults.ts';
import {distinctName, minLengthAskedFor, nameFault, type Player, seatPlayers} from '../../core/game/players.ts';
import {LIMITS} from '../../core/game/rules.ts';
import type {GameState, Setup} from '../../core/game/state.ts';
import {type RoomPlan, roomRules} from '../../protocol/room.ts';
import {casualSetup} from '../setups.ts';

/** A person in a room. Their token is the only proof of who they are. */
export type Member = {
	readonly id: number;
	readonly token: string;
	readonly name: string;
	/** In the game under way. */
	readonly seat: number | null;
	/** Their handicap, which stays theirs under another name. */
	readonly minLength?: number;
	/** Whether they chose to go, and so are not waited for. */
	readonly left: boolean;
	/** Tells one run of their program from the next, whose messages are numbered from 1 again. */
	readonly run: string;
	/** The number of that run's last message to be carried out. */
	readonly received: number;
};

/** What a room's invite holds. `address` is the chosen one of its machine's, or else its server's URL. */
export type RoomAccess = {secret: string; address: string};

/** All of a room but its game, as it is saved. */
export type RoomRecord = RoomPlan & {
	readonly day: string;
	/** What its invite is made of. */
	readonly door: RoomAccess;
	/** The first is the leader. */
	readonly members: readonly Member[];
	readonly nextId: number;
	/** The tokens of those who were removed. */
	readonly barred: readonly string[];
};

export const leaderIn = ({members}: RoomRecord) => members[0]!;

function newMember({handicaps = []}: RoomPlan, who: Pick<Member, 'id' | 'token' | 'name' | 'seat'>): Member {
	const minLength = minLengthAskedFor(handicaps, who.name);
	return {...who, ...(minLength && {minLength}), left: false, run: '', received: 0};
}

export function newRoom(plan: RoomPlan, day: string, door: RoomAccess, name: string, token: string): RoomRecord {
	const leader = newMember(plan, {id: 0, token, name: distinctName(name, []), seat: null});
	return {...plan, day, door, members: [leader], nextId: 1, barred: []};
}

/** The people, then the opponents. A puzzle has neither opponents nor handicaps. */
export function playersOf({members, bots, choices, handicaps = []}: RoomRecord): Player[] {
	if (choices.puzzle) return seatPlayers(members.map(({name}) => ({name})));
	const seats = [...members.map(({name, minLength}) => ({name, minLength})), ...bots.map(level => ({level}))];
	return seatPlayers(seats).map(player => {
		const minLength = player.minLength ?? minLengthAskedFor(handicaps, player.name);
		return minLength ? {...player, minLength} : player;
	});
}

export const withMember = (record: RoomRecord, id: number, change: Partial<Member>): RoomRecord => ({
	...record,
	members: record.members.map(member => (member.id === id ? {...member, ...change} : member)),
});

/** The room without some members. The leader always stays. */
export const withoutMembers = (record: RoomRecord, goes: (member: Member) => boolean): RoomRecord => ({
	...record,
	members: record.members.filter((member, place) => place === 0 || !goes(member)),
});

export const withLeader = (record: RoomRecord, leader: Member): RoomRecord => ({
	...record,
	members: [leader, ...record.members.filter(member => member !== leader)],
});

const MAX_BARRED = 200;

export const withBarred = (record: RoomRecord, {id, token}: Member): RoomRecord =>
	withMember({...record, barred: [...record.barred, token].slice(-MAX_BARRED)}, id, {left: true});

/** Applies the leader's choices, or throws a `PlayerError`. Opponents for whom there is no place are not added. */
export function reconfigured(
	record: RoomRecord,
	change: Partial<Pick<RoomPlan, 'choices' | 'bots'> & {address: string}>,
): RoomRecord {
	const {choices = record.choices, bots = record.bots, address = record.door.address} = change;
	const {language} = roomRules({...record, choices});
	// Boards and lists that were given are in the language that the room opened with.
	const isFixed = record.boards.length > 0 || record.dictionary !== null;
	if (isFixed && language.id !== roomRules(record).language.id) throw new PlayerError({code: 'language-fixed'});
	const fits = bots.length <= LIMITS.roomBots.max && record.members.length + bots.length <= LIMITS.roomPlayers.max;
	return {...record, choices, bots: fits ? bots : record.bots, door: {...record.door, address}};
}

export const memberOf = ({members}: RoomRecord, id: number) => members.find(member => member.id === id);

/** Adds a member, with a seat in the game under way if there is one. Undefined if the room is full. */
export function withNewcomer(
	record: RoomRecord,
	{name: wanted, token}: Pick<Member, 'name' | 'token'>,
	game?: GameState,
) {
	const players = game?.setup.players ?? playersOf(record);
	if (players.length >= LIMITS.roomPlayers.max) return undefined;
	const {members, nextId} = record;
	const name = distinctName(
		wanted,
		(game ? players : members).map(({name}) => name),
	);
	const member = newMember(record, {id: nextId, token, name, seat: game ? players.length : null});
	return {
		record: {...record, members: [...members, member], nextId: nextId + 1},
		player: playersOf({...record, members: [member], bots: []})[0]!,
	};
}

export function renamed(record: RoomRecord, id: number, wanted: string): RoomRecord {
	const others = record.members.filter(member => member.id !== id).map(({name}) => name);
	return nameFault(wanted) ? record : withMember(record, id, {name: distinctName(wanted, others)});
}

export const unseated = (record: RoomRecord): RoomRecord => ({
	...record,
	members: record.members.map(member => ({...member, seat: null})),
});

/** Seats the members for a new game, which uses up the seed and the boards that the room opened with. */
export function seated(record: RoomRecord, freshSeed: string): {record: RoomRecord; setup: Setup} {
	const {members, seed, boards, dictionary} = record;
	const request = {rules: roomRules(record), seed: seed ?? undefined, boards, dictionary: dictionary ?? undefined};
	return {
		record: {...record, seed: null, boards: [], members: members.map((member, seat) => ({...member, seat}))},
		setup: {...casualSetup(request, freshSeed), players: playersOf(record)},
	};
}
