import {distinctName, nameFault} from '../../core/game/players.ts';
import {LIMITS} from '../../core/game/rules.ts';
import type {GameState, Setup} from '../../core/game/state.ts';
import {roomRules} from '../../protocol/room-plan.ts';
import {casualSetup} from '../setups.ts';
import {type Member, newMember, playersOf, type RoomRecord, withMember, withoutMembers} from './record.ts';

// Who is in a room, as changes to its record.

/** Before a match, a guest whose line has been down for this long gives up their place. */
const PLACE_KEPT_MS = 30_000;

export const memberOf = ({members}: RoomRecord, id: number) => members.find(member => member.id === id);

/** With a seat in the game under way, if there is one. Undefined if the room is full. */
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

export const withoutAbsentees = (record: RoomRecord, now: number, awaySince: (id: number) => number | undefined) =>
	withoutMembers(record, ({id, left}) => left || now - (awaySince(id) ?? now) > PLACE_KEPT_MS);

export const unseated = (record: RoomRecord): RoomRecord => ({
	...record,
	members: record.members.map(member => ({...member, seat: null})),
});

/** For a game that begins, which uses up the seed and the boards that the room opened with. */
export function seated(record: RoomRecord, freshSeed: string): {record: RoomRecord; setup: Setup} {
	const {members, seed, boards, dictionary} = record;
	const request = {rules: roomRules(record), seed: seed ?? undefined, boards, dictionary: dictionary ?? undefined};
	return {
		record: {...record, seed: null, boards: [], members: members.map((member, seat) => ({...member, seat}))},
		setup: {...casualSetup(request, freshSeed), players: playersOf(record)},
	};
}
