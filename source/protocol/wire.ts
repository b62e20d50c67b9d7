// A host's messages as protocol 1 spells them. Guests of earlier releases read these spellings, so none may change.
// The schemas turn them back.

import {RANK_IDS, type Rank, type Ranking} from '../core/coach/review.ts';
import type {Fault} from '../core/faults.ts';
import type {Rules} from '../core/game/rules.ts';
import type {View} from '../core/game/view.ts';
import type {GameResult} from '../core/records/game-result.ts';
import {RELEASED_ROOM_VARIANT} from '../core/records/history.ts';
import {unlessEnglish} from '../core/words/language.ts';
import type {HostMessage, Reply} from './messages.ts';

/** `sharp-eye` is spelled `Sharp eye`. */
const spellingOf = (rank: Rank) => rank.charAt(0).toUpperCase() + rank.slice(1).replace('-', ' ');

export const rankSpelled = (spelling: string) => RANK_IDS.find(rank => spellingOf(rank) === spelling);

const withRanksSpelled = (ranking: Ranking) => ({
	...ranking,
	rank: spellingOf(ranking.rank),
	nextRank: ranking.nextRank && {title: spellingOf(ranking.nextRank.rank), wordsAway: ranking.nextRank.wordsAway},
});

const rulesOnWire = (rules: Rules) => ({...rules, language: unlessEnglish(rules.language)});

const viewOnWire = ({type: _, ...view}: View) => ({
	...view,
	rules: rulesOnWire(view.rules),
	ranking: view.ranking && withRanksSpelled(view.ranking),
});

const resultOnWire = (result: GameResult) => ({
	...result,
	record: {...result.record, variant: RELEASED_ROOM_VARIANT},
	language: unlessEnglish({id: result.language})?.id,
});

/** Puts a fault into words, for a peer who is not sent codes. */
export type Describe = (fault: Fault) => string;

/** A fault goes with its words, as `problem`. */
const replyOnWire = (reply: Reply | undefined, describe: Describe) =>
	reply?.fault ? {...reply, problem: describe(reply.fault)} : reply;

export function toWire(message: HostMessage, describe: Describe) {
	if (message.type === 'result') return {...message, result: resultOnWire(message.result)};
	if (message.type !== 'update' && message.type !== 'lobby') return message;
	const shared = {
		room: message.room && {...message.room, rules: rulesOnWire(message.room.rules)},
		reply: replyOnWire(message.reply, describe),
	};
	if (message.type === 'lobby') return {...message, ...shared};
	return {...message, view: viewOnWire(message.view), reviews: message.reviews?.map(withRanksSpelled), ...shared};
}
