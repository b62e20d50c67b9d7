import {handicapOf, unclaimed} from '../../core/game/handicap.ts';
import {roomRules} from '../../protocol/room-plan.ts';
import type {Invite, RoomView} from '../../protocol/room-view.ts';
import {leaderIn, playersOf, type RoomRecord} from './record.ts';
import type {RoomMatch} from './room-match.ts';

export type SshEntrance = {port: number; fingerprint: string};

/** Where a room runs, and the ways into it. */
export type Venue = {onServer: boolean; invites: readonly Invite[]; ssh?: SshEntrance};

export function viewOfRoom(
	record: RoomRecord,
	you: number,
	match: RoomMatch | undefined,
	{onServer, invites, ssh}: Venue,
	isHere: (id: number) => boolean,
): RoomView {
	const {members, choices, boards, door} = record;
	const invite = invites.find(({address}) => address === door.address) ?? invites[0]!;
	const rules = match?.game.state.setup.rules ?? roomRules(record);
	const players = match?.game.state.setup.players ?? playersOf(record);
	return {
		stage: match?.stage ?? 'lobby',
		countdown: match?.countdown ?? 0,
		invite: invite.text,
		ssh: ssh && {command: `ssh -p ${ssh.port} ${door.secret}@${invite.address}`, fingerprint: ssh.fingerprint},
		onServer,
		rules,
		boardGiven: boards.length > 0,
		members: members.map(({id, name, seat, left}, place) => ({
			id,
			name,
			seat,
			presence: left ? 'left' : isHere(id) ? 'here' : 'away',
			minLength: handicapOf(rules, players[seat ?? place]!),
		})),
		bots: match
			? []
			: players.flatMap(player =>
					player.kind === 'bot' ? [{name: player.name, level: player.level, minLength: handicapOf(rules, player)}] : [],
				),
		you,
		controls:
			you === leaderIn(record).id
				? {choices, invites: onServer ? [] : invites, unclaimed: unclaimed(record.handicaps ?? [], players)}
				: undefined,
	};
}
