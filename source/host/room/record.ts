// Who is in a room and what they have asked for, as it is saved, and the changes to that.

import {PlayerError} from '../../core/faults.ts';
import {distinctName, minLengthAskedFor, nameFault, type Player, seatPlayers} from '../../core/game/players.ts';
import {isDecided, isRoundOver, totalsIn} from '../../core/game/progress.ts';
import {isMatch, LIMITS} from '../../core/game/rules.ts';
import {currentRound, type GameState, peopleOf, type Setup, turnOf} from '../../core/game/state.ts';
import {type RunningTotal, withMatch} from '../../core/records/running-table.ts';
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
	/** Set once the leader has renamed them. Then they cannot change it back. */
	readonly isNameFixed?: boolean;
	/** Whether they chose to go, and so are not waited for. */
	readonly left: boolean;
	/** Whether they play on the page, whose phone may sleep. */
	readonly onPage?: boolean;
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
	/** The token of whoever opened it, who has the lead whenever they are in it. */
	readonly opener?: string;
	/** The tokens of those who were removed. */
	readonly barred: readonly string[];
	/** While it is locked, the tokens of those who were in it then. */
	readonly lockedTo?: readonly string[];
	/** For a kept room, the totals of its matches before the latest. */
	readonly runningTable?: readonly RunningTotal[];
};

export const leaderIn = ({members}: RoomRecord) => members[0]!;

function newMember({handicaps = []}: RoomPlan, who: Pick<Member, 'id' | 'token' | 'name' | 'seat'>): Member {
	const minLength = minLengthAskedFor(handicaps, who.name);
	return {...who, ...(minLength && {minLength}), left: false, run: '', received: 0};
}

export function newRoom(plan: RoomPlan, day: string, door: RoomAccess, name: string, token: string): RoomRecord {
	const leader = newMember(plan, {id: 0, token, name: distinctName(name, []), seat: null});
	return {...plan, day, door, members: [leader], opener: token, nextId: 1, barred: []};
}

/** The people, then the opponents. A puzzle has neither opponents nor handicaps. */
function seatedIn({members, bots, choices, handicaps = []}: RoomRecord): Player[] {
	if (choices.puzzle) return seatPlayers(members.map(({name}) => ({name})));
	const seats = [...members.map(({name, minLength}) => ({name, minLength})), ...bots.map(level => ({level}))];
	return seatPlayers(seats).map(player => {
		const minLength = player.minLength ?? minLengthAskedFor(handicaps, player.name);
		return minLength ? {...player, minLength} : player;
	});
}

/** The players of the next game. A presenter is among them, with no turns, so that they have a view of it. */
export const playersOf = (record: RoomRecord): Player[] =>
	seatedIn(record).map((player, seat) =>
		record.present && seat === 0 ? {kind: 'person', name: player.name, presents: true} : player,
	);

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

/** Whether a member opened the room. A room that was saved without its opener's token knows them by their id. */
export const isOpener = ({opener}: RoomRecord, {id, token}: Member) =>
	opener === undefined ? id === 0 : token === opener;

/** The room without a member, who may not come back. Its opener may, or a stand-in leader could take it from them. */
export const withBarred = (record: RoomRecord, member: Member): RoomRecord => ({
	...withoutMembers(record, ({id}) => id === member.id),
	barred: isOpener(record, member) ? record.barred : [...record.barred, member.token].slice(-MAX_BARRED),
});

/** Applies the leader's choices, or throws a `PlayerError`. Opponents for whom there is no place are not added. */
export function reconfigured(
	record: RoomRecord,
	change: Partial<Pick<RoomPlan, 'choices' | 'bots' | 'present' | 'keep' | 'list'> & {address: string}>,
): RoomRecord {
	const {
		choices = record.choices,
		bots = record.bots,
		address = record.door.address,
		present = record.present,
		keep = record.keep,
		list = record.list,
	} = change;
	const {language} = roomRules({...record, choices});
	// Boards and lists that were given are in the language that the room opened with.
	const isFixed = record.boards.length > 0 || record.dictionary !== null;
	if (isFixed && language.id !== roomRules(record).language.id) throw new PlayerError({code: 'language-fixed'});
	const fits = bots.length <= LIMITS.roomBots.max && record.members.length + bots.length <= LIMITS.roomPlayers.max;
	return {...record, choices, present, keep, list, bots: fits ? bots : record.bots, door: {...record.door, address}};
}

