import * as v from 'valibot';
import {type LengthTally, LONG_WORD} from '../../core/coach/review.ts';
import {BOT_LEVELS} from '../../core/game/players.ts';
import {isWithin} from '../../core/numbers.ts';
import {RESULTS} from '../../core/profile/history.ts';
import {count, date, text, word} from './fields.ts';

const isLengthTally = (tally: Partial<LengthTally> | null) =>
	isWithin(tally?.length, {min: 1, max: LONG_WORD}) &&
	isWithin(tally?.total, {min: 1, max: Infinity}) &&
	isWithin(tally?.found, {min: 0, max: tally?.total ?? 0});

export const gameRecord = v.object({
	id: text,
	day: date,
	mode: word,
	score: count,
	byLength: v.custom<LengthTally[]>(tallies => Array.isArray(tallies) && tallies.every(isLengthTally)),
	longest: v.nullable(word),
	best: v.nullable(v.object({word, points: count})),
	opponents: v.array(v.object({level: v.picklist(BOT_LEVELS), result: v.picklist(RESULTS)})),
});
