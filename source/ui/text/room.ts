import {isPuzzle, type Rules, secondsOf} from '../../core/game/rules.ts';
import {leaderOf, type MemberView, type RoomView} from '../../protocol/room.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import {unknownNameText} from './faults.ts';
import {formatSeconds} from './format.ts';
import {withLanguage} from './game.ts';

export const joinCommand = (invite: string) => `boggle join ${invite.includes('[') ? `"${invite}"` : invite}`;

/** Who has come or gone since the last view. */
export function comingsAndGoings(
	{roomNews}: Catalogue,
	before: readonly MemberView[],
	after: readonly MemberView[],
): string[] {
	const gone = before.filter(({id, presence}) => presence !== 'left' && !after.some(member => member.id === id));
	return [
		...gone.map(roomNews.presence.left),
		...after.flatMap(member => {
			const earlier = before.find(({id}) => id === member.id);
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

/** Who leads now, or undefined unless the lead has passed. */
export function newLeaderLine(say: Catalogue, before: RoomView, after: RoomView): string | undefined {
	const {id, name} = leaderOf(after);
	return id === leaderOf(before).id ? undefined : say.roomNews.newLeader({name, isYou: id === after.you});
}
