// What a round tells of the words that a player knows, for their practice words.

import type {Path} from '../board/board.ts';
import {type GameState, isDrill, turnOf} from '../game/state.ts';
import {wordsOf} from '../game/tally.ts';
import {isCommon, type Lexicon} from '../words/lexicon.ts';
import {reviewOf} from './review.ts';

/** How a word was found, from worst to best. */
export type Grade = 'missed' | 'hinted' | 'slow' | 'quick';

/** A target is found quickly if it comes this soon after the one before, or after the start. */
const QUICK_SECONDS = 12;

/** In a drill only the targets can be `missed`, and each is among the `drilled`, with where it lay. */
export type RoundNotes = {
	found: readonly string[];
	missed: readonly string[];
	hinted?: readonly string[];
	drilled?: readonly {word: string; grade: Grade; path: Path}[];
};

export function notesOf(state: GameState, seat: number, lexicon: Lexicon): RoundNotes {
	const {all, targets} = reviewOf(state, seat, lexicon);
	const turn = turnOf(state, seat);
	const {hinted} = turn;
	const found = wordsOf(all.filter(({status}) => status !== 'missed'));
	const missed = wordsOf(
		(isDrill(state.setup) ? targets : all.filter(isCommon)).filter(({status}) => status === 'missed'),
	);
	if (!isDrill(state.setup)) return {found, missed, ...(hinted && {hinted})};
	const caught = turn.found.filter(({word}) => wordsOf(targets).includes(word));
	function gradeOf(target: string): Grade {
		const place = wordsOf(caught).indexOf(target);
		const at = caught[place]?.at;
		if (at === undefined) return 'missed';
		if (hinted?.includes(target)) return 'hinted';
		return at - (caught[place - 1]?.at ?? 0) <= 1000 * QUICK_SECONDS ? 'quick' : 'slow';
	}
	return {found, missed, drilled: targets.map(({word, path}) => ({word, path, grade: gradeOf(word)}))};
}
