// When a practice word comes back, by the spaced repetition of FSRS.

import {fsrs, Rating} from 'ts-fsrs';
import type {Path} from '../board/board.ts';
import {addDays, daysBetween} from '../records/calendar.ts';
import type {Grade} from './round-notes.ts';

/** A word's place in the schedule, which it entered on the day `since`. `path` is where its last drill had it. */
export type Card = {
	since: string;
	due: string;
	/** FSRS's model of how well it is known, as of the day of its last review. */
	memory?: {stability: number; difficulty: number; day: string};
	path?: Path;
};

const RATINGS = {missed: Rating.Again, hinted: Rating.Hard, slow: Rating.Good, quick: Rating.Easy};

/** A word that is found without a hint, and would not be due for this many days, is well known. */
const RETIRING_DAYS = 120;

// A word is reviewed at most once a day, so the steps of minutes are off.
const scheduler = fsrs({enable_short_term: false});

/** The card after a review, or undefined if its word retires. */
export function reviewed(card: Card, grade: Grade, today: string): Card | undefined {
	const elapsed = card.memory ? Math.max(0, daysBetween(card.memory.day, today)) : 0;
	const {stability, difficulty} = scheduler.next_state(card.memory ?? null, elapsed, RATINGS[grade]);
	const days = grade === 'missed' ? 1 : scheduler.next_interval(stability, elapsed);
	if (days >= RETIRING_DAYS && grade !== 'hinted') return undefined;
	return {...card, due: addDays(today, days), memory: {stability, difficulty, day: today}};
}
