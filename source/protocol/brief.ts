// The brief form of a round's result, for a guest who asks for it in their hello. A board's words and the players'
// lists are nearly all of a reveal, so they go as packed text, and as `SAME` when the line has carried them already.
import {cached} from '../core/cache.ts';
import type {Reviewed} from '../core/coach/review.ts';
import type {TalliedWord, Tally} from '../core/game/tally.ts';

export const SAME = 'same';

const STATUSES = ['missed', 'found', 'overtime'];

const CELLS = '0123456789abcdefghijklmnopqrstuvwxyz';

/** A word as `word,path,points,level,common,withheld,status,spelling`, with a digit of base 36 for each cell. */
function packWord({word, path, points, level, common, withheld, status, spelling = ''}: Reviewed): string {
	let cells = '';
	for (const cell of path) cells += CELLS[cell];
	return `${word},${cells},${points},${level},${+common},${+withheld},${STATUSES.indexOf(status)},${spelling}`;
}

export const packWords = (words: readonly Reviewed[]) => words.map(packWord).join(' ');

// Every guest is sent the same tallies, so they are packed once.
const packedTallies = new WeakMap<readonly Tally[], unknown>();

/** A word as `word,points,shared,worth`. */
const packTallied = ({word, points, shared, worth}: TalliedWord) => [word, points, +shared, worth].join();

export const packTallies = (tallies: readonly Tally[]) =>
	cached(packedTallies, tallies, () =>
		tallies.map(tally => ({...tally, words: tally.words.map(packTallied).join(' ')})),
	);

/** The fields of each packed entry, and no more entries than `most`. What is not text is a list already. */
const unpack = (packed: unknown, most: number, entryOf: (fields: string[]) => unknown) =>
	typeof packed === 'string'
		? packed.split(' ', packed === '' ? 0 : most).map(entry => entryOf(entry.split(',', 8)))
		: packed;

/** These two give what the full form would have had, for the same schema to check. */
export const unpackWords = (packed: unknown, most: number) =>
	unpack(packed, most, ([word, path = '', points, level, common, withheld, status, spelling]) => ({
		word,
		path: [...path].map(cell => Number.parseInt(cell, 36)),
		points: Number(points),
		level: Number(level),
		common: common === '1',
		withheld: withheld === '1',
		status: STATUSES[Number(status)],
		...(spelling && {spelling}),
	}));

export const unpackTallied = (packed: unknown, most: number) =>
	unpack(packed, most, ([word, points, shared, worth]) => ({
		word,
		points: Number(points),
		shared: shared === '1',
		worth: Number(worth),
	}));

/** Makes a function that puts back, in each message from one socket, the parts that came as `SAME`. */
export function sameRestorer(): (json: unknown) => unknown {
	let last: {reviews?: unknown; tallies?: unknown} = {};
	return json => {
		const {type, view, reviews} = Object(json);
		if (type !== 'update') return json;
		const {tallies} = Object(view);
		last = {reviews: reviews === SAME ? last.reviews : reviews, tallies: tallies === SAME ? last.tallies : tallies};
		return {...Object(json), view: {...view, tallies: last.tallies}, reviews: last.reviews};
	};
}
