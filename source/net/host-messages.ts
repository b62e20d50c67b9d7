import * as v from 'valibot';
import {MAX_SIDE} from '../core/board/board.ts';
import {LONG_WORD} from '../core/coach/review.ts';
import {BOT_LEVELS, printable} from '../core/game/players.ts';
import {clockNameOf, isPuzzle, isSingleRound, LIMITS, secondsOf} from '../core/game/rules.ts';
import {ENDINGS} from '../core/game/state.ts';
import {MAX_WORD_LENGTH} from '../core/words/letters.ts';
import {NON_WORDS} from '../core/words/lexicon.ts';
import type {HostMessage, Update} from '../host/messages.ts';
import {PRESENCES, STAGES} from '../host/room/room-view.ts';
import {
	between,
	choosableRules,
	count,
	handicapped,
	languageId,
	playerName,
	ruleChoices,
	text,
	word,
} from '../host/schemas/fields.ts';
import {board, gameId, milliseconds, rules, side, tile} from '../host/schemas/game.ts';
import {gameRecord} from '../host/schemas/records.ts';
import {MAX_GUESS_LENGTH} from './guest-messages.ts';

// What a guest accepts from a host, who may be hostile: only what a room's game can hold, in sizes that screens can draw.

const MAX_WORDS = 30_000;
const MAX_ROUNDS = 10_000;

const listOf = <Item>(item: v.GenericSchema<unknown, Item>, most: number) =>
	v.pipe(v.array(v.unknown()), v.maxLength(most), v.array(item));
const perPlayer = <Item>(item: v.GenericSchema<unknown, Item>) => listOf(item, LIMITS.roomPlayers.max);

const amount = between({min: 0, max: 999_999});
const seat = between({min: 0, max: LIMITS.roomPlayers.max - 1});
const duration = v.pipe(milliseconds, v.maxValue(1000 * LIMITS.seconds.max));
const path = listOf(between({min: 0, max: MAX_SIDE ** 2 - 1}), MAX_SIDE ** 2);
const level = v.picklist(BOT_LEVELS);
const roomRules = v.pipe(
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

/** A player's own bad guess comes back as they typed it. */
const echoed = v.pipe(
	v.string(),
	v.transform(value => printable(value.slice(0, MAX_GUESS_LENGTH))),
);

const refusal = v.variant('code', [
	v.object({code: v.literal('missing'), letter: echoed}),
	v.object({code: v.literal('foreign'), letter: echoed, language: echoed}),
	v.object({code: v.literal('split'), tile}),
	v.object({code: v.literal('apart'), tile, previous: tile, after: v.optional(word)}),
	v.object({code: v.literal('reused'), tile, only: v.boolean()}),
	v.object({code: v.literal('short'), minLength: amount}),
	v.object({code: v.literal('unknown'), why: v.optional(v.picklist(NON_WORDS))}),
	v.object({code: v.literal('repeat'), by: v.optional(playerName)}),
	v.object({code: v.picklist(['not-letters', 'long', 'late'])}),
]);

const outcome = v.variant('kind', [
	v.object({
		kind: v.literal('accepted'),
		word,
		path,
		points: amount,
		total: amount,
		bonusSeconds: v.literal(0),
		rare: v.boolean(),
		overtime: v.literal(false),
		target: v.literal(false),
	}),
	v.object({kind: v.literal('refused'), word: echoed, refusal}),
	v.object({kind: v.picklist(['hints-off', 'hint', 'no-hint'])}),
]);

const reply = v.optional(v.object({number: count, outcome: v.optional(outcome), problem: v.optional(text)}));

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
const none = v.pipe(v.array(v.never()), v.length(0));

const title = v.pipe(v.string(), v.regex(/^[A-Za-z ]{1,16}$/));
const ranking = v.object({
	rank: title,
	nextRank: v.optional(v.object({title, wordsAway: amount})),
	towardNext: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
});

const review = v.object({
	seat,
	score: amount,
	possible: amount,
	commonFound: amount,
	commonTotal: amount,
	...ranking.entries,
	byLength: listOf(v.object({length: amount, found: amount, total: amount}), LONG_WORD),
	found: reviewedWords,
	bonuses: reviewedWords,
	bestMisses: listOf(v.object({...reviewed.entries, reason}), 100),
	all: reviewedWords,
	overtime: none,
	targets: none,
	targetCount: v.literal(0),
	targetsCaught: v.literal(0),
	seconds: count,
	times: listOf(count, MAX_WORDS),
});

const tally = v.object({
	words: listOf(v.object({word, points: amount, shared: v.boolean(), worth: amount}), MAX_WORDS),
	straight: amount,
	unique: amount,
	score: amount,
});

const wordLength = between({min: 1, max: MAX_WORD_LENGTH});
const find = v.object({word, by: seat});

const puzzle = v.object({
	slots: listOf(v.object({length: wordLength, word: v.optional(word), by: v.optional(seat)}), MAX_WORDS),
	bonuses: listOf(find, MAX_WORDS),
	latest: v.optional(find),
	starts: v.optional(listOf(between({min: 0, max: MAX_WORDS}), MAX_SIDE ** 2)),
	spent: path,
	hints: amount,
	wrong: amount,
	elapsed: v.pipe(milliseconds, v.maxValue(Number.MAX_SAFE_INTEGER)),
});

const hint = v.object({
	shown: word,
	length: wordLength,
	path,
	clue: v.nullish(v.object({partOfSpeech: text, gloss: text})),
});

const view = v.object({
	id: gameId,
	round: between({min: 1, max: MAX_ROUNDS}),
	seat,
	phase: v.picklist(['handover', 'playing', 'paused', 'done', 'watching', 'reveal', 'finished']),
	ending: v.nullable(v.picklist(ENDINGS)),
	rules: roomRules,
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
			total: amount,
			wordCount: amount,
			points: v.optional(amount),
		}),
	),
	shape: v.object({rows: side, columns: side}),
	ranking: v.optional(ranking),
	board: v.optional(board),
	words: listOf(v.object({word, at: count, points: amount}), MAX_WORDS),
	overtime: none,
	remaining: v.nullable(duration),
	running: v.boolean(),
	left: listOf(v.strictTuple([wordLength, amount]), MAX_WORD_LENGTH),
	scores: listOf(perPlayer(amount), MAX_ROUNDS),
	tallies: v.optional(perPlayer(tally)),
	winner: v.optional(seat),
});

