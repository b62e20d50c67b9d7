import {tileFace} from '../../core/board/notation.ts';
import type {HintView} from '../../core/coach/hints.ts';
import type {Outcome} from '../../core/game/actions.ts';
import type {Refusal} from '../../core/game/judge.ts';
import {printable} from '../../core/game/players.ts';
import {isMatch, type Rules} from '../../core/game/rules.ts';
import {MAX_WORD_LENGTH} from '../../core/words/letters.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import {shortened} from './format.ts';
import {explanationOf} from './review.ts';

export function refusalReason({refusals: say, upper, capitals}: Catalogue, refusal: Refusal): string {
	switch (refusal.code) {
		case 'missing':
			return say.missing({letter: printable(upper(refusal.letter))});
		case 'split':
			return say.split({tile: tileFace(refusal.tile, {capitals})});
		case 'apart': {
			const tiles = {tile: tileFace(refusal.tile, {capitals}), previous: tileFace(refusal.previous, {capitals})};
			return refusal.after ? say.apartAfter({...tiles, after: upper(refusal.after)}) : say.apart(tiles);
		}
		case 'reused':
			return say.reused({tile: tileFace(refusal.tile, {capitals}), only: refusal.only});
		case 'foreign':
			return say.foreign({letter: printable(upper(refusal.letter)), language: refusal.language});
		case 'short':
			return say.short(refusal);
		case 'long':
			return say.long({most: MAX_WORD_LENGTH});
		case 'unknown':
			return say[refusal.why ?? 'unknown']();
		case 'late':
			return refusal.because ? say.early[refusal.because]() : say.late();
		case 'repeat':
			return refusal.by ? say.foundBy({name: refusal.by}) : say.repeat();
		default:
			return say[refusal.code]();
	}
}

/** The line that answers a guess or a request for a hint. Scripts read it, so its word has accents only if `write` adds them. */
export function outcomeLine(
	say: Catalogue,
	outcome: Exclude<Outcome, {kind: 'hint'}>,
	rules: Rules,
	write = say.upper,
): string {
	switch (outcome.kind) {
		case 'accepted':
			return say.outcomes.scored({...outcome, word: write(outcome.word)});
		case 'refused':
			if (outcome.refusal.code === 'withheld') return refusalReason(say, outcome.refusal);
			return say.locale.labelled({
				label: shortened(printable(write(outcome.word)), 20),
				text: refusalReason(say, outcome.refusal),
			});
		case 'hint-warning':
			return isMatch(rules) ? say.outcomes.hintInMatch() : say.outcomes.hintAlone();
		default:
			return say.outcomes[outcome.kind]();
	}
}

/** A hint in words: `P______`, its length and, from the second step, what it means. */
export const hintText = (say: Catalogue, {shown, length, clue}: HintView) => ({
	pattern: say.upper(shown).padEnd(length, '_'),
	letters: say.count.letters({count: length}),
	clue: clue === null ? say.outcomes.noDefinition() : clue && explanationOf(say, '', clue),
});
