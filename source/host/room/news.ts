// What each member of a room is told, and when.

import {cached} from '../../core/cache.ts';
import {type Review, reviewOf} from '../../core/coach/review.ts';
import type {WordData} from '../../core/game/dealing.ts';
import {handicapOf, unclaimed} from '../../core/game/players.ts';
import {isDecided} from '../../core/game/progress.ts';
import {isMatch} from '../../core/game/rules.ts';
import {disputedIn} from '../../core/game/rulings.ts';
import {currentRound, type GameState, type Turn, turnOf} from '../../core/game/state.ts';
import {wordsOf} from '../../core/game/tally.ts';
import {viewFor} from '../../core/game/view.ts';
import {resultOf} from '../../core/records/game-result.ts';
import type {HostMessage, Meaning, Reply} from '../../protocol/messages.ts';
import {isOwnRoom, type RoomView} from '../../protocol/room.ts';
import {leaderIn, memberOf, openerLeads, playersIn, rulesIn, runningTableOf} from './record.ts';
import {
	change,
	isHere,
	membersHere,
	type Presence,
	presenceOf,
	resultKeyOf,
	type Step,
	setPresence,
	setTimer,
	stageOf,
} from './state.ts';

/** Word counts go out this often at most. Sent for every word, they would grow with the square of the players. */
const NEWS_MS = 250;
/** On a server they are most of the work, so during a round they go out less often. */
const SLOW_NEWS_MS = 1000;

function viewOfRoom({room, now, words, location: {onServer, invites, ssh, unsaved}}: Step, you: number): RoomView {
	const {record, game, startsAt} = room;
	const {members, choices, boards, door} = record;
	const invite = invites.find(({address}) => address === door.address) ?? invites[0]!;
	const rules = rulesIn(record, game);
	const players = playersIn(record, game);
	const stage = stageOf(room);
	const {rulings, turns = []} = game ? currentRound(game) : {};
	const isOpen = record.lockedTo === undefined;
	const disputed = () =>
		game && stage === 'scored' && isMatch(rules) ? disputedIn(game, words(rules).lexicon) : undefined;
	return {
		stage,
		countdown: stage === 'countdown' && startsAt !== null ? Math.max(0, startsAt - now) : 0,
		invite: invite.text,
		pageUrl: isOpen ? invite.pageUrl : undefined,
		ssh:
			isOpen && ssh
				? {command: `ssh -p ${ssh.port} ${door.secret}@${invite.address}`, fingerprint: ssh.fingerprint}
				: undefined,
		onServer,
		rules,
		boardGiven: boards.length > 0,
		members: members.map(({id, name, seat, left}, place) => ({
			id,
			name,
			seat,
			presence: left ? 'left' : isHere(room, id) ? 'here' : 'away',
			minLength: handicapOf(rules, players[seat ?? place] ?? {}),
		})),
		bots: game
			? []
			: players.flatMap(player =>
					player.kind === 'bot' ? [{name: player.name, level: player.level, minLength: handicapOf(rules, player)}] : [],
				),
		removed: room.removed,
		listLength: record.list?.length || undefined,
		rulings: rulings && {
			allowed: wordsOf(rulings.filter(({ruling}) => ruling === 'allowed')),
			struck: rulings.filter(({ruling}) => ruling === 'struck').length,
		},
		added: Math.max(0, ...turns.map(({added = 0}) => added / 1000)) || undefined,
		presented: record.present || undefined,
		locked: !isOpen || undefined,
		runningTable: stage === 'lobby' || stage === 'scored' ? runningTableOf(record, game) : record.keep ? [] : undefined,
		you,
		controls:
			you === leaderIn(record).id
				? {
						choices,
						list: stage === 'lobby' ? record.list : undefined,
						invites: onServer ? [] : invites,
						unclaimed: unclaimed(record.handicaps ?? [], players),
						unsaved: unsaved || undefined,
						isOpener: openerLeads(record) || undefined,
						disputed: disputed(),
					}
				: undefined,
	};
}

export function send(step: Step, member: number, message: HostMessage): void {
	step.effects.push({type: 'send', member, message: () => message});
}

