import * as v from 'valibot';
import {EMPTY_PRACTICE_LOG, type PracticeLog} from '../../core/coach/practice.ts';
import {RULE_SET_NAMES} from '../../core/game/rules.ts';
import {type ChallengeLog, EMPTY_CHALLENGE_LOG} from '../../core/records/challenge-log.ts';
import type {DailyLog} from '../../core/records/daily.ts';
import type {GameRecord} from '../../core/records/history.ts';
import {type ScoreTable, TABLE_SIZE} from '../../core/records/top-ten.ts';
import {challengeCode, choosableRules, count, date, initials, text, word} from '../../protocol/schemas/fields.ts';
import {gameRecord} from '../../protocol/schemas/records.ts';
import {confBackend, jsonBackend} from '../files/file-backend.ts';
import {formatOf, isObject, unchanged} from '../files/format.ts';

const name = v.picklist(RULE_SET_NAMES);
const {tiles, size, density, minLength, seconds} = choosableRules;

const language = v.optional(text);

const tableKey = v.variant('kind', [
	v.object({
		kind: v.literal('standard'),
		name,
		size,
		seconds,
		minLength,
		tiles,
		density,
		language,
		clock: v.optional(choosableRules.clock),
	}),
	v.object({kind: v.literal('custom'), name, language}),
	v.object({kind: v.literal('titled'), title: text}),
]);

const VERSION_1_TITLE =
	/^(Classic|Freeplay|Rush) (?:custom|(\d)x\2, (?:no clock|(0|[1-9]\d*):([0-5]\d)), ([1-9]\d*)\+ letters(, modern dice)?(?:, (low|medium|high) density)?)$/;

function keyOfTitle(title: unknown): unknown {
	const [, name, size, minutes, seconds, minLength, modern, density = 'any'] =
		VERSION_1_TITLE.exec(String(title)) ?? [];
	const key = {
		kind: size ? 'standard' : 'custom',
		name: name?.toLowerCase(),
		size: Number(size),
		seconds: minutes ? 60 * Number(minutes) + Number(seconds) : null,
		minLength: Number(minLength),
		tiles: modern ? 'modern' : name === 'Freeplay' ? 'letters' : 'classic',
		density,
	};
	return v.is(tableKey, key) ? key : {kind: 'titled', title};
}

/** Version 1 knew a table by its English title. */
const keyByRules = (tables: unknown) =>
	Array.isArray(tables)
		? tables.map(table => (isObject(table) ? {key: keyOfTitle(table.table), entries: table.entries} : table))
		: tables;

const entries = v.pipe(
	v.array(v.object({initials, score: count, date, bestWord: word, game: text})),
	v.checkItems((_, place) => place < TABLE_SIZE),
);

export const SCORES = formatOf<ScoreTable[]>()({
	what: 'high scores',
	migrations: [keyByRules],
	schema: v.array(v.object({key: tableKey, entries})),
	entries: {
		'*': table => `table ${Number(table) + 1}`,
		'*.entries.*': (place, [tables, table]) =>
			`entry ${Number(place) + 1} of table ${(tables as unknown[]).indexOf(table) + 1}`,
	},
	empty: [],
	backend: confBackend,
});

export const HISTORY = formatOf<GameRecord[]>()({
	what: 'game history',
	// A file of version 1 was the whole history, and a later one is a part of it. From 3, it has a puzzle's
	// answers and the added words that applied.
	migrations: [unchanged, unchanged],
	schema: v.array(gameRecord),
	entries: {'*': index => `game ${Number(index) + 1}`},
	empty: [],
	backend: jsonBackend,
});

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
