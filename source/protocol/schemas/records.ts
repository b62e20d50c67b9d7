import * as v from 'valibot';
import {type LengthTally, LONG_WORD} from '../../core/coach/review.ts';
import {BOT_LEVELS} from '../../core/game/players.ts';
import {LIMITS} from '../../core/game/rules.ts';
import {isWithin} from '../../core/numbers.ts';
import {RESULTS} from '../../core/records/history.ts';
import {challengeCode, count, date, text, word} from './fields.ts';

const isLengthTally = (tally: Partial<LengthTally> | null) =>
	isWithin(tally?.length, {min: 1, max: LONG_WORD}) &&
	isWithin(tally?.total, {min: 1, max: Infinity}) &&
	isWithin(tally?.found, {min: 0, max: tally?.total ?? 0});

const scoredWord = v.nullable(v.object({word, points: count}));

const match = v.object({
	game: text,
	people: v.pipe(
		v.array(v.object({name: text, won: v.boolean(), bestRound: count, bestWord: scoredWord})),
		v.maxLength(LIMITS.roomPlayers.max),
	),
});

export const gameRecord = v.object({
	id: text,
	day: date,
	mode: word,
	variant: v.optional(text),
	score: count,
	byLength: v.custom<LengthTally[]>(tallies => Array.isArray(tallies) && tallies.every(isLengthTally)),
	longest: v.nullable(word),
	best: scoredWord,
	opponents: v.array(v.object({level: v.picklist(BOT_LEVELS), result: v.picklist(RESULTS)})),
	match: v.optional(match),
	puzzle: v.optional(v.object({found: count, total: count, seconds: count, hints: count, wrong: count})),
	answers: v.optional(v.array(word)),
	rounds: v.optional(v.array(v.object({code: challengeCode, seconds: count}))),
	targets: v.optional(v.array(word)),
	ownWords: v.optional(v.array(v.pipe(word, v.regex(/^[a-z]+$/)))),
	dictionary: v.optional(v.string()),
});
