// The rules of a room: who gets in, who leads, whom a round waits for, and that each message is carried out once.
// It is pure. `room.ts` is the shell that has the lines and the timers.

import {withEarlierAnswers} from '../../core/game/dealing.ts';
import {UNNAMED_GUEST} from '../../core/game/players.ts';
import {seatsToPlay} from '../../core/game/progress.ts';
import {withClocksStopped} from '../../core/game/reducer.ts';
import {LIMITS} from '../../core/game/rules.ts';
import type {GameState} from '../../core/game/state.ts';
import {type Closing, type Reply, replyTo} from '../../protocol/messages.ts';
import {untilTick} from '../live-game.ts';
import {
	applyHostEvent,
	beginDealt,
	countDown,
	dropAbsentees,
	dropLeavers,
	endRound,
	leads,
	obey,
	switchClocks,
} from './commands.ts';
import type {Dealt} from './deal.ts';
import {broadcastNow, broadcastSoon, meaningIn, send, sendNews, tell} from './news.ts';
import {
	isOpener,
	leaderIn,
	type Member,
	memberOf,
	playersOf,
	type RoomRecord,
	withLeader,
	withMember,
	withNewcomer,
} from './record.ts';
import {
	type Credentials,
	change,
	isHere,
	isTooRude,
	membersHere,
	presenceOf,
	type Request,
	type RoomContext,
	type RoomEffect,
	type RoomEvent,
	type RoomState,
	type RoomTimer,
	type Step,
	setPresence,
	setTimer,
	stageOf,
} from './state.ts';

/** When everyone else is done, a player whose line has dropped is waited for this long. */
export const RETURN_MS = 4000;
/** After a restart a guest over SSH must come back by hand, so a round waits this much longer for anyone. */
export const RESTART_MS = 30_000;
/** On a server, a leader whose line has dropped keeps the lead for this long. */
export const LEAD_KEPT_MS = 5000;
/** How many replies are kept for each member: more than a guest has on their way at once. */
const OUTCOMES_KEPT = 64;

const TIMERS: readonly RoomTimer[] = ['game', 'countdown', 'absentees', 'succession', 'news'];

const log = (step: Step, line: string) => step.effects.push({type: 'log', line});

const changeMember = (step: Step, member: number, changes: Partial<Member>) =>
	change(step, {record: withMember(step.room.record, member, changes)});

/**
 * On a server, gives the lead back to the room's opener, or an absent leader's to whoever has been in the room longest.
 * A presenter keeps it. Says whether it did.
 */
function passLead(step: Step): boolean {
	if (!step.location.onServer || step.room.record.present) return false;
	const {room, now} = step;
	const leader = leaderIn(room.record);
	const presence = presenceOf(room, leader.id);
	const opener = room.record.members.find(member => isOpener(room.record, member) && isHere(room, member.id));
	const heir = opener ?? memberOf(room.record, Math.min(...membersHere(room)));
	const patience = presence.kind === 'here' ? Infinity : leader.left ? 0 : presence.since + LEAD_KEPT_MS - now;
	const wait = !heir || heir === leader ? Infinity : opener ? 0 : patience;
	setTimer(step, 'succession', wait > 0 ? wait : undefined);
	if (wait > 0 || !heir) return false;
	change(step, {record: withLeader(room.record, heir)});
	log(step, `player ${heir.id} leads`);
	return true;
}

/** The milliseconds for which a round is still to wait for a seat. */
function patienceFor({room, now}: Step, seat: number): number {
	const member = room.record.members.find(each => each.seat === seat);
	if (!member || member.left) return 0;
	const presence = presenceOf(room, member.id);
	if (presence.kind === 'here') return Infinity;
	const since = presence.kind === 'awaited' ? presence.since + RESTART_MS : presence.since;
	return Math.max(since, room.runningSince) + RETURN_MS - now;
}

/** Ends a round once only absentees hold it up. With nobody here, nobody is held up. */
function stopWaiting(step: Step): void {
	const {game} = step.room;
	const isWatched = game && stageOf(step.room) === 'playing' && membersHere(step.room).length > 0;
	const wait = isWatched ? Math.max(...seatsToPlay(game).map(seat => patienceFor(step, seat))) : Infinity;
	setTimer(step, 'absentees', wait > 0 ? wait : undefined);
	if (wait <= 0) endRound(step, 'others-done');
}

