import {isPuzzle, type Rules, secondsOf} from '../../core/game/rules.ts';
import type {Closing} from '../../protocol/messages.ts';
import {leaderOf, type MemberView, type RoomView, type SshInvite} from '../../protocol/room.ts';
import {unknownNameText} from './faults.ts';
import {formatSeconds} from './format.ts';
import {inLanguage} from './game.ts';

export const joinCommand = (invite: string) => `boggle join ${invite.includes('[') ? `"${invite}"` : invite}`;

export const CLOSING_TEXT: Record<Closing, string> = {
	'host-left': 'The host has closed the room.',
	expired: 'The server has closed the room, since nothing happened in it for so long.',
	removed: 'The leader has removed you from the room.',
	replaced: 'You have taken your seat from another window.',
	gone: 'The room is gone, and has not come back.',
	garbled: 'The host sent something that no Boggle room sends, so you have left it.',
};

export const LINK_LOST = 'The connection is lost. Reconnecting; your words are kept and will be sent.';
export const LINK_BACK = 'Reconnected.';

const PRESENCE_NEWS = {here: 'is back.', away: 'lost the connection.', left: 'left.'};

/** Who has come or gone since the last view. */
export function comingsAndGoings(before: readonly MemberView[], after: readonly MemberView[]): string[] {
	const gone = before.filter(({id, presence}) => presence !== 'left' && !after.some(member => member.id === id));
	return [
		...gone.map(({name}) => `${name} left.`),
		...after.flatMap(({id, name, presence}) => {
			const earlier = before.find(member => member.id === id);
			if (!earlier) return [`${name} joined.`];
			return earlier.presence === presence ? [] : [`${name} ${PRESENCE_NEWS[presence]}`];
		}),
	];
}

export function rulesSummary(rules: Rules): string {
	const seconds = secondsOf(rules);
	return `${rules.size}x${rules.size}, ${isPuzzle(rules) ? 'one puzzle for all' : seconds === null ? 'no clock' : formatSeconds(seconds)}, words of ${rules.minLength} or more letters${inLanguage(rules)}`;
}

/** For the leader, before a match. */
export function unclaimedLine({controls, members, bots, stage}: RoomView): string | undefined {
	const [first] = stage === 'lobby' ? (controls?.unclaimed ?? []) : [];
	return first && unknownNameText(first.name, [...members, ...bots]);
}

export const sshLine = ({command}: SshInvite) => `Or, with nothing installed: ${command}`;

export const hostKeyLine = ({fingerprint}: SshInvite) => `Host key: ${fingerprint}`;

/** Undefined unless the lead has passed. */
export function newLeaderLine(before: RoomView, after: RoomView): string | undefined {
	const {id, name} = leaderOf(after);
	if (id === leaderOf(before).id) return undefined;
	return id === after.you ? 'You lead the room now.' : `${name} leads the room now.`;
}
