// What each command does to a room's members and its match.

import {PlayerError} from '../../core/faults.ts';
import type {HostEvent, Intent, Outcome} from '../../core/game/actions.ts';
import {type EarlyEnd, refuseAsLate, WITHHELD} from '../../core/game/judge.ts';
import {isContestant, UNNAMED_GUEST} from '../../core/game/players.ts';
import {isDecided, seatsToPlay} from '../../core/game/progress.ts';
import {reduce} from '../../core/game/reducer.ts';
import {LIMITS} from '../../core/game/rules.ts';
import {currentRound, freshTurn, type GameState, peopleOf} from '../../core/game/state.ts';
import {foldIn} from '../../core/words/language.ts';
import {lookUp} from '../../core/words/lexicon.ts';
import type {LeaderCommand} from '../../protocol/messages.ts';
import {roomRules} from '../../protocol/room.ts';
import {isCurrent} from '../live-game.ts';
import type {Deal} from './deal.ts';
import {send} from './news.ts';
import {
	leaderIn,
	type Member,
	memberOf,
	openerLeads,
	playerFor,
	reconfigured,
	renamed,
	setupFor,
	unseated,
	withBarred,
	withMember,
	withoutMembers,
} from './record.ts';
import {
	change,
	isHere,
	isTooRude,
	presenceOf,
	type Request,
	type Step,
	setPresence,
	setTimer,
	stageOf,
} from './state.ts';

const COUNTDOWN_MS = 3000;
/** Before a match, a guest whose line has been down for this long gives up their place. */
const PLACE_KEPT_MS = 30_000;
/** A phone sleeps while it waits, so its place is kept longer, unless a newcomer needs it. */
const PAGE_PLACE_KEPT_MS = 60 * 60_000;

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
	setTimer(step, 'countdown', delay);
}

export const countDown = (step: Step) => setCountdown(step, COUNTDOWN_MS);

/** Pauses or resumes the round. All of a room's players share one clock. */
export function switchClocks(step: Step, type: 'pause' | 'resume'): void {
	setCountdown(step);
	const [seat] = step.room.game ? peopleOf(step.room.game.setup) : [];
	if (stageOf(step.room) === 'paused') change(step, {runningSince: step.now});
	if (seat !== undefined) act(step, seat, {type});
}

export function endRound(step: Step, because: EarlyEnd): void {
	const {game} = step.room;
	if (!game || seatsToPlay(game).length === 0) return;
	change(step, {cutShort: {game: game.id, round: game.rounds.length, because}});
	for (const seat of seatsToPlay(game)) act(step, seat, {type: 'end'});
}

export function applyHostEvent(step: Step, event: HostEvent): void {
	const {game} = step.room;
	if (game) change(step, {game: reduce(game, {event, now: step.now}, step.words(game.setup.rules).lexicon).state});
}

/** Frees the places of those who have left, or have been away too long. */
export function dropAbsentees(step: Step, needsPlace = false): void {
	function isGone({id, left, onPage}: Member): boolean {
		const keptMs = onPage && !needsPlace ? PAGE_PLACE_KEPT_MS : PLACE_KEPT_MS;
		const presence = presenceOf(step.room, id);
		return left || (presence.kind !== 'here' && step.now - presence.since > keptMs);
	}
	change(step, {record: withoutMembers(step.room.record, isGone)});
}

function toLobby(step: Step): void {
	setCountdown(step);
	dropAbsentees(step);
	change(step, {game: null, record: unseated(step.room.record, step.room.game)});
}

/** Asks for a deal. The request for it is answered, and later commands are heard, once it is `dealt`. */
function deal(step: Step, request: Request, deal: Deal): void {
	change(step, {dealing: {request, seated: step.room.record.members.map(({id}) => id), waiting: []}});
	step.effects.push({type: 'deal', deal});
}

function start(step: Step, request: Request): void {
	toLobby(step);
	const setup = setupFor(step.room.record, step.secretText());
	if (!setup.players.some(player => player.kind === 'person' && isContestant(player)))
		throw new PlayerError({code: 'nobody-to-play'});
	deal(step, request, {setup, id: step.secretText(), day: step.today()});
}

function nextRound(step: Step, request: Request, game: GameState): void {
	if (stageOf(step.room) !== 'scored' || isDecided(game)) return;
	const {members, present} = step.room.record;
	if (present && members.slice(1).every(({left}) => left)) throw new PlayerError({code: 'nobody-to-play'});
	const absent = members.flatMap(({left, seat}) => (left && seat !== null ? [seat] : []));
	deal(step, request, {setup: game.setup, game, absent});
}

/** Begins the round that was dealt. Whoever has come in meanwhile joins as any latecomer does. */
export function beginDealt(step: Step, dealt: GameState, seated: readonly number[]): void {
	const {record, game} = step.room;
	if (game) {
		const {board, turns} = currentRound(dealt);
		const round = {board, turns: game.setup.players.map((_, seat) => turns[seat] ?? freshTurn('absent'))};
		change(step, {game: {...game, rounds: [...game.rounds, round]}});
	} else {
		const latecomers = record.members.filter(({id}) => !seated.includes(id));
		const seatOf = (member: Member) =>
			latecomers.includes(member) ? dealt.setup.players.length + latecomers.indexOf(member) : seated.indexOf(member.id);
		const members = record.members.map(member => ({...member, seat: seatOf(member)}));
		// The first game uses up the seed and the boards that the room opened with.
		change(step, {record: {...record, members, seed: null, boards: []}, game: dealt, tickedAt: step.now});
		for (const member of latecomers) applyHostEvent(step, {type: 'join', player: playerFor(record, member)});
	}
	countDown(step);
}

