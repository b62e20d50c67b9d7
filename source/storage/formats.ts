import * as v from 'valibot';
import {EMPTY_PRACTICE_LOG, type PracticeLog} from '../core/coach/practice.ts';
import {LONG_WORD} from '../core/coach/review.ts';
import {BOT_LEVELS, checkLineUp} from '../core/game/players.ts';
import {RULE_SET_NAMES} from '../core/game/rules.ts';
import type {DailyLog} from '../core/profile/daily.ts';
import {type GameRecord, RESULTS} from '../core/profile/history.ts';
import {DEFAULT_SETTINGS, type Settings, THEME_NAMES} from '../core/profile/settings.ts';
import {type ScoreTable, TABLE_SIZE} from '../core/profile/top-ten.ts';
import {between, choosableRules, count, date, initials, text, word} from './fields.ts';
import {confBackend, jsonBackend} from './file-backend.ts';
import type {Format} from './stored-file.ts';

// A change to any of these takes a new version, a migration and a fixture: see docs/stored-data.md.

const scoreEntry = v.object({initials, score: count, date, bestWord: word, game: text});

export const SCORES: Format<ScoreTable[]> = {
	what: 'high scores',
	version: 1,
	schema: v.array(v.object({table: text, entries: v.pipe(v.array(scoreEntry), v.maxLength(TABLE_SIZE))})),
	empty: [],
	backend: confBackend,
};

const lengthTally = v.pipe(
	v.object({length: between({min: 1, max: LONG_WORD}), found: count, total: count}),
	v.check(({found, total}) => total > 0 && found <= total),
);

export const HISTORY: Format<GameRecord[]> = {
	what: 'game history',
	version: 1,
	schema: v.array(
		v.object({
			id: text,
			day: date,
			mode: word,
			score: count,
			byLength: v.array(lengthTally),
			longest: v.nullable(word),
			best: v.nullable(v.object({word, points: count})),
			opponents: v.array(v.object({level: v.picklist(BOT_LEVELS), result: v.picklist(RESULTS)})),
		}),
	),
	empty: [],
	backend: jsonBackend,
};

export const DAILY: Format<DailyLog> = {
	what: 'daily results',
	version: 1,
	schema: v.pipe(
		v.custom(value => !Array.isArray(value)),
		v.record(date, v.object({game: text, score: v.nullable(count)})),
	),
	empty: {},
	backend: jsonBackend,
};

export const PRACTICE: Format<PracticeLog> = {
	what: 'practice words',
	version: 1,
	schema: v.object({rounds: count, recent: v.array(text), words: v.array(v.object({word, misses: count, due: count}))}),
	empty: EMPTY_PRACTICE_LOG,
	backend: jsonBackend,
};

export const SETTINGS: Format<Settings> = {
	what: 'settings',
	version: 1,
	schema: v.object({
		initials: v.nullable(initials),
		theme: v.picklist(THEME_NAMES),
		lengthCounts: v.boolean(),
		lastPlayed: v.picklist(RULE_SET_NAMES),
		setups: v.record(v.picklist(RULE_SET_NAMES), v.partial(v.object(choosableRules))),
		seats: v.pipe(
			v.array(v.union([v.object({name: text}), v.object({level: v.picklist(BOT_LEVELS)})])),
			v.check(seats => !checkLineUp(seats)),
		),
	}),
	empty: DEFAULT_SETTINGS,
	backend: jsonBackend,
};
