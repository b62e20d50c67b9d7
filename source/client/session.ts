// One player's side of any game: what the host last said, and when. The full screen, plain mode and the page all
// follow a game through it. It is pure, and needs nothing of Node.

import type {Review} from '../core/coach/review.ts';
import {elapsedAfter, remainingAfter, stillAfter, type View} from '../core/game/view.ts';
import type {Closing, Command, HostMessage, NumberedCommand} from '../protocol/messages.ts';
import type {RoomView} from '../protocol/room.ts';

/** A view with the time that it came, from which its clock runs on. */
type Received<Viewed> = {readonly view: Viewed; readonly receivedAt: number};

export type FollowedGame = Received<View> & {readonly reviews: readonly Review[]};

export type Session = {
	/** Absent until the first view, and in a room's lobby. */
	readonly play?: FollowedGame;
	readonly room?: Received<RoomView>;
	/** A guest's line is `down` while it is being redialled, and `long-down` once the room may have ended. */
	readonly link: 'up' | 'down' | 'long-down';
	readonly closed?: Closing;
	/** How many commands have gone to the host. */
	readonly sent: number;
};

export const NEW_SESSION = {
	play: undefined,
	room: undefined,
	link: 'up',
	closed: undefined,
	sent: 0,
} satisfies Session;

/** All that a host says but a game's result, which goes to the player's records. */
export type News = Exclude<HostMessage, {type: 'result'}>;

export function follow({play, room, link, closed, sent}: Session, news: News, now: number): Session {
	const session = {play, room, link, closed, sent};
	switch (news.type) {
		case 'update':
			return {
				...session,
				play: {view: news.view, reviews: news.reviews ?? [], receivedAt: now},
				room: news.room ? {view: news.room, receivedAt: now} : room,
			};
		case 'lobby':
			return {...session, play: undefined, room: {view: news.room, receivedAt: now}};
		case 'link':
			return {...session, link: news.up ? 'up' : news.long ? 'long-down' : 'down'};
		case 'closed':
			return {...session, link: 'up', closed: news.reason};
	}
}

/** Whether some news takes a room back to its lobby from a round that never ended, as a restart may. */
export const voidsRound = ({play}: Session, news: News) =>
	news.type === 'lobby' && play !== undefined && !play.view.tallies;

/** Gives a command the next number, which the host's reply will carry. */
export function numbered<Kept extends Session>(session: Kept, command: Command): [Kept, NumberedCommand] {
	const number = session.sent + 1;
	return [
		{...session, sent: number},
		{...command, number},
	];
}

/** The view with its clocks brought up to now. */
export function viewAt({view, receivedAt}: FollowedGame, now: number): View {
	const since = now - receivedAt;
	const aged = {...view, remaining: remainingAfter(view, since), stillFor: stillAfter(view, since)};
	return aged.type === 'puzzle' ? {...aged, puzzle: {...aged.puzzle, elapsed: elapsedAfter(view, since)}} : aged;
}

/** The milliseconds until a room's round starts. */
export const countdownAt = ({view, receivedAt}: Received<RoomView>, now: number) =>
	Math.max(0, view.countdown - (now - receivedAt));
