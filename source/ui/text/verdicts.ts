import {tileFace} from '../../core/board/notation.ts';
import type {HintView} from '../../core/coach/hints.ts';
import type {Outcome} from '../../core/game/actions.ts';
import type {Refusal} from '../../core/game/judge.ts';
import {printable} from '../../core/game/players.ts';
import {isMatch, type Rules} from '../../core/game/rules.ts';
import {MAX_WORD_LENGTH} from '../../core/words/letters.ts';
import {plural, points, shortened, upper} from './format.ts';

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
		case 'foreign':
			return `${printable(upper(refusal.letter))} is not a letter of the ${refusal.language} alphabet`;
		case 'short':
			return `too short, words need at least ${refusal.minLength} letters`;
		case 'long':
			return `no board holds more than ${MAX_WORD_LENGTH} letters`;
		case 'unknown':
			return refusal.why ? `${refusal.why}s don't count` : 'not in the dictionary';
		case 'repeat':
			return `${refusal.by ?? 'you'} already found it`;
		case 'struck':
			return 'the table has struck it out';
		case 'late':
			return 'too late, the time was up';
	}
}

/** The line that answers a guess or a request for a hint. */
export function outcomeLine(outcome: Exclude<Outcome, {kind: 'hint'}>, rules: Rules): string {
	switch (outcome.kind) {
		case 'accepted': {
			const scored = `${upper(outcome.word)} scored ${points(outcome.points)}`;
			return outcome.overtime
				? `${scored} in overtime. Your overtime score is ${outcome.total}`
				: `${scored}. Your total score is ${outcome.total}`;
		}
		case 'refused':
			return `${shortened(printable(upper(outcome.word)), 20)}: ${refusalReason(outcome.refusal)}`;
		case 'hint-warning':
			return isMatch(rules) ? 'The others play without hints.' : 'A game with hints goes to the custom table.';
		case 'hints-off':
			return 'Hints are off when everyone plays at once.';
		case 'no-hint':
			return 'No common word is left to hint.';
	}
}

/** `P______`, with what it is and, from the second step, what it means. */
export function hintText({shown, length, clue}: HintView) {
	const told = {pattern: upper(shown).padEnd(length, '_'), letters: plural(length, 'letter')};
	return {...told, clue: clue === null ? 'no definition' : clue && `${clue.partOfSpeech}: ${clue.gloss}`};
}
