// The record that a guest keeps of a room's game whose end never reached them, made from the views that did.

import type {Review} from '../coach/review.ts';
import {isShown, ownRules, playerIn, type ShownView, type View} from '../game/view.ts';
import {unlessEnglish} from '../words/language.ts';
import {packAttempt} from './game-result.ts';
import {type GameRecord, mergeByLength, puzzleRecordOf, recordIdOf, unfinishedId} from './history.ts';

/** The last that a guest saw of a round that they played: its view, and its review if it was revealed. */
export type SeenRound = {view: ShownView; byLength: Review['byLength']; seconds: number};

/** The rounds of the latest game, after one more view. */
export function withSeen(seen: readonly SeenRound[], view: View, review?: Review): readonly SeenRound[] {
	const earlier = seen.filter(each => each.view.id === view.id);
	if (!isShown(view) || playerIn(view).status === 'absent') return earlier;
	const seconds = review?.seconds ?? Math.ceil((view.words.at(-1)?.at ?? 0) / 1000);
	return [...earlier.filter(each => each.view.round !== view.round), {view, byLength: review?.byLength ?? [], seconds}];
}

/** Undefined if they found no word. A round that was never revealed keeps its words, and adds nothing to the score. */
export function unfinishedRecord(seen: readonly SeenRound[], day: string): GameRecord | undefined {
	const view = seen.at(-1)?.view;
	if (!view || seen.every(({view}) => view.words.length === 0)) return undefined;
	const {puzzle} = view;
	return {
		id: unfinishedId(recordIdOf(view.id, view.seat, view.players)),
		day,
		mode: view.rules.name,
		variant: 'room',
		size: view.rules.size,
		language: unlessEnglish(view.rules.language)?.id,
		unfinished: true,
		score: playerIn(view).total,
		byLength: puzzle ? [] : mergeByLength(seen.map(({byLength}) => byLength)),
		// Only the host knows which words are withheld, so none is put forward as the longest or the best.
		longest: null,
		best: null,
		opponents: [],
		puzzle: puzzle && puzzleRecordOf(puzzle),
		rounds: seen.map(({view, seconds}) =>
			packAttempt({board: view.board, rules: ownRules(view), found: view.words, overtime: [], targets: [], seconds}),
		),
	};
}
