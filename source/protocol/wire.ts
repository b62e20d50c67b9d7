// A host's messages as protocol 1 spells them. Guests of earlier releases read these spellings, so none may change.
// The schemas turn them back.

import {RANK_IDS, type Rank, type Ranking} from '../core/coach/review.ts';
import type {Fault} from '../core/faults.ts';
import {type Goal, LIMITS, type Rules} from '../core/game/rules.ts';
import type {View} from '../core/game/view.ts';
import type {GameResult} from '../core/records/game-result.ts';
import {RELEASED_ROOM_VARIANT} from '../core/records/history.ts';
import {unlessEnglish} from '../core/words/language.ts';
import {packTallies, packWords, SAME} from './brief.ts';
import type {HostMessage, Reply, Update} from './messages.ts';
import type {RoomView} from './room.ts';

/** `sharp-eye` is spelled `Sharp eye`. */
const spellingOf = (rank: Rank) => rank.charAt(0).toUpperCase() + rank.slice(1).replace('-', ' ');

export const rankSpelled = (spelling: string) => RANK_IDS.find(rank => spellingOf(rank) === spelling);

const withRanksSpelled = <Ranked extends Ranking>(ranking: Ranked) => ({
	...ranking,
	rank: spellingOf(ranking.rank),
	nextRank: ranking.nextRank && {title: spellingOf(ranking.nextRank.rank), wordsAway: ranking.nextRank.wordsAway},
});

const goalOnWire = (goal: Goal) =>
	goal.kind === 'rounds' ? {kind: 'target', points: LIMITS.target.max, rounds: goal.count} : goal;

const rulesOnWire = (rules: Rules) => ({
	...rules,
	goal: goalOnWire(rules.goal),
	language: unlessEnglish(rules.language),
});

const viewOnWire = ({type: _, ...view}: View) => ({
	...view,
	rules: rulesOnWire(view.rules),
	ranking: view.ranking && withRanksSpelled(view.ranking),
});

const resultOnWire = (result: GameResult) => ({
	...result,
	record: {...result.record, variant: RELEASED_ROOM_VARIANT},
	language: unlessEnglish({id: result.language})?.id,
	rounds: result.rounds.map(notes => ({...notes, targets: []})),
});

/** Puts a fault into words, for a peer who is not sent codes. */
export type Describe = (fault: Fault) => string;

/** A fault goes with its words, as `problem`, and a withheld word is a kind of unknown one. */
function replyOnWire(reply: Reply | undefined, describe: Describe) {
	if (reply?.outcome?.kind === 'refused' && reply.outcome.refusal.code === 'withheld')
		return {...reply, outcome: {kind: 'refused', word: '***', refusal: {code: 'unknown', withheld: true}}};
	if (reply?.outcome?.kind === 'accepted' && reply.outcome.target)
		return {...reply, outcome: {...reply.outcome, target: false, onList: true}};
	return reply?.fault ? {...reply, problem: describe(reply.fault)} : reply;
}

const roomOnWire = (room: RoomView) => ({...room, rules: rulesOnWire(room.rules)});

const updateOnWire = ({view, reviews, meanings, room, reply}: Update, describe: Describe) => ({
	type: 'update',
	view: viewOnWire(view),
	reviews: reviews?.map(withRanksSpelled),
	meanings,
	room: room && roomOnWire(room),
	reply: replyOnWire(reply, describe),
});

export function toWire(message: HostMessage, describe: Describe) {
	if (message.type === 'update') return updateOnWire(message, describe);
	if (message.type === 'result') return {...message, result: resultOnWire(message.result)};
	return message.type === 'lobby'
		? {...message, room: roomOnWire(message.room), reply: replyOnWire(message.reply, describe)}
		: message;
}

/** What a guest must hear of a room at once, though its game has not changed. */
const gistOf = ({stage, controls, members: [leader]}: RoomView) => JSON.stringify([stage, controls, leader?.id]);

/**
 * Makes a function that gives the text of each message for one socket, or undefined if it need not be sent. A round's
 * result crosses once. A guest who did not ask for the `brief` form needs all of it in every update, so they are spared
 * the updates that would only say who has come or gone.
 */
export function wireWriter(brief: boolean, describe: Describe): (message: HostMessage) => string | undefined {
	let last: Update | undefined;
	let [gist, heldRoom]: [string?, RoomView?] = [];
	return message => {
		if (message.type !== 'update') {
			if (message.type === 'lobby') [last, gist, heldRoom] = [undefined, gistOf(message.room), undefined];
			return JSON.stringify(toWire(message, describe));
		}
		const {view, reviews, reply, room = heldRoom} = message;
		const [hasReview, hasTallies] = [
			reviews && reviews === last?.reviews,
			view.tallies && view.tallies === last?.view.tallies,
		];
		const isSpared = !brief && hasReview && hasTallies && !reply && (!room || gistOf(room) === gist);
		heldRoom = isSpared ? room : undefined;
		if (isSpared) return undefined;
		[last, gist] = [message, room ? gistOf(room) : gist];
		const full = updateOnWire({...message, room, meanings: hasReview ? undefined : message.meanings}, describe);
		if (!brief || !reviews || !view.tallies) return JSON.stringify(full);
		return JSON.stringify({
			...full,
			view: {...full.view, tallies: hasTallies ? SAME : packTallies(view.tallies)},
			reviews: hasReview ? SAME : full.reviews?.map(review => ({...review, all: packWords(review.all)})),
		});
	};
}
