// Chooses which of the missed words enter the schedule each day, and so says when every practice word is due.

import {tilesOf} from '../board/board.ts';
import {CLASSIC_DICE, parseDice} from '../board/deal.ts';
import type {Rules} from '../game/rules.ts';
import {wordsOf} from '../game/tally.ts';
import {isWithin, range} from '../numbers.ts';
import {addDays} from '../records/calendar.ts';
import {forcesWithheld} from '../solver/clean-boards.ts';
import {lengthPoints} from '../solver/scoring.ts';
import type {Language} from '../words/language.ts';
import {alphabetically} from '../words/letters.ts';
import {anagramsOf, isCommonWord, type Lexicon, lookUp} from '../words/lexicon.ts';
import {isDue, type PracticeLog, type PracticeWord, withAdded} from './practice.ts';

export const NEW_PER_DAY = 10;

/** With this many words overdue, no more enter. */
const BACKLOG = 20;

/** How many paths of each length a 4×4 board has. */
const PATHS = [
	0, 16, 84, 408, 1764, 6712, 22_672, 68_272, 183_472, 436_984, 905_776, 1_594_648, 2_310_264, 2_644_520, 2_250_192,
	1_260_672, 343_184,
];

/** Makes a function that estimates the share of a language's 4×4 boards that hold a word, from the faces of its dice. */
export function frequencyIn({kit}: Lexicon, {qu}: Language): (word: string) => number {
	const faces = (kit?.dice[4] ? parseDice(kit.dice[4]) : CLASSIC_DICE).flat().map(face => face.toLowerCase());
	const shares = new Map<string, number>();
	for (const face of faces) shares.set(face, (shares.get(face) ?? 0) + 1 / faces.length);
	return word => {
		const tiles = tilesOf(word, qu);
		return -Math.expm1(-tiles.reduce((paths, tile) => paths * (shares.get(tile) ?? 0), PATHS[tiles.length] ?? 0));
	};
}

/** The endings of regular plurals, by language, each with what it replaces. */
const PLURALS: Record<string, string> = {
	en: 's es y:ies',
	es: 's es z:ces',
	fr: 's x al:aux',
	pt: 's es m:ns l:is ao:oes',
	de: 'e n en er s',
	nl: 's en',
	sv: 'ar er r n a:or e:ar',
	pl: 'y i e a:y a:i a:e o:a',
	ru: 'ы и а:ы а:и я:и ь:и о:а',
};

/** A word, its common anagrams and its plural. */
export function familyOf(word: string, lexicon: Lexicon, {id}: Language): string[] {
	const plurals = (PLURALS[id]?.split(' ') ?? []).flatMap(rule => {
		const [added = '', dropped = ''] = rule.split(':').reverse();
		return word.endsWith(dropped) ? [word.slice(0, word.length - dropped.length) + added] : [];
	});
	const common = (words: string[]) => words.filter(each => isCommonWord(lexicon, each));
	return [...new Set([word, ...common(anagramsOf(lexicon, word)), ...common(plurals).slice(0, 1)])];
}

/** What words are practised under. */
export type PracticeTerms = {
	today: string;
	lexicon: Lexicon;
	rules: Pick<Rules, 'language' | 'minLength' | 'size'>;
	/** In family games, the lexicons whose withheld words no board may hold. */
	withholding?: readonly Lexicon[];
};

/** Whether a word fits the board, counts, and may be shown. */
export const canBePractised = (word: string, {lexicon, rules}: PracticeTerms) =>
	isWithin(word.length, {min: rules.minLength, max: rules.size ** 2}) && lookUp(lexicon, word)?.withheld === false;

const playable = (log: PracticeLog, terms: PracticeTerms) =>
	log.words.filter(
		({word}) => canBePractised(word, terms) && !(terms.withholding && forcesWithheld(word, terms.withholding)),
	);

/** The waiting words, the one that would pay most first. */
function byPayoff(words: readonly PracticeWord[], {lexicon, rules}: PracticeTerms): PracticeWord[] {
	const frequency = frequencyIn(lexicon, rules.language);
	return words
		.filter(({word, card}) => !card && isCommonWord(lexicon, word))
		.map(entry => ({entry, payoff: frequency(entry.word) * lengthPoints(entry.word.length) * entry.misses}))
		.sort((a, b) => b.payoff - a.payoff || alphabetically(a.entry.word, b.entry.word))
		.map(({entry}) => entry);
}

/** Takes in what is left of the day's new words, or as many again if the player asks for `more`. */
export function withIntake(log: PracticeLog, terms: PracticeTerms, more = false): PracticeLog {
	const {today, lexicon, rules} = terms;
	const words = playable(log, terms);
	const scheduled = log.words.filter(({card}) => card);
	const isBehind = words.filter(entry => isDue(entry, today)).length >= BACKLOG;
	const room = more
		? NEW_PER_DAY
		: isBehind
			? 0
			: NEW_PER_DAY - scheduled.filter(({card}) => card?.since === today).length;
	const taken = new Set(wordsOf(scheduled));
	const entering: string[] = [];
	for (const {word} of room > 0 ? byPayoff(words, terms).slice(0, 3 * NEW_PER_DAY) : []) {
		if (taken.has(word)) continue;
		const family = familyOf(word, lexicon, rules.language).filter(each => !taken.has(each));
		// A family comes whole or waits. Only the day's first may be larger than the room.
		if (entering.length + family.length > room && (entering.length > 0 || room < NEW_PER_DAY)) continue;
		for (const each of family) taken.add(each);
		entering.push(...family);
	}
	return withAdded(log, entering, today, Infinity);
}

/** The words to drill now, the longest overdue first. */
export const dueWords = (log: PracticeLog, terms: PracticeTerms) =>
	playable(log, terms)
		.filter(entry => isDue(entry, terms.today))
		.sort((a, b) => alphabetically(a.card?.due ?? '', b.card?.due ?? ''));

/** A practice word and its day. For one that `isWaiting`, that is when its turn would come if nothing changed. */
export type PlannedWord = {word: string; misses: number; due: string; isWaiting: boolean};

/** Every practice word, the soonest first, as if the day's new words had been taken in. */
function planOf(log: PracticeLog, terms: PracticeTerms): PlannedWord[] {
	const words = playable(withIntake(log, terms), terms);
	const scheduled = words.flatMap(({word, misses, card}) =>
		card ? [{word, misses, due: card.due, isWaiting: false}] : [],
	);
	const waiting = byPayoff(words, terms);
	const days = range(Math.ceil(waiting.length / NEW_PER_DAY)).map(day => addDays(terms.today, day + 1));
	return [
		...scheduled,
		...waiting.map(({word, misses}, place) => ({
			word,
			misses,
			due: days[Math.floor(place / NEW_PER_DAY)]!,
			isWaiting: true,
		})),
	].sort((a, b) => alphabetically(a.due, b.due) || Number(a.isWaiting) - Number(b.isWaiting) || b.misses - a.misses);
}

/** How a player's practice stands. `next` is the first day after today on which a word is due. */
export type Agenda = {today: string; words: readonly PlannedWord[]; due: number; next?: string; hasWaiting: boolean};

export function agendaOf(log: PracticeLog, terms: PracticeTerms): Agenda {
	const {today} = terms;
	const words = planOf(log, terms);
	return {
		today,
		words,
		due: words.filter(({due}) => due <= today).length,
		next: words.find(({due}) => due > today)?.due,
		hasWaiting: words.some(({isWaiting}) => isWaiting),
	};
}
