import * as v from 'valibot';
import {EMPTY_PRACTICE_LOG, type PracticeLog} from '../../core/coach/practice.ts';
import {checkLineUp} from '../../core/game/players.ts';
import {RULE_SET_NAMES} from '../../core/game/rules.ts';
import {type ChallengeLog, EMPTY_CHALLENGE_LOG} from '../../core/records/challenge-log.ts';
import type {DailyLog} from '../../core/records/daily.ts';
import {type GameRecord, RELEASED_ROOM_VARIANT} from '../../core/records/history.ts';
import {DEFAULT_SETTINGS, type Settings, THEME_NAMES} from '../../core/records/settings.ts';
import {type ScoreTable, TABLE_SIZE} from '../../core/records/top-ten.ts';
import {ENGLISH} from '../../core/words/language.ts';
import {
	challengeCode,
	choosableRules,
	count,
	date,
	initials,
	languageId,
	playerName,
	playerSpec,
	ruleChoices,
	serverUrl,
	text,
	word,
} from '../../protocol/schemas/fields.ts';
import {gameRecord} from '../../protocol/schemas/game.ts';
import {confBackend, jsonBackend} from '../files/file-backend.ts';
import {formatOf, isObject, unchanged} from '../files/format.ts';

const name = v.picklist(RULE_SET_NAMES);
const {tiles, size, density, minLength, seconds} = choosableRules;

const language = v.optional(v.object({id: text, name: text}));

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

/** Migrates a table from version 1, which knew it by its English title. */
const keyByRules = ({table, entries}: Record<string, unknown>) => ({key: keyOfTitle(table), entries});

/** A migration that changes each object in a list. */
const forEach = (change: (item: Record<string, unknown>) => unknown) => (items: unknown) =>
	Array.isArray(items) ? items.map(item => (isObject(item) ? change(item) : item)) : items;

const BUILT_IN_IDS = new Map(
	Object.entries({
		Spanish: 'es',
		French: 'fr',
		German: 'de',
		Dutch: 'nl',
		Portuguese: 'pt',
		Polish: 'pl',
		Swedish: 'sv',
		Russian: 'ru',
	}),
);

/** Version 2 knew a table's language by its name. The id of one that a player added is that name in lower case. */
function withLanguageId({key, ...table}: Record<string, unknown>) {
	if (!isObject(key) || typeof key.language !== 'string') return {key, ...table};
	const name = key.language;
	return {key: {...key, language: {id: BUILT_IN_IDS.get(name) ?? name.toLowerCase(), name}}, ...table};
}

const entries = v.pipe(
	v.array(v.object({initials, score: count, date, bestWord: word, game: text})),
	v.checkItems((_, place) => place < TABLE_SIZE),
);

export const SCORES = formatOf<ScoreTable[]>()({
	what: 'scores',
	migrations: [forEach(keyByRules), forEach(withLanguageId)],
	schema: v.array(v.object({key: tableKey, entries})),
	entries: {'*': 'table', '*.entries.*': 'score'},
	empty: [],
	backend: confBackend,
});

export const HISTORY = formatOf<GameRecord[]>()({
	what: 'history',
	// A file of version 1 was the whole history, and a later one is a part of it. From 3, it has a puzzle's
	// answers and the added words that applied, and a room's variant is an id.
	migrations: [
		unchanged,
		forEach(game => (game.variant === RELEASED_ROOM_VARIANT ? {...game, variant: 'room'} : game)),
	],
	schema: v.array(gameRecord),
	entries: {'*': 'game'},
	empty: [],
	backend: jsonBackend,
});

const mark = v.optional(v.literal(true));

export const DAILY = formatOf<DailyLog>()({
	what: 'daily',
	// From version 2, a date may have been seen beforehand, given up or hinted.
	migrations: [unchanged],
	schema: v.pipe(
		v.custom(isObject),
		v.record(
			date,
			v.object({game: text, score: v.nullable(count), late: mark, seen: mark, givenUp: mark, hinted: mark}),
		),
	),
	entries: {'*': 'day'},
	empty: {},
	backend: jsonBackend,
});

export const PUZZLES = {...DAILY, what: 'puzzles'} as const;

export const CHALLENGES = formatOf<ChallengeLog>()({
	what: 'challenges',
	migrations: [],
	schema: v.pipe(
		v.custom(isObject),
		v.object({
			rounds: v.array(v.object({game: text, course: challengeCode, code: challengeCode, met: v.array(text)})),
			friends: v.array(v.object({name: text, won: count, lost: count, drawn: count})),
		}),
	),
	entries: {rounds: 'rounds', friends: 'friends', 'rounds.*': 'round', 'friends.*': 'friend'},
	empty: EMPTY_CHALLENGE_LOG,
	backend: jsonBackend,
});

/** Version 1 had no schedule, so each of its words waits for one, with its misses. Its `due` was a count of rounds. */
const unscheduled = (log: unknown) =>
	isObject(log) ? {...log, words: forEach(({due: _, ...entry}) => entry)(log.words)} : log;

const card = v.object({
	since: date,
	due: date,
	memory: v.optional(
		v.object({
			stability: v.pipe(v.number(), v.minValue(0.001), v.maxValue(36_500)),
			difficulty: v.pipe(v.number(), v.minValue(1), v.maxValue(10)),
			day: date,
		}),
	),
	path: v.optional(v.array(count)),
});

export const PRACTICE = formatOf<PracticeLog>()({
	what: 'practice',
	migrations: [unscheduled],
	schema: v.pipe(
		v.custom(isObject),
		v.object({
			rounds: count,
			recent: v.array(text),
			words: v.array(v.object({word, misses: count, card: v.optional(card)})),
		}),
	),
	entries: {rounds: 'round-count', recent: 'recent-rounds', 'recent.*': 'recent-round', 'words.*': 'word'},
	empty: EMPTY_PRACTICE_LOG,
	backend: jsonBackend,
});

/** Adds version 2's settings: a name and a server for rooms, and three switches. The schema fills in the rest. */
const withNewSettings = (settings: unknown) =>
	isObject(settings) ? {...settings, name: null, server: null, ascii: false, motion: true, bell: true} : settings;

/** Version 3 notes the offer of the lesson. Whoever has older settings is past their first launch. */
const pastFirstLaunch = (settings: unknown) => (isObject(settings) ? {...settings, lessonOffered: true} : settings);

const seats = v.pipe(
	v.array(playerSpec),
	v.check(specs => !checkLineUp(specs)),
);

export const SETTINGS = formatOf<Settings>()({
	what: 'settings',
	migrations: [withNewSettings, pastFirstLaunch],
	schema: v.pipe(
		v.custom(isObject),
		v.object({
			initials: v.nullable(initials),
			name: v.nullable(playerName),
			server: v.nullable(serverUrl),
			language: v.optional(languageId, ENGLISH.id),
			interface: v.optional(v.nullable(languageId), null),
			interfaceOffered: v.optional(v.boolean(), false),
			theme: v.picklist(THEME_NAMES),
			ascii: v.boolean(),
			motion: v.boolean(),
			bell: v.boolean(),
			family: v.optional(v.boolean(), false),
			lengthCounts: v.boolean(),
			lastPlayed: v.picklist(RULE_SET_NAMES),
			setups: v.record(v.picklist(RULE_SET_NAMES), ruleChoices),
			seats,
			tableSeats: v.optional(v.nullable(seats), null),
			lessonOffered: v.boolean(),
		}),
	),
	entries: {'*': 'setting', 'setups.*': 'setup'},
	empty: DEFAULT_SETTINGS,
	backend: jsonBackend,
});
