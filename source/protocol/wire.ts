// A host's messages as protocol 1 spells them. Guests of earlier releases read these spellings, so none may change.
// The schemas turn them back.
import {RANK_IDS, type Rank, type Ranking} from '../core/coach/review.ts';
import type {View} from '../core/game/view.ts';
import type {HostMessage} from './messages.ts';

/** `sharp-eye` is spelled `Sharp eye`. */
const spellingOf = (rank: Rank) => rank.charAt(0).toUpperCase() + rank.slice(1).replace('-', ' ');

export const rankSpelled = (spelling: string) => RANK_IDS.find(rank => spellingOf(rank) === spelling);

const withRanksSpelled = (ranking: Ranking) => ({
	...ranking,
	rank: spellingOf(ranking.rank),
	nextRank: ranking.nextRank && {title: spellingOf(ranking.nextRank.rank), wordsAway: ranking.nextRank.wordsAway},
});

const viewOnWire = ({type: _, ...view}: View) => ({...view, ranking: view.ranking && withRanksSpelled(view.ranking)});

export function toWire(message: HostMessage) {
	if (message.type !== 'update') return message;
	return {...message, view: viewOnWire(message.view), reviews: message.reviews?.map(withRanksSpelled)};
}
