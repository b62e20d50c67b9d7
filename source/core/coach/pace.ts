import {best, range} from '../numbers.ts';
import type {Review} from './review.ts';

export type Pace = {
	/** The words found in each equal part of the round. */
	counts: number[];
	secondsEach: number;
	/** The longest time without a word, in seconds from the start. */
	lull: {from: number; to: number};
};

const MOST_PARTS = 6;
const ROUND_FIGURES = [5, 10, 15, 20, 30, 60, 120, 300, 600, 1800, 3600];

/** How a player's finds were spread over a round. Undefined if the words have no times, as on paper. */
export function paceOf({times, seconds}: Pick<Review, 'times' | 'seconds'>): Pace | undefined {
	if (!times.some(time => time > 0)) return undefined;
	const end = Math.max(seconds, ...times);
	const secondsEach = ROUND_FIGURES.find(each => each * MOST_PARTS >= end) ?? 3600 * Math.ceil(end / 3600 / MOST_PARTS);
	const parts = Math.ceil(end / secondsEach);
	const partOf = (time: number) => Math.min(parts - 1, Math.floor(time / secondsEach));
	const gaps = [...times, end].map((to, index) => ({from: times[index - 1] ?? 0, to}));
	const lull = best(gaps, ({from, to}) => to - from)!;
	const counts = range(parts).map(part => times.filter(time => partOf(time) === part).length);
	return {counts, secondsEach, lull};
}
