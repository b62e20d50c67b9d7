import {tileFace} from '../../core/board/notation.ts';
import type {Outcome} from '../../core/game/actions.ts';
import type {Refusal} from '../../core/game/judge.ts';
import {isMatch} from '../../core/game/state.ts';
import {totalPoints} from '../../core/game/tally.ts';
import type {HintView, View} from '../../core/game/view.ts';
import {MAX_WORD_LENGTH} from '../../core/words/letters.ts';
import type {Define} from '../../host/store.ts';
import {plural, points, printable, shortened, upper} from './phrases.ts';

export function refusalReason(refusal: Refusal): string {
	switch (refusal.code) {
		case 'missing':
			return `there is no ${printable(upper(refusal.letter))} on the board`;
		case 'split':
			return `${tileFace(refusal.tile)} is one tile, and is used whole`;
		case 'apart': {
			const previous = tileFace(refusal.previous);
			const which = refusal.after ? `the ${previous} of ${upper(refusal.after)}` : previous;
			return `${tileFace(refusal.tile)} does not touch ${which}`;
		}
		case 'reused':
			return `that uses the ${refusal.only ? 'one' : 'same'} ${tileFace(refusal.tile)} twice`;
		case 'not-letters':
			return 'a guess is one word, of letters only';
		case 'short':
			return `too short, words need at least ${refusal.minLength} letters`;
		case 'long':
			return `no board holds more than ${MAX_WORD_LENGTH} letters`;
		case 'unknown':
			return 'not in the dictionary';
		case 'repeat':
			return 'you already found it';
		case 'late':
			return 'too late, the time was up';
	}
}

/** The line that answers a guess or a request for a hint. `view` is from after it. */
export function outcomeLine(outcome: Exclude<Outcome, {kind: 'hint'}>, view: View): string {
	switch (outcome.kind) {
		case 'accepted': {
			const scored = `${upper(outcome.word)} scored ${points(outcome.points)}`;
			return view.phase === 'overtime'
				? `${scored} in overtime. Your overtime score is ${totalPoints(view.overtime)}`
				: `${scored}. Your total score is ${totalPoints(view.words)}`;
		}
		case 'refused':
			return `${shortened(printable(upper(outcome.word)), 20)}: ${refusalReason(outcome.refusal)}`;
		case 'hint-warning':
			return isMatch(view.rules) ? 'The others play without hints.' : 'A game with hints goes to the custom table.';
		case 'no-hint':
			return 'No common word is left to hint.';
	}
}

/** `P______`, with what it is and, from the second step, what it means. */
export function hintText({word, shown, withDefinition}: HintView, define: Define) {
	const pattern = upper(shown).padEnd(word.length, '_');
	const letters = plural(word.length, 'letter');
	if (!withDefinition) return {pattern, letters};
	const definition = define(word);
	if (!definition) return {pattern, letters, clue: 'no definition'};
	// A gloss often uses the word itself.
	const giveaway = new RegExp(`\\b(${word}|${definition.lemma})\\w*`, 'gi');
	return {pattern, letters, clue: `${definition.partOfSpeech}: ${definition.gloss.replace(giveaway, '___')}`};
}
