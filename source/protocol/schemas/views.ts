import * as v from 'valibot';
import {MAX_SIDE} from '../../core/board/board.ts';
import {LONG_WORD, RANK_IDS} from '../../core/coach/review.ts';
import {AWARD_KINDS, HIGHLIGHT_KINDS} from '../../core/game/highlights.ts';
import {clockNameOf, isPuzzle, isSingleRound, LIMITS} from '../../core/game/rules.ts';
import {ENDINGS} from '../../core/game/state.ts';
import type {View} from '../../core/game/view.ts';
import {MAX_WORD_LENGTH} from '../../core/words/letters.ts';
import {unpackTallied, unpackWords} from '../brief.ts';
import {rankSpelled} from '../wire.ts';
import {between, count, givenWord, handicapped, level, listOf, perPlayer, playerName, text, word} from './fields.ts';
import {board, gameId, marks, milliseconds, rules, side} from './game.ts';

// What a guest accepts of a game's views and reviews: only what a room can hold, in sizes that screens can draw.

export const MAX_WORDS = 30_000;
const MAX_ROUNDS = 10_000;

export const amount = between({min: 0, max: 999_999});
export const seat = between({min: 0, max: LIMITS.roomPlayers.max - 1});
const duration = v.pipe(milliseconds, v.maxValue(1000 * LIMITS.seconds.max));
export const path = listOf(between({min: 0, max: MAX_SIDE ** 2 - 1}), MAX_SIDE ** 2);
export const rulesOfARoom = v.pipe(
	rules,
	v.check(
		value =>
			!isSingleRound(value) &&
			value.turns === 'together' &&
			value.hints === isPuzzle(value) &&
			!clockNameOf(value) &&
			isPuzzle(value) === (value.clock.kind === 'stopwatch'),
	),
);

const reason = v.variant('code', [
	v.object({code: v.picklist(['extends', 'anagram', 'inside']), had: word}),
	v.object({code: v.picklist(['target', 'best', 'common'])}),
]);

const reviewed = v.object({
	word,
	path,
	points: amount,
	level: amount,
	spelling: v.optional(word),
	withheld: v.boolean(),
	common: v.boolean(),
	status: v.picklist(['found', 'overtime', 'missed']),
});
const reviewedWords = listOf(reviewed, MAX_WORDS);
export const none = v.pipe(v.array(v.never()), v.length(0));

const rank = v.pipe(v.string(), v.transform(rankSpelled), v.picklist(RANK_IDS));
const ranking = v.object({
	rank,
	nextRank: v.optional(
		v.pipe(
			v.object({title: rank, wordsAway: amount}),
			v.transform(({title, wordsAway}) => ({rank: title, wordsAway})),
		),
	),
	towardNext: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
});

export const review = v.object({
	seat,
	score: amount,
	possible: amount,
	marks: v.optional(marks),
	commonFound: amount,
	commonTotal: amount,
	...ranking.entries,
	byLength: listOf(v.object({length: amount, found: amount, total: amount}), LONG_WORD),
	found: reviewedWords,
	bonuses: reviewedWords,
	bestMisses: listOf(v.object({...reviewed.entries, reason}), 100),
	all: v.pipe(
		v.unknown(),
		v.transform(all => unpackWords(all, MAX_WORDS + 1)),
		reviewedWords,
	),
	overtime: none,
	targets: none,
	targetCount: v.literal(0),
	targetsCaught: v.literal(0),
	seconds: count,
	times: listOf(count, MAX_WORDS),
});

const tally = v.object({
	words: v.pipe(
		v.unknown(),
		v.transform(words => unpackTallied(words, MAX_WORDS + 1)),
		listOf(v.object({word, points: amount, shared: v.boolean(), worth: amount}), MAX_WORDS),
	),
	straight: amount,
	unique: amount,
	score: amount,
});

const wordLength = between({min: 1, max: MAX_WORD_LENGTH});
const find = v.object({word, by: seat});

const puzzle = v.object({
	slots: listOf(
		v.object({length: wordLength, word: v.optional(word), by: v.optional(seat), spelling: v.optional(word)}),
		MAX_WORDS,
	),
	bonuses: listOf(v.object({...find.entries, spelling: v.optional(word)}), MAX_WORDS),
	latest: v.optional(find),
	starts: v.optional(listOf(between({min: 0, max: MAX_WORDS}), MAX_SIDE ** 2)),
	spent: path,
	hints: amount,
	wrong: amount,
	elapsed: v.pipe(milliseconds, v.maxValue(Number.MAX_SAFE_INTEGER)),
});

const meaning = {partOfSpeech: text, gloss: text, native: v.optional(v.object({language: text, gloss: text}))};

const hint = v.object({
	shown: word,
	length: wordLength,
	path,
	clue: v.nullish(v.object(meaning)),
});

export const definition = v.object({lemma: text, ...meaning});

const highlight = v.object({
	kind: v.picklist(HIGHLIGHT_KINDS),
	word,
	points: amount,
	finders: perPlayer(seat),
	definition: v.optional(definition),
});

const award = v.object({
	kind: v.picklist(AWARD_KINDS),
	seats: listOf(seat, 3),
	value: amount,
	words: v.optional(listOf(word, 3)),
});

const anyView = v.object({
	id: gameId,
	round: between({min: 1, max: MAX_ROUNDS}),
	seat,
	phase: v.picklist(['handover', 'playing', 'paused', 'done', 'watching', 'reveal', 'finished']),
	ending: v.nullable(v.picklist(ENDINGS)),
	rules: rulesOfARoom,
	kind: v.object({name: v.literal('casual')}),
	hinted: v.boolean(),
	hint: v.optional(hint),
	puzzle: v.optional(puzzle),
	players: perPlayer(
		v.object({
			name: playerName,
			kind: v.picklist(['person', 'bot']),
			level: v.optional(level),
			...handicapped,
			status: v.picklist(['playing', 'done', 'absent']),
			removed: v.optional(v.literal(true)),
			presents: v.optional(v.literal(true)),
			total: amount,
			wordCount: amount,
			points: v.optional(amount),
		}),
	),
	shape: v.object({rows: side, columns: side}),
	ranking: v.optional(ranking),
	board: v.optional(board),
	words: listOf(v.object({word, at: count, points: amount, spelling: v.optional(word)}), MAX_WORDS),
	overtime: none,
	remaining: v.nullable(duration),
	running: v.boolean(),
	left: listOf(v.strictTuple([wordLength, amount]), MAX_WORD_LENGTH),
	scores: listOf(perPlayer(amount), MAX_ROUNDS),
	tallies: v.optional(perPlayer(tally)),
	winner: v.optional(seat),
	list: v.optional(
		v.object({
			hidden: amount,
			left: amount,
			toCome: amount,
			words: v.optional(listOf(v.object({...givenWord.entries, finders: amount}), MAX_WORDS)),
		}),
	),
	highlights: v.optional(listOf(highlight, 10)),
	awards: v.optional(listOf(award, 4)),
});

/** Protocol 1 does not name a view's type. A room has only matches and puzzles, and a puzzle comes with its progress. */
export const view = v.pipe(
	anyView,
	v.check(({puzzle, winner}) => !puzzle || winner === undefined),
	v.transform(
		({puzzle, ranking, winner, list, highlights, awards, ...common}): View =>
			puzzle
				? {type: 'puzzle', ...common, puzzle}
				: {type: 'match', ...common, ranking, winner, list, highlights, awards},
	),
);
