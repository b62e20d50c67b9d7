import type {Intent} from '../../core/game/actions.ts';
import type {Verdict} from '../../core/game/judge.ts';
import type {ListEntry} from '../../core/game/paper.ts';
import {printable} from '../../core/game/players.ts';
import type {Rules} from '../../core/game/rules.ts';
import {peopleOf, type Ruling} from '../../core/game/state.ts';
import type {View} from '../../core/game/view.ts';
import {foldIn} from '../../core/words/language.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import {shortened} from './format.ts';
import {refusalReason} from './verdicts.ts';

/** The marks that bring back the last guess when typed first. They share a key on many keyboards. */
export const RECALL_MARKS = ['+', '='];

/** Splits a line or a paste into guesses. A separator at either end leaves an empty piece there. */
export const splitGuesses = (text: string) => text.split(/[\s,;]+/);

/** Puts the last guess for its mark: `+s` after CAT is CATS. Without a last guess the text stays as it is. */
export const withRecall = (text: string, lastGuess: string) =>
	lastGuess !== '' && RECALL_MARKS.includes(text.charAt(0)) ? lastGuess + text.slice(1) : text;

// How the lists of a round on paper are typed and answered, in both front ends.

export const [ALLOW, STRIKE] = ['!', '-'];

/** A seat's list, while the lists are being entered. */
export const listOf = ({lists}: View, seat: number) => lists![seat]!;

/** Whose list to open first: the last that has been begun, so that a resumed game goes on there, or else the first. */
export const openingListSeat = (view: View) =>
	peopleOf(view).reduce((chosen, seat) => (listOf(view, seat).length > 0 ? seat : chosen));

/** Whose list comes after a seat's, or before it. Undefined after the last; going back stops at the first. */
export function nextListSeat(view: View, seat: number, by: 1 | -1): number | undefined {
	const people = peopleOf(view);
	return people[Math.max(0, people.indexOf(seat) + by)];
}

export type TypedEntry = {word: string; ruling?: Ruling};

/** Reads an entry of a list. `WORD!` allows a word, and `-WORD` strikes it out. */
export function readEntry(typed: string, {language}: Rules): TypedEntry {
	const text = foldIn(language, typed);
	if (text.length > 1 && text.endsWith(ALLOW)) return {word: text.slice(0, -1), ruling: 'allowed'};
	return text.length > 1 && text.startsWith(STRIKE) ? {word: text.slice(1), ruling: 'struck'} : {word: text};
}

export function intentsFor({word, ruling}: TypedEntry, list: readonly ListEntry[]): Intent[] {
	const guess = {type: 'guess', word} as const;
	if (!ruling) return [guess];
	const isAdded = ruling === 'allowed' && !list.some(entry => entry.word === word);
	return [{type: 'rule', word, ruling}, ...(isAdded ? [guess] : [])];
}

export function entryLine(say: Catalogue, entry: Verdict & Pick<ListEntry, 'ruling'>, write = say.upper): string {
	const word = shortened(printable(write(entry.word)), 20);
	if (entry.kind === 'accepted')
		return say.outcomes.listed({word, points: entry.points, allowed: entry.ruling === 'allowed'});
	return say.locale.labelled({
		label: word,
		text: entry.refusal.code === 'repeat' ? say.refusals.onList() : refusalReason(say, entry.refusal),
	});
}

/** Allows a word on a table's list. The mark that plain mode takes for that works too. */
export const ALLOW_KEY = '+';

/** `=` shares a key with `+` on many keyboards. */
export const ALLOW_KEYS = [ALLOW_KEY, '=', ALLOW];
