import {LEADER_ID, playersOf, type RoomRecord, roomRules} from './record.ts';
import type {RoomMatch} from './room-match.ts';
import type {Invite, RoomView} from './room-view.ts';

export function viewOfRoom(
	record: RoomRecord,
	you: number,
	match: RoomMatch | undefined,
	invites: readonly Invite[],
	isHere: (id: number) => boolean,
): RoomView {
	const {members, choices, boards, door} = record;
	return {
		stage: match?.stage ?? 'lobby',
		countdown: match?.countdown ?? 0,
		invite: (invites.find(({address}) => address === door.address) ?? invites[0]!).text,
		rules: match?.game.state.setup.rules ?? roomRules(record),
		boardGiven: boards.length > 0,
		members: members.map(({id, name, seat, left}) => ({
			id,
			name,
			seat,
			presence: left ? 'left' : isHere(id) ? 'here' : 'away',
		})),
		bots: match
			? []
			: playersOf(record).flatMap(player => (player.kind === 'bot' ? [{name: player.name, level: player.level}] : [])),
		you,
		controls: you === LEADER_ID ? {choices, invites} : undefined,
	};
}
