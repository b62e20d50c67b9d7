// Keeps a player's practice words: those in the schedule, and the missed ones that wait to enter it.

import {addDays} from '../records/calendar.ts';
import type {RoundNotes} from './round-notes.ts';
import {type Card, reviewed} from './schedule.ts';

/** A word without a card is waiting. */
export type PracticeWord = {word: string; misses: number; card?: Card};

export type PracticeLog = {
	/** How many rounds have been noted. */
	rounds: number;
	/** The ids of the latest rounds, so that none is noted twice. */
	recent: string[];
	words: PracticeWord[];
};

export const EMPTY_PRACTICE_LOG: PracticeLog = {rounds: 0, recent: [], words: []};

/** How many words may wait, and how many may be added at once. */
export const MAX_PRACTICE_WORDS = 2000;
const RECENT_ROUNDS = 50;

export const isDue = ({card}: PracticeWord, today: string) => card !== undefined && card.due <= today;

/** A word after a round in which it was found or drilled, or undefined if it needs no more practice. */
function afterMeeting(entry: PracticeWord, notes: RoundNotes, today: string): PracticeWord | undefined {
	const {word, misses, card} = entry;
	const drilled = notes.drilled?.find(each => each.word === word);
	const grade = drilled?.grade ?? (notes.hinted?.includes(word) ? 'hinted' : 'slow');
	if (card && isDue(entry, today)) {
		const next = reviewed({...card, ...(drilled && {path: drilled.path})}, grade, today);
		return next && {...entry, card: next};
	}
	if (card || grade === 'missed' || grade === 'hinted') return entry;
	// One find is no proof, but it makes a waiting word less urgent.
	return misses > 1 ? {word, misses: Math.floor(misses / 2)} : undefined;
}

/** Counts the misses of a round, and reviews the due words that it met. Missing one counts against it only in a drill. */
export function withNotes(log: PracticeLog, notes: RoundNotes, today: string): PracticeLog {
	const older = new Map(log.words.map(entry => [entry.word, entry]));
	const missed = notes.missed.map(word => ({...older.get(word), word, misses: (older.get(word)?.misses ?? 0) + 1}));
	for (const word of notes.missed) older.delete(word);
	const met = new Set([...notes.found, ...(notes.drilled ?? []).map(({word}) => word)]);
	const words = [...missed, ...older.values()].flatMap(entry =>
		met.has(entry.word) ? (afterMeeting(entry, notes, today) ?? []) : entry,
	);
	const waiting = words.filter(({card}) => !card).sort((a, b) => b.misses - a.misses);
	return {...log, words: [...words.filter(({card}) => card), ...waiting.slice(0, MAX_PRACTICE_WORDS)]};
}

export function noteGame(log: PracticeLog, id: string, rounds: readonly RoundNotes[], today: string): PracticeLog {
	if (log.recent.includes(`${id} ${rounds.length - 1}`)) return log;
	return {
		...rounds.reduce((noted, notes) => withNotes(noted, notes, today), log),
		rounds: log.rounds + rounds.length,
		recent: [...log.recent, ...rounds.map((_, round) => `${id} ${round}`)].slice(-RECENT_ROUNDS),
	};
}

export const withoutWords = (log: PracticeLog, words: readonly string[]): PracticeLog => ({
	...log,
	words: log.words.filter(({word}) => !words.includes(word)),
});

/** A long list is spread over days, so that each day's share can be finished. */
export const ADDED_PER_DAY = 20;

/** Puts words into the schedule. One that is in it already comes due, and keeps what is known of it. */
export function withAdded(
	log: PracticeLog,
	added: readonly string[],
	today: string,
	perDay = ADDED_PER_DAY,
): PracticeLog {
	const known = new Map(log.words.map(entry => [entry.word, entry]));
	const fresh = [...new Set(added)];
	const entering = fresh.map((word, place) => {
		const day = addDays(today, Math.floor(place / perDay));
		return {word, misses: known.get(word)?.misses ?? 0, card: {since: day, ...known.get(word)?.card, due: day}};
	});
	for (const word of fresh) known.delete(word);
	return fresh.length > 0 ? {...log, words: [...known.values(), ...entering]} : log;
}