function remove(step: Step, id: number): void {
	const {record, removed = []} = step.room;
	const member = memberOf(record, id);
	if (!member || leads(step, id)) return;
	step.effects.push({type: 'log', line: `player ${id} was removed`});
	if (isHere(step.room, id)) send(step, id, {type: 'closed', reason: 'removed'});
	setPresence(step, id, {kind: 'away', since: step.now});
	change(step, {record: withBarred(record, member), removed: [...removed, id].slice(-LIMITS.roomPlayers.max)});
	if (member.seat !== null) applyHostEvent(step, {type: 'remove', seat: member.seat});
}

/** Forgets the members who have left. During a match, or while one is dealt, they keep their seats. */
export function dropLeavers(step: Step): void {
	const {game, dealing, record} = step.room;
	if (!game && !dealing) change(step, {record: withoutMembers(record, ({left}) => left)});
}

function rename(step: Step, id: number, wanted: string): void {
	if (isTooRude(step, wanted)) throw new PlayerError({code: 'rude-name'});
	change(step, {record: renamed(step.room.record, id, wanted, step.room.game)});
	const {name, seat = null} = memberOf(step.room.record, id) ?? {};
	if (name && seat !== null) applyHostEvent(step, {type: 'rename', seat, name});
}

/** Applies the leader's choices in the lobby. Only the room's opener may present it or have it kept. */
function configure(step: Step, {present, keep, ...choices}: LeaderCommand & {type: 'configure'}): void {
	const {record} = step.room;
	const openersOwn = openerLeads(record) && {present, keep};
	if (openersOwn && keep && !record.keep && !step.mayKeep?.()) throw new PlayerError({code: 'no-kept-space'});
	const configured = reconfigured(record, {...choices, ...openersOwn});
	// This throws for a language that is not to be had.
	step.words(roomRules(configured));
	change(step, {record: configured});
	for (const {id, name} of record.members) if (isTooRude(step, name)) rename(step, id, UNNAMED_GUEST);
}

function obeyLeader(step: Step, request: Request, command: LeaderCommand): void {
	const {record, game} = step.room;
	const isFree = !game || isDecided(game);
	if (command.type === 'next-round' && game) nextRound(step, request, game);
	else if (command.type === 'end-round') endRound(step, 'leader');
	else if (command.type === 'remove') remove(step, command.member);
	else if (command.type === 'handicap' && !game)
		change(step, {record: withMember(record, command.member, {minLength: command.minLength})});
	else if (command.type === 'start' && isFree) start(step, request);
	else if (command.type === 'to-lobby' && isFree) toLobby(step);
	else if (command.type === 'configure' && !game) configure(step, command);
	else if (command.type === 'add-time') applyHostEvent(step, {type: 'add-time', seconds: command.seconds});
	else if (command.type === 'rule') applyHostEvent(step, {type: 'rule', word: command.word, ruling: command.ruling});
	else if (command.type === 'close' && openerLeads(record)) step.effects.push({type: 'end'});
	else if (command.type === 'lock') {
		const lockedTo = command.locked ? (record.lockedTo ?? record.members.map(({token}) => token)) : undefined;
		change(step, {record: {...record, lockedTo}});
	} else if (command.type === 'rename-member') {
		rename(step, command.member, command.name);
		change(step, {record: withMember(step.room.record, command.member, {isNameFixed: !leads(step, command.member)})});
	}
}

/** Whether a guess is rude though no word of the room's language, and so must be kept out of its results. */
function isRudeGuess(step: Step, {setup: {rules}}: GameState, intent: Intent): boolean {
	if (intent.type !== 'guess' || !rules.family) return false;
	return !lookUp(step.words(rules).lexicon, foldIn(rules.language, intent.word).trim()) && isTooRude(step, intent.word);
}

/** Carries out a member's command, or throws a `PlayerError`. One that they may not give does nothing. */
export function obey(step: Step, member: Member, request: Request): Outcome | undefined {
	const [{game, cutShort}, {command}] = [step.room, request];
	if (command.type === 'act') {
		const {intent, seat} = command;
		if (!game || seat !== member.seat) return undefined;
		if (isRudeGuess(step, game, intent)) return WITHHELD;
		const isCutShort = cutShort?.game === command.game && cutShort.round === command.round;
		if (isCutShort || !isCurrent(game, command))
			return intent.type === 'guess'
				? refuseAsLate(intent.word, game.setup.rules, isCutShort ? cutShort.because : undefined)
				: undefined;
		if (intent.type !== 'pause' && intent.type !== 'resume') return act(step, seat, intent);
		if (leads(step, member.id)) switchClocks(step, intent.type);
	} else if (command.type === 'rename') {
		if (member.isNameFixed) throw new PlayerError({code: 'name-fixed'});
		if (!game) rename(step, member.id, command.name);
	} else if (command.type !== 'define' && leads(step, member.id)) obeyLeader(step, request, command);
	return undefined;
}