export const memberOf = ({members}: RoomRecord, id: number) => members.find(member => member.id === id);

/** A seat that a newcomer may take in a full match: that of somebody who was removed, or who left with no points. */
function spareSeat({members}: RoomRecord, game: GameState): number | undefined {
	const totals = totalsIn(game);
	const isScored = isMatch(game.setup.rules) && isRoundOver(currentRound(game));
	return peopleOf(game.setup).find(seat => {
		const holder = members.find(member => member.seat === seat);
		if (holder && (!holder.left || holder === members[0])) return false;
		return totals[seat] === 0 && (isScored || turnOf(game, seat).found.length === 0);
	});
}

/** A member as a player of the room's game. */
export const playerFor = (record: RoomRecord, member: Member) => seatedIn({...record, members: [member], bots: []})[0]!;

/** Adds a member, with a seat in the game under way if there is one. Undefined if the room is full. */
export function withNewcomer(
	record: RoomRecord,
	{name: wanted, token}: Pick<Member, 'name' | 'token'>,
	game?: GameState,
) {
	const players = playersIn(record, game);
	const seat = players.length < LIMITS.roomPlayers.max ? players.length : game && spareSeat(record, game);
	if (seat === undefined) return undefined;
	const members = record.members.filter(member => member.seat !== seat);
	const others = game ? players.toSpliced(seat, 1) : members;
	const name = distinctName(
		wanted,
		others.map(({name}) => name),
	);
	const member = newMember(record, {id: record.nextId, token, name, seat: game ? seat : null});
	return {
		record: {...record, members: [...members, member], nextId: record.nextId + 1},
		player: playerFor(record, member),
		seat,
	};
}

export function renamed(record: RoomRecord, id: number, wanted: string, game?: GameState | null): RoomRecord {
	const seat = memberOf(record, id)?.seat;
	const others = [
		...record.members.filter(member => member.id !== id),
		...(game?.setup.players.filter((_, each) => each !== seat) ?? []),
	].map(({name}) => name);
	return nameFault(wanted) ? record : withMember(record, id, {name: distinctName(wanted, others)});
}

/** A kept room's running table, with its latest game if that is a decided match. */
export function runningTableOf({keep, runningTable = []}: RoomRecord, game: GameState | null) {
	if (!keep) return undefined;
	return game && isMatch(game.setup.rules) && isDecided(game) ? withMatch(runningTable, game) : runningTable;
}

/** The room back in its lobby, after a game. */
export const unseated = (record: RoomRecord, game: GameState | null): RoomRecord => ({
	...record,
	runningTable: runningTableOf(record, game),
	members: record.members.map(member => ({...member, seat: null})),
});

/** A kept room as it opens after a long rest: in its lobby, with nobody but its opener, or else its last leader. */
export function rested(record: RoomRecord, game: GameState | null): RoomRecord {
	const leader = record.members.find(member => isOpener(record, member)) ?? leaderIn(record);
	return unseated({...record, members: [leader]}, game);
}

/** The game that a room would begin now. It seats the members in their order. */
export function setupFor(record: RoomRecord, freshSeed: string): Setup {
	const {seed, boards, dictionary, list} = record;
	const request = {
		rules: roomRules(record),
		seed: seed ?? undefined,
		boards,
		list,
		dictionary: dictionary ?? undefined,
	};
	return {...casualSetup(request, freshSeed), players: playersOf(record)};
}

/** The rules of the game under way, or else of the next. */
export const rulesIn = (record: RoomRecord, game?: GameState | null) => game?.setup.rules ?? roomRules(record);

/** The players of the game under way, or else of the next. */
export const playersIn = (record: RoomRecord, game?: GameState | null) => game?.setup.players ?? playersOf(record);

export const openerLeads = (record: RoomRecord) => isOpener(record, leaderIn(record));