/** Draws the consequences of a change, and has it saved and told. `told` already has the news. */
function settle(step: Step, {urgent = false, told}: {urgent?: boolean; told?: number} = {}): void {
	const hasNewLeader = passLead(step);
	dropLeavers(step);
	stopWaiting(step);
	const {game, announced} = step.room;
	const stage = stageOf(step.room);
	const moment = [stage, game?.id, game?.rounds.length].join();
	const movedOn = moment !== announced;
	if (movedOn) {
		change(step, {announced: moment});
		log(step, game ? `round ${game.rounds.length}: ${stage}` : 'in the lobby');
	}
	step.effects.push({type: 'save', urgent: urgent || movedOn});
	if (movedOn || hasNewLeader) broadcastNow(step);
	else broadcastSoon(step, told);
}

/** Adds a newcomer, unless the room is full. */
function addMember(step: Step, credentials: Credentials): void {
	const isFull = playersOf(step.room.record).length >= LIMITS.roomPlayers.max;
	if (!step.room.game && !step.room.dealing) dropAbsentees(step, isFull);
	const added = withNewcomer(step.room.record, credentials, step.room.game ?? undefined);
	if (!added) return;
	applyHostEvent(step, {type: 'join', player: added.player, seat: added.seat});
	change(step, {record: added.record});
}

function admit(step: Step, credentials: Credentials): RoomEffect {
	const {token, run, onPage} = credentials;
	const holder = () => step.room.record.members.find(member => member.token === token);
	if (step.room.record.barred.includes(token)) return {type: 'refused', fault: 'removed'};
	if (!holder()) {
		const {lockedTo, opener} = step.room.record;
		if (lockedTo && !lockedTo.includes(token) && token !== opener) return {type: 'refused', fault: 'locked'};
		const isRude = isTooRude(step, credentials.name);
		if (isRude && !credentials.takesAnyName) return {type: 'refused', fault: 'rude-name'};
		addMember(step, isRude ? {...credentials, name: UNNAMED_GUEST} : credentials);
	}
	const member = holder();
	if (!member) return {type: 'refused', fault: 'full'};
	const received = member.run === run ? member.received : 0;
	const {record, outcomes, presences} = step.room;
	change(step, {
		outcomes: new Map([...outcomes].filter(([id]) => (id === member.id ? member.run === run : memberOf(record, id)))),
		presences: new Map([...presences].filter(([id]) => memberOf(record, id))),
	});
	changeMember(step, member.id, {run, received, left: false, onPage});
	return {type: 'admitted', member: member.id, received};
}

/** Sends the reply to a request that has been carried out, and draws the consequences. `before` is the room until then. */
function conclude(step: Step, {member: id, run}: Request, reply: Reply, before: RoomState): void {
	const changed = before.record !== step.room.record || before.game !== step.room.game;
	const presence = presenceOf(step.room, id);
	// While a round was dealt, their program may have been started again, and would not know the reply's number.
	const isSameRun = memberOf(step.room.record, id)?.run === run;
	if (isSameRun) {
		const kept = [...(before.outcomes.get(id) ?? []), reply].slice(-OUTCOMES_KEPT);
		changeMember(step, id, {received: reply.number});
		change(step, {outcomes: new Map(before.outcomes).set(id, kept)});
	}
	if (changed && !(presence.kind === 'here' && presence.resends)) step.effects.push({type: 'save', urgent: true});
	// The verdict comes first, so that it is never shown after the round that it belongs to.
	tell(step, id, isSameRun ? reply : undefined);
	if (changed || leads(step, id) || before.dealing) settle(step, {told: id});
}

