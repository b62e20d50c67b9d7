import * as v from 'valibot';
import {EMPTY_PRACTICE_LOG, type PracticeLog} from '../../core/coach/practice.ts';
import {type ChallengeLog, EMPTY_CHALLENGE_LOG} from '../../core/records/challenge-log.ts';
import type {DailyLog} from '../../core/records/daily.ts';
import {challengeCode, count, date, text, word} from '../../protocol/schemas/fields.ts';
import {jsonBackend} from '../files/file-backend.ts';
import {formatOf, isObject} from '../files/format.ts';

export const DAILY = formatOf<DailyLog>()({
	what: 'daily results',
	migrations: [],
	schema: v.pipe(
		v.custom(isObject),
		v.record(date, v.object({game: text, score: v.nullable(count), late: v.optional(v.literal(true))})),
	),
	entries: {'*': day => `the day ${day}`},
	empty: {},
	backend: jsonBackend,
});

export const PUZZLES = {...DAILY, what: 'puzzle results'};

export const CHALLENGES = formatOf<ChallengeLog>()({
	what: 'record of challenges',
	migrations: [],
	schema: v.pipe(
		v.custom(isObject),
		v.object({
			rounds: v.array(v.object({game: text, course: challengeCode, code: challengeCode, met: v.array(text)})),
			friends: v.array(v.object({name: text, won: count, lost: count, drawn: count})),
		}),
	),
	entries: {
		rounds: () => 'the list of rounds',
		friends: () => 'the list of friends',
		'rounds.*': index => `round ${Number(index) + 1}`,
		'friends.*': index => `friend ${Number(index) + 1}`,
	},
	empty: EMPTY_CHALLENGE_LOG,
	backend: jsonBackend,
});

export const PRACTICE = formatOf<PracticeLog>()({
	what: 'practice words',
	migrations: [],
	schema: v.pipe(
		v.custom(isObject),
		v.object({rounds: count, recent: v.array(text), words: v.array(v.object({word, misses: count, due: count}))}),
	),
	entries: {
		rounds: () => 'the count of rounds',
		recent: () => 'the list of recent rounds',
		'recent.*': index => `recent round ${Number(index) + 1}`,
		'words.*': index => `word ${Number(index) + 1}`,
	},
	empty: EMPTY_PRACTICE_LOG,
	backend: jsonBackend,
});
