// Keeps a guess from answering the screen that has taken the place of a round. A typist may look at the keyboard for any
// length of time, so the guard is lifted by a key that no guess holds, and never by a timer.

import {meansQuit} from '../../../core/game/judge.ts';
import {MAX_WORD_LENGTH} from '../../../core/words/letters.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {type Key, textOf} from '../../terminal/keys.ts';
import {splitGuesses} from '../../text/entries.ts';
import {shortened} from '../../text/format.ts';
import type {Draft} from './draft.ts';

export type KeyGuard = {
	/** A sentence that says what stopped the round. */
	cause: string;
	/** The guess under way, which the next Enter ends. It is empty while tiles are being picked. */
	guess?: string;
	/** The last guess that came too late. */
	late?: string;
	/** Whether the player makes guesses with the arrows and Space. */
	picksTiles: boolean;
};

export const guardAfter = ({text, cursor}: Draft, cause: string): KeyGuard => ({
	cause,
	guess: text || undefined,
	picksTiles: cursor !== undefined,
});

export const isArrow = ({name}: Key) => name === 'up' || name === 'down' || name === 'left' || name === 'right';

const withGuessEnded = ({guess, ...guard}: KeyGuard): KeyGuard =>
	guess && !meansQuit(guess.toLowerCase()) ? {...guard, late: guess} : guard;

const withLetters = (guard: KeyGuard, letters: string): KeyGuard =>
	letters === '' ? guard : {...guard, guess: ((guard.guess ?? '') + letters).slice(0, MAX_WORD_LENGTH)};

/** The guard once it has swallowed a key, or undefined if that key lifts it: Esc, or Enter or an arrow outside a guess. */
export function swallow(guard: KeyGuard, key: Key): KeyGuard | undefined {
	const {guess, picksTiles} = guard;
	if (key.name === 'escape') return undefined;
	if (key.name === 'enter') return guess === undefined ? undefined : withGuessEnded(guard);
	if (picksTiles && (isArrow(key) || textOf(key) === ' ')) return {...guard, guess: guess ?? ''};
	if (isArrow(key)) return guess === undefined ? undefined : guard;
	if (key.name === 'backspace') return {...guard, guess: guess?.slice(0, -1) || undefined};
	if (key.name === 'ctrl-w' || key.name === 'ctrl-u') return {...guard, guess: undefined};
	return splitGuesses(textOf(key)).reduce(
		(before, letters, index) => withLetters(index > 0 ? withGuessEnded(before) : before, letters),
		guard,
	);
}

/** What the footer says in place of the keys, from the longest wording to the shortest. */
export function guardLines({keyGuard: text, upper}: Catalogue, {cause, late}: KeyGuard): string[] {
	const word = late && shortened(upper(late), 12);
	const tooLate = word ? [text.tooLate({cause, word}), text.tooLateShort({word})] : [];
	return [...tooLate, text.goOn({cause}), text.goOnShort({cause}), text.goOnShortest()];
}
