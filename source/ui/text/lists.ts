// How the lists of a round on paper are typed and answered, in both front ends.

import type {Intent} from '../../core/game/actions.ts';
import type {Verdict} from '../../core/game/judge.ts';
import type {ListEntry} from '../../core/game/paper.ts';
import {printable} from '../../core/game/players.ts';
import type {Rules} from '../../core/game/rules.ts';
import type {Ruling} from '../../core/game/state.ts';
import {foldIn} from '../../core/words/language.ts';
import {points, shortened, upper} from './phrases.ts';
import {refusalReason} from './verdicts.ts';

export const [ALLOW, STRIKE] = ['!', '-'];

export type TypedEntry = {word: string; ruling?: Ruling};

/** `WORD!` allows a word, and `-WORD` strikes it out. */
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

export function entryLine(entry: Verdict & Pick<ListEntry, 'ruling'>): string {
	const word = shortened(printable(upper(entry.word)), 20);
	if (entry.kind === 'accepted')
		return `${word}: ${points(entry.points)}${entry.ruling === 'allowed' ? ', allowed by the table' : ''}`;
	return `${word}: ${entry.refusal.code === 'repeat' ? 'it is on this list already' : refusalReason(entry.refusal)}`;
}

export const possessive = (name: string) => (name === 'You' ? 'Your' : `${name}'s`);
