// What each command does to a room's members and its match.

import type {Intent, Outcome} from '../../core/game/actions.ts';
import {refuseAsLate} from '../../core/game/judge.ts';
import {isDecided, seatsToPlay} from '../../core/game/progress.ts';
import {reduce} from '../../core/game/reducer.ts';
import {type GameState, peopleOf} from '../../core/game/state.ts';
import type {Command, LeaderCommand} from '../../protocol/messages.ts';
import {roomRules} from '../../protocol/room.ts';
import {dealGame, isCurrent, withNextRound} from '../live-game.ts';
import {send} from './news.ts';
import {
	leaderIn,
	type Member,
	memberOf,
	reconfigured,
	renamed,
	seated,
	unseated,
	withBarred,
	withMember,
	withoutMembers,
} from './record.ts';
import {change, isHere, presenceOf, type Step, setPresence, stageOf} from './state.ts';

const COUNTDOWN_MS = 3000;
/** Before a match, a guest whose line has been down for this long gives up their place. */
const PLACE_KEPT_MS = 30_000;

export const leads = ({room}: Step, member: number) => leaderIn(room.record).id === member;

function act(step: Step, seat: number, intent: Intent): Outcome | undefined {
	const {game} = step.room;
	if (!game) return undefined;
	const {state, outcome} = reduce(game, {seat, intent, now: step.now}, step.words(game.setup.rules).lexicon);
	change(step, {game: state});
	return outcome;
}

function setCountdown(step: Step, delay?: number): void {
	change(step, {startsAt: delay === undefined ? null : step.now + delay});
	step.effects.push({type: 'timer', name: 'countdown', delay});
}

export const countDown = (step: Step) => setCountdown(step, COUNTDOWN_MS);

/** Pauses or resumes the round. All of a room's players share one clock. */
export function switchClocks(step: Step, type: 'pause' | 'resume'): void {
	setCountdown(step);
	const [seat] = step.room.game ? peopleOf(step.room.game.setup) : [];
	if (stageOf(step.room) === 'paused') change(step, {runningSince: step.now});
	if (seat !== undefined) act(step, seat, {type});
}

export function endRound(step: Step): void {
	const {game} = step.room;
	for (const seat of game ? seatsToPlay(game) : []) act(step, seat, {type: 'end'});
}

/** Frees the places of those who have left, or have been away too long. */
export function dropAbsentees(step: Step): void {
	function isGone({id, left}: Member): boolean {
		const presence = presenceOf(step.room, id);
		return left || (presence.kind !== 'here' && step.now - presence.since > PLACE_KEPT_MS);
	}
	change(step, {record: withoutMembers(step.room.record, isGone)});
}

function toLobby(step: Step): void {
	setCountdown(step);
	dropAbsentees(step);
	change(step, {game: null, record: unseated(step.room.record)});
}

function start(step: Step): void {
	toLobby(step);
	const {record, setup} = seated(step.room.record, step.secretText());
	const game = dealGame(step.secretText(), step.today(), setup, step.words(setup.rules));
	change(step, {record, game, tickedAt: step.now});
	countDown(step);
}

function nextRound(step: Step, game: GameState): void {
	const absent = step.room.record.members.flatMap(({left, seat}) => (left && seat !== null ? [seat] : []));
	const next = withNextRound(game, absent, step.now, step.words(game.setup.rules));
	if (next === game) return;
	change(step, {game: next});
	countDown(step);
}

function remove(step: Step, id: number): void {
	const member = memberOf(step.room.record, id);
	if (!member || leads(step, id)) return;
	step.effects.push({type: 'log', line: `player ${id} was removed`});
	if (isHere(step.room, id)) send(step, id, {type: 'closed', reason: 'removed'});
	setPresence(step, id, {kind: 'away', since: step.now});
	change(step, {record: withBarred(step.room.record, member)});
	dropLeavers(step);
}

/** Forgets the members who have left. During a match they keep their seats. */
export function dropLeavers(step: Step): void {
	if (!step.room.game) change(step, {record: withoutMembers(step.room.record, ({left}) => left)});
}

function lead(step: Step, command: LeaderCommand): void {
	const {record, game} = step.room;
	const isFree = !game || isDecided(game);
	if (command.type === 'next-round' && game) nextRound(step, game);
	else if (command.type === 'end-round') endRound(step);
	else if (command.type === 'remove') remove(step, command.member);
	else if (command.type === 'handicap' && !game)
		change(step, {record: withMember(record, command.member, {minLength: command.minLength})});
	else if (command.type === 'start' && isFree) start(step);
	else if (command.type === 'to-lobby' && isFree) toLobby(step);
	else if (command.type === 'configure' && !game) {
		const configured = reconfigured(record, command);
		// This throws for a language that is not to be had.
		step.words(roomRules(configured));
		change(step, {record: configured});
	}
}

/** Carries out a member's command, or throws a `PlayerError`. One that they may not give does nothing. */
export function obey(step: Step, member: Member, command: Command): Outcome | undefined {
	const {record, game} = step.room;
	if (command.type === 'act') {
		const {intent, seat} = command;
		if (!game || seat !== member.seat) return undefined;
		if (!isCurrent(game, command))
			return intent.type === 'guess' ? refuseAsLate(intent.word, game.setup.rules) : undefined;
		if (intent.type !== 'pause' && intent.type !== 'resume') return act(step, seat, intent);
		if (leads(step, member.id)) switchClocks(step, intent.type);
	} else if (command.type === 'rename') {
		if (!game) change(step, {record: renamed(record, member.id, command.name)});
	} else if (leads(step, member.id)) lead(step, command);
	return undefined;
}
