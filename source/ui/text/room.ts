import type {Session} from '../../client/session.ts';
import {isPuzzle, type Rules, secondsOf} from '../../core/game/rules.ts';
import {leaderOf, type MemberView, type RoomView} from '../../protocol/room.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import {unknownNameText} from './faults.ts';
import {formatSeconds} from './format.ts';
import {withLanguage} from './game.ts';

export const joinCommand = (invite: string) => `boggle join ${invite.includes('[') ? `"${invite}"` : invite}`;

/** Those whom the leader has removed since the last view. */
const removedSince = (before: RoomView, after: RoomView) =>
	before.members.filter(({id}) => after.removed?.includes(id));

/** Who has come or gone by themselves since the last view. */
export function comingsAndGoings({roomNews}: Catalogue, before: RoomView, after: RoomView): string[] {
	const isGone = ({id, presence}: MemberView) =>
		presence !== 'left' && !after.removed?.includes(id) && !after.members.some(member => member.id === id);
	return [
		...before.members.filter(isGone).map(roomNews.presence.left),
		...after.members.flatMap(member => {
			const earlier = before.members.find(({id}) => id === member.id);
			return earlier?.presence === member.presence
				? []
				: [roomNews.presence[earlier ? member.presence : 'joined'](member)];
		}),
	];
}

export function rulesSummary(say: Catalogue, rules: Rules): string {
	const seconds = secondsOf(rules);
	const clock = isPuzzle(rules)
		? say.roomNews.onePuzzle()
		: seconds === null
			? say.game.noClock()
			: formatSeconds(seconds);
	return withLanguage(say, say.roomNews.rules({...rules, clock}), rules);
}

/** Warns the leader, before a match, of a handicap that names nobody. */
export function unclaimedLine(say: Catalogue, {controls, members, bots, stage}: RoomView): string | undefined {
	const [first] = stage === 'lobby' ? (controls?.unclaimed ?? []) : [];
	return first && unknownNameText(say, first.name, [...members, ...bots]);
}

/** What has changed that nobody may miss: a removal, the lead, or whether the room is being saved. */
export function roomAlerts({roomNews}: Catalogue, before: RoomView | undefined, after: RoomView): string[] {
	const {id, name} = leaderOf(after);
	const [wasUnsaved, isUnsaved] = [before, after].map(room => room?.controls?.unsaved);
	return [
		...(before ? removedSince(before, after).map(roomNews.presence.removed) : []),
		...(before && id !== leaderOf(before).id ? [roomNews.newLeader({name, isYou: id === after.you})] : []),
		...(after.controls && isUnsaved !== wasUnsaved ? [isUnsaved ? roomNews.unsaved() : roomNews.saved()] : []),
	];
}

/** What to say while a guest's line is down. */
export function linkDownLine({roomNews}: Catalogue, {link, play}: Pick<Session, 'link' | 'play'>) {
	if (link === 'up') return undefined;
	const inGame = play !== undefined && play.view.phase !== 'finished';
	return link === 'down' ? roomNews.linkLost({inGame}) : roomNews.linkLong({inGame});
}