/** Tells one member how things stand, leaving out what their line has already carried. */
export function tell(step: Step, member: number, reply?: Reply): void {
	const {game, record} = step.room;
	const presence = presenceOf(step.room, member);
	if (presence.kind !== 'here') return;
	const room = viewOfRoom(step, member);
	const told = {room: JSON.stringify(room), result: game && isDecided(game) ? resultKeyOf(game) : undefined};
	const [isNewRoom, isNewResult] = [told.room !== presence.told?.room, told.result !== presence.told?.result];
	if (isNewRoom || isNewResult) setPresence(step, member, {...presence, told});
	const {seat = null, onPage} = memberOf(record, member) ?? {};
	if (!game || seat === null) {
		send(step, member, {type: 'lobby', room, reply});
		return;
	}
	const [words, {now}] = [step.words(game.setup.rules), step];
	const heavy = room.stage === 'scored';
	const later = (message: () => HostMessage | undefined) => step.effects.push({type: 'send', member, message, heavy});
	// The review is worked out in a turn of its own, since on a rich board it is the longest piece of work.
	if (heavy) later(() => void reviewsFor(game, seat, words));
	// The host's own result goes by way of the save. A guest's comes first, since they may leave on seeing the end.
	if (told.result && isNewResult && !isOwnRoom(room))
		later(() => {
			const result = resultOf(game, seat, words.lexicon, room.controls !== undefined);
			return result.record.rounds?.length ? {type: 'result', result, earlier: 'possible'} : undefined;
		});
	later(() => {
		const view = viewFor(game, seat, now, words);
		const reviews = view.tallies && reviewsFor(game, seat, words);
		return {
			type: 'update',
			view,
			reviews,
			meanings: onPage ? reviews?.[0]?.bestMisses.map(({word}) => ({word, definition: words.define(word)})) : undefined,
			room: isNewRoom ? room : undefined,
			reply,
		};
	});
}

/** What a word means. During a round that would tell a guess's verdict for nothing, so it is not said. */
export function meaningIn({room, words}: Step, word: string): Meaning | undefined {
	const {game} = room;
	return game && stageOf(room) === 'scored' ? {word, definition: words(game.setup.rules).define(word)} : undefined;
}

const reviewed = new WeakMap<Turn, Review[]>();

/** A member's review of the round that is over. It stays the same object, by which a line knows that it has been sent. */
const reviewsFor = (game: GameState, seat: number, {lexicon}: WordData) =>
	cached(reviewed, turnOf(game, seat), () => [reviewOf(game, seat, lexicon)]);

function markBehind(step: Step, isBehind: (member: number) => boolean): void {
	let presences: Map<number, Presence> | undefined;
	for (const [member, presence] of step.room.presences) {
		if (presence.kind !== 'here' || presence.behind === isBehind(member)) continue;
		presences ??= new Map(step.room.presences);
		presences.set(member, {kind: 'here', resends: presence.resends, told: presence.told, behind: !presence.behind});
	}
	if (presences) change(step, {presences});
}

const membersBehind = ({room}: Step) =>
	[...room.presences].flatMap(([member, presence]) => (presence.kind === 'here' && presence.behind ? [member] : []));

function scheduleNews(step: Step): void {
	if (step.room.newsDue || membersBehind(step).length === 0) return;
	change(step, {newsDue: true});
	setTimer(step, 'news', isSlow(step) ? SLOW_NEWS_MS : NEWS_MS);
}

export function broadcastNow(step: Step): void {
	change(step, {newsDue: false});
	setTimer(step, 'news');
	markBehind(step, () => false);
	for (const member of membersHere(step.room)) tell(step, member);
}

const isSlow = ({location, room}: Step) => location.onServer && stageOf(room) === 'playing';

/** Tells everyone in a moment, but for `told`, who already has the news. */
export function broadcastSoon(step: Step, told?: number): void {
	markBehind(step, member => member !== told);
	const {answered = []} = step.room;
	if (told !== undefined && !answered.includes(told)) change(step, {answered: [...answered, told]});
	scheduleNews(step);
}

/** Sends what `broadcastSoon` put off. A congested line stays behind, and so on a server does one that has just had a verdict. */
export function sendNews(step: Step, congested: readonly number[]): void {
	const behind = membersBehind(step);
	const skipped = isSlow(step) ? [...congested, ...(step.room.answered ?? [])] : congested;
	for (const member of behind) if (!skipped.includes(member)) tell(step, member);
	change(step, {newsDue: false, answered: []});
	markBehind(step, member => behind.includes(member) && skipped.includes(member));
	scheduleNews(step);
}
