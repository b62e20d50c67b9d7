import type {Session} from '../../client/session.ts';
import {isPuzzle, type Rules, secondsOf} from '../../core/game/rules.ts';
import {contestants, isLastRound, placeOf, playerIn, type View} from '../../core/game/view.ts';
import {leaderOf, type MemberView, type RoomView} from '../../protocol/room.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import {unknownNameText} from './faults.ts';
import {formatSeconds} from './format.ts';
import {nameOf, withLanguage} from './game.ts';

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
			if (earlier && earlier.name !== member.name && (after.stage !== 'lobby' || member.id === after.you))
				return [roomNews.renamed({before: earlier.name, name: member.name})];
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

/** What the leader has just ruled. A word that was struck out is not repeated. */
function rulingAlerts({roomNews, spelled}: Catalogue, before: RoomView, after: RoomView): string[] {
	const none = {allowed: [], struck: 0};
	const [was, is] = [before.rulings ?? none, after.rulings ?? none];
	const word = is.allowed.find(each => !was.allowed.some(other => other === each));
	if (word) return [roomNews.allowed({word: spelled(word)})];
	if (is.struck > was.struck) return [after.controls ? roomNews.youStruck() : roomNews.struck()];
	return is.struck < was.struck || is.allowed.length < was.allowed.length ? [roomNews.rulingUndone()] : [];
}

/** What has changed that nobody may miss: a removal, a ruling, more time, the lead, the lock, or whether the room is being saved. */
export function roomAlerts(say: Catalogue, before: RoomView | undefined, after: RoomView): string[] {
	const {roomNews} = say;
	const {id, name} = leaderOf(after);
	const [wasUnsaved, isUnsaved] = [before, after].map(room => room?.controls?.unsaved);
	return [
		...(before ? removedSince(before, after).map(roomNews.presence.removed) : []),
		...(before && id !== leaderOf(before).id ? [roomNews.newLeader({name, isYou: id === after.you})] : []),
		...(before && before.locked !== after.locked ? [after.locked ? roomNews.locked() : roomNews.unlocked()] : []),
		...(before && (after.added ?? 0) > (before.added ?? 0)
			? [roomNews.addedTime({seconds: (after.added ?? 0) - (before.added ?? 0)})]
			: []),
		...(before?.stage === 'scored' && after.stage === 'scored' ? rulingAlerts(say, before, after) : []),
		...(after.controls && isUnsaved !== wasUnsaved ? [isUnsaved ? roomNews.unsaved() : roomNews.saved()] : []),
	];
}

/** What to say while a guest's line is down. */
export function linkDownLine({roomNews}: Catalogue, {link, play}: Pick<Session, 'link' | 'play'>) {
	if (link === 'up') return undefined;
	const inGame = play !== undefined && play.view.phase !== 'finished';
	return link === 'down' ? roomNews.linkLost({inGame}) : roomNews.linkLong({inGame});
}

/** What a player in a room is told while others play and they do not. */
export function idleLine(say: Catalogue, view: View): string {
	const {phase, players, seat} = view;
	if (players[seat]?.presents) return say.show.presenting();
	if (phase === 'watching') return isLastRound(view) ? say.roomNews.watchingLast() : say.playScreen.watching();
	const busy = players.filter(({kind, status}, each) => each !== seat && kind === 'person' && status === 'playing');
	if (busy.length > 3) return say.playScreen.waitingForMany({count: busy.length});
	return say.playScreen.waitingFor({names: busy.map(player => nameOf(say, player)).join(', ')});
}

/** What a guest is waiting for, once a round is over. */
export function waitingLine({roomNews}: Catalogue, room: RoomView, view: View | undefined): string {
	const next = view?.puzzle ? 'puzzle' : view?.phase === 'finished' ? 'rematch' : 'nextRound';
	return roomNews.waitingFor[next](leaderOf(room));
}

/** Where a player stands, or has come, in a room's match. One who has only watched has no place. */
export function placeLine(say: Catalogue, view: View): string {
	const player = playerIn(view);
	if (player.presents) return '';
	if (player.status === 'absent' && player.total === 0) return say.winnerScreen.watched();
	const place = {place: say.count.place({place: placeOf(view, player)}), count: contestants(view).length};
	return say.winnerScreen[view.winner === undefined ? 'placeSoFar' : 'place'](place);
}