function answer(step: Step, request: Request): void {
	const before = step.room;
	const member = memberOf(before.record, request.member);
	if (member?.run !== request.run || !isHere(before, member.id)) return;
	const {command} = request;
	const {number} = command;
	if (before.dealing) change(step, {dealing: {...before.dealing, waiting: [...before.dealing.waiting, request]}});
	else if (command.type === 'define') tell(step, member.id, {number, meaning: meaningIn(step, command.word)});
	else if (number <= member.received)
		tell(step, member.id, {
			number,
			outcome: before.outcomes.get(member.id)?.find(kept => kept.number === number)?.outcome,
		});
	else {
		const reply = replyTo(number, () => obey(step, member, request));
		if (!step.room.dealing) conclude(step, request, reply, before);
	}
}

function takeDealt(step: Step, dealt: Dealt): void {
	const before = step.room;
	if (!before.dealing) return;
	const {request, seated, waiting} = before.dealing;
	change(step, {dealing: undefined});
	if (dealt.ok) beginDealt(step, dealt.value, seated);
	conclude(step, request, {number: request.command.number, fault: dealt.ok ? undefined : dealt.fault}, before);
	for (const each of waiting) answer(step, each);
}

function close(step: Step, reason: Closing | undefined): void {
	const {game} = step.room;
	if (reason) for (const member of membersHere(step.room)) send(step, member, {type: 'closed', reason});
	change(step, {
		game: game && withClocksStopped(game, step.now),
		presences: new Map(),
		newsDue: false,
		dealing: undefined,
	});
	for (const name of TIMERS) setTimer(step, name);
}

function handleEvent(step: Step, event: RoomEvent): void {
	switch (event.type) {
		case 'admit':
			step.effects.push(admit(step, event));
			break;
		case 'connect':
			setPresence(step, event.member, {kind: 'here', resends: event.resends, behind: false});
			log(step, `player ${event.member} came in`);
			tell(step, event.member);
			settle(step, {urgent: true, told: event.member});
			break;
		case 'disconnect':
			if (!isHere(step.room, event.member)) break;
			setPresence(step, event.member, {kind: 'away', since: step.now});
			log(step, `player ${event.member} ${event.left ? 'left' : 'lost the connection'}`);
			changeMember(step, event.member, {left: event.left});
			settle(step);
			break;
		case 'command':
			answer(step, {
				member: event.member,
				run: memberOf(step.room.record, event.member)?.run ?? '',
				command: event.command,
			});
			break;
		case 'dealt':
			takeDealt(step, event.dealt);
			break;
		case 'moved':
			broadcastSoon(step);
			break;
		case 'timer':
			if (event.name === 'countdown') switchClocks(step, 'resume');
			if (event.name === 'game') {
				change(step, {tickedAt: step.now});
				applyHostEvent(step, {type: 'tick'});
			}
			if (event.name === 'news') sendNews(step, event.congested ?? []);
			else settle(step);
			break;
		case 'go-on':
			if (stageOf(step.room) === 'paused') countDown(step);
			break;
		case 'close':
			close(step, event.reason);
	}
}

/** Runs every room. It changes nothing that it is given. */
export function reduceRoom(
	room: RoomState,
	event: RoomEvent,
	now: number,
	context: RoomContext,
): [RoomState, RoomEffect[]] {
	const step: Step = {...context, room, now, effects: []};
	handleEvent(step, event);
	const {game, tickedAt} = step.room;
	if (game !== room.game || (event.type === 'timer' && event.name === 'game'))
		setTimer(step, 'game', game ? untilTick(game, now, tickedAt) : undefined);
	return [step.room, step.effects];
}

/** A new room, or a saved one with its game. Nobody is connected, and no timer is needed until somebody is. */
export function openedRoom(record: RoomRecord, saved: GameState | null, now: number, context: RoomContext): RoomState {
	const room: RoomState = {
		record,
		game: saved && withEarlierAnswers(saved, context.words(saved.setup.rules)),
		openedAt: now,
		presences: new Map(),
		outcomes: new Map(),
		startsAt: null,
		runningSince: 0,
		tickedAt: now,
		announced: '',
		newsDue: false,
	};
	// A round that was saved in its 3-2-1 may have begun since, so the words that guests send again must count.
	const step: Step = {...context, room, now, effects: []};
	switchClocks(step, 'resume');
	switchClocks(step, 'pause');
	return step.room;
}