const room = v.pipe(
	v.object({
		stage: v.picklist(STAGES),
		countdown: v.pipe(milliseconds, v.maxValue(9000)),
		// A guest may copy it into a shell.
		invite: v.pipe(v.string(), v.regex(/^[\w:/.[\]-]{1,200}$/)),
		ssh: v.optional(
			v.object({
				command: v.pipe(v.string(), v.regex(/^ssh -p \d{1,5} \w{1,12}@[\w:.%-]{1,200}$/)),
				fingerprint: v.pipe(v.string(), v.regex(/^SHA256:[\w+/]{43}$/)),
			}),
		),
		onServer: v.boolean(),
		rules: roomRules,
		boardGiven: v.boolean(),
		members: perPlayer(
			v.object({id: count, name: playerName, seat: v.nullable(seat), presence: v.picklist(PRESENCES), ...handicapped}),
		),
		bots: perPlayer(v.object({name: playerName, level, ...handicapped})),
		you: count,
		controls: v.optional(
			v.object({
				choices: ruleChoices,
				invites: none,
				unclaimed: perPlayer(v.object({name: playerName, minLength: choosableRules.minLength})),
			}),
		),
	}),
	v.check(({controls, onServer, members, you}) => !controls || (onServer && members[0]?.id === you)),
	v.check(({members, you}) => members.some(({id}) => id === you)),
);

/** Whether the parts fit together as every screen assumes. */
function isWhole({view, reviews, room}: Update): boolean {
	const {phase, players, board, tallies, scores, winner, rules, puzzle} = view;
	const finds = puzzle ? [...puzzle.slots, ...puzzle.bonuses, puzzle.latest] : [];
	const over = phase === 'reveal' || phase === 'finished';
	const perSeat = [...scores, ...(tallies ? [tallies] : [])];
	const paths = (reviews ?? [])
		.flatMap(({all, found, bestMisses}) => [...all, ...found, ...bestMisses])
		.map(({path}) => path);
	return (
		players[view.seat]?.kind === 'person' &&
		room?.stage !== 'lobby' &&
		perSeat.every(({length}) => length === players.length) &&
		(view.remaining === null) === (secondsOf(rules) === null) &&
		isPuzzle(rules) === (puzzle !== undefined) &&
		!(puzzle && phase === 'reveal') &&
		finds.every(each => (each?.by ?? 0) < players.length) &&
		(board !== undefined || !(over || phase === 'playing')) &&
		(!board || (board.rows === view.shape.rows && board.columns === view.shape.columns)) &&
		over === (tallies !== undefined) &&
		(over ? reviews?.length === 1 && reviews[0]!.seat === view.seat : reviews === undefined) &&
		(phase === 'finished' && !puzzle ? players[winner ?? -1] !== undefined : winner === undefined) &&
		paths.every(cells => new Set(cells).size === cells.length && cells.every(cell => cell < (board?.tiles.length ?? 0)))
	);
}

const words = listOf(word, MAX_WORDS);

/** A room's game has no top ten and is no daily, so a host can write to neither. Nor can it name a file. */
const result = v.object({
	record: v.object({
		...v.omit(gameRecord, ['dictionary', 'targets']).entries,
		rounds: v.optional(listOf(gameRecord.entries.rounds.wrapped.item, 1000)),
		id: gameId,
		mode: v.picklist(['match', 'puzzle']),
		score: amount,
		byLength: v.pipe(
			review.entries.byLength,
			v.check(tallies => v.is(gameRecord.entries.byLength, tallies)),
		),
		opponents: perPlayer(gameRecord.entries.opponents.item),
	}),
	language: v.optional(languageId),
	rounds: listOf(v.object({found: words, missed: words, targets: none}), 1000),
});

export const REFUSALS = [
	'other-release',
	'wrong-secret',
	'throttled',
	'full',
	'removed',
	'no-room',
	'wrong-key',
	'no-space',
	'no-language',
] as const;
export type Refused = (typeof REFUSALS)[number];

/** The answer to a hello. Every release refuses another in this form. */
export const greeting = v.variant('type', [
	v.object({type: v.literal('welcome'), received: count}),
	v.object({type: v.literal('refused'), reason: v.picklist(REFUSALS)}),
]);
export type Greeting = v.InferOutput<typeof greeting>;

export const hostMessage: v.GenericSchema<unknown, HostMessage> = v.pipe(
	v.variant('type', [
		v.object({type: v.literal('lobby'), room, reply}),
		v.object({type: v.literal('update'), view, reviews: v.optional(listOf(review, 1)), room: v.optional(room), reply}),
		v.object({type: v.literal('result'), result, earlier: v.literal('possible')}),
		v.object({type: v.literal('closed'), reason: v.picklist(['host-left', 'expired', 'removed', 'replaced'])}),
	]),
	v.check(message =>
		message.type === 'update' ? isWhole(message) : message.type !== 'lobby' || message.room.stage === 'lobby',
	),
);
