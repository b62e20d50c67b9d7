import * as v from 'valibot';
import {MAX_SIDE, MIN_SIDE} from '../../core/board/board.ts';
import {type LengthTally, LONG_WORD} from '../../core/coach/review.ts';
import {BOT_LEVELS} from '../../core/game/players.ts';
import {brokenLimit, type Goal, RULE_SET_NAMES, TURN_RULES} from '../../core/game/rules.ts';
import {isWithin} from '../../core/numbers.ts';
import {RESULTS} from '../../core/records/history.ts';
import {MAX_RUNNING_TOTALS} from '../../core/records/running-table.ts';
import {SCORINGS} from '../../core/solver/scoring.ts';
import {ENGLISH} from '../../core/words/language.ts';
import {
	between,
	challengeCode,
	choosableRules,
	count,
	date,
	languageId,
	level,
	listOf,
	perPlayer,
	playerName,
	text,
	word,
} from './fields.ts';

export const side = between({min: MIN_SIDE, max: MAX_SIDE});

export const tile = v.pipe(v.string(), v.regex(/^([\p{Ll}\p{Lo}]{1,2}|#)$/u));

export const board = v.pipe(
	v.object({rows: side, columns: side, tiles: v.array(tile)}),
	v.check(({rows, columns, tiles}) => tiles.length === rows * columns),
);

export const gameId = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));

export const milliseconds = v.pipe(v.number(), v.finite(), v.minValue(0));

export const rules = v.pipe(
	v.object({
		name: v.picklist(RULE_SET_NAMES),
		tiles: choosableRules.tiles,
		size: choosableRules.size,
		density: choosableRules.density,
		minLength: count,
		scoring: v.picklist(SCORINGS),
		clock: v.variant('kind', [
			v.object({kind: v.literal('none')}),
			v.object({kind: v.literal('stopwatch')}),
			v.object({
				kind: v.literal('countdown'),
				seconds: count,
				bonusSeconds: v.array(count),
				penalty: v.optional(v.literal(true)),
			}),
			v.object({kind: v.literal('refill'), seconds: count}),
			v.object({kind: v.literal('freeze'), seconds: count, stillSeconds: count}),
			v.object({kind: v.picklist(['strikes', 'budget']), tries: count}),
		]),
		goal: v.pipe(
			v.variant('kind', [
				v.object({kind: v.picklist(['score', 'find-all'])}),
				// Protocol 1 spells a number of rounds as a target that nobody reaches, with `rounds` beside it.
				v.object({kind: v.literal('target'), points: count, rounds: v.optional(count)}),
				v.object({kind: v.literal('rounds'), count}),
			]),
			v.transform(
				(goal): Goal => ('rounds' in goal && goal.rounds !== undefined ? {kind: 'rounds', count: goal.rounds} : goal),
			),
		),
		shared: choosableRules.shared,
		turns: v.picklist(TURN_RULES),
		hints: v.boolean(),
		// Earlier saves, and protocol 1, leave English unsaid.
		language: v.optional(choosableRules.language, ENGLISH),
		skipCapitalised: v.optional(choosableRules.skipCapitalised),
		ownDice: v.optional(v.literal(true)),
		family: v.optional(v.literal(true)),
	}),
	v.check(value => !brokenLimit(value)),
);

const isLengthTally = (tally: Partial<LengthTally> | null) =>
	isWithin(tally?.length, {min: 1, max: LONG_WORD}) &&
	isWithin(tally?.total, {min: 1, max: Infinity}) &&
	isWithin(tally?.found, {min: 0, max: tally?.total ?? 0});

const scoredWord = v.nullable(v.object({word, points: count}));

const match = v.object({
	game: text,
	people: perPlayer(v.object({name: text, won: v.boolean(), bestRound: count, bestWord: scoredWord})),
});

const roundResults = v.object({
	board: text,
	struck: v.optional(v.array(word)),
	players: perPlayer(v.object({name: text, points: count, total: count, words: v.array(word), refused: v.array(word)})),
});

export const runningTotals = listOf(
	v.object({name: playerName, matches: count, wins: count, points: count}),
	MAX_RUNNING_TOTALS,
);

export const marks = v.pipe(
	v.array(v.pipe(v.number(), v.minValue(0), v.maxValue(999_999))),
	v.length(BOT_LEVELS.length),
);

export const gameRecord = v.object({
	id: text,
	day: date,
	mode: word,
	variant: v.optional(text),
	size: v.optional(side),
	hinted: v.optional(v.literal(true)),
	attempt: v.optional(v.picklist(['late', 'replay'])),
	overtime: v.optional(v.array(word)),
	score: count,
	byLength: v.custom<LengthTally[]>(tallies => Array.isArray(tallies) && tallies.every(isLengthTally)),
	longest: v.nullable(word),
	best: scoredWord,
	opponents: v.array(v.object({level, result: v.picklist(RESULTS)})),
	unfinished: v.optional(v.literal(true)),
	match: v.optional(match),
	results: v.optional(v.array(roundResults)),
	list: v.optional(v.array(word)),
	presented: v.optional(v.literal(true)),
	puzzle: v.optional(v.object({found: count, total: count, seconds: count, hints: count, wrong: count})),
	answers: v.optional(v.array(word)),
	rounds: v.optional(v.array(v.object({code: challengeCode, seconds: count}))),
	rated: v.optional(v.array(v.object({score: count, marks, board: text}))),
	language: v.optional(languageId),
	targets: v.optional(v.array(word)),
	ownWords: v.optional(v.array(word)),
	dictionary: v.optional(v.string()),
});
