import * as v from 'valibot';
import type {Outcome} from '../../core/game/actions.ts';
import {EARLY_ENDS, type Refusal} from '../../core/game/judge.ts';
import {printable} from '../../core/game/players.ts';
import {isPuzzle, secondsOf} from '../../core/game/rules.ts';
import {MAX_DISPUTED} from '../../core/game/rulings.ts';
import {RULINGS} from '../../core/game/state.ts';
import {ENGLISH} from '../../core/words/language.ts';
import {NON_WORDS} from '../../core/words/lexicon.ts';
import type {HostMessage, Reply, Update} from '../messages.ts';
import {PRESENCES, STAGES} from '../room.ts';
import {
	count,
	givenTexts,
	handicap,
	handicapped,
	languageId,
	level,
	listOf,
	pageUrl,
	perPlayer,
	playerName,
	ruleChoices,
	text,
	word,
} from './fields.ts';
import {gameId, gameRecord, milliseconds, runningTotals, tile} from './game.ts';
import {MAX_GUESS_LENGTH} from './guest-messages.ts';
import {amount, definition, MAX_WORDS, none, path, review, rulesOfARoom, seat, view} from './views.ts';

// What a guest accepts from a host, who may be hostile: nothing else from a socket reaches the game.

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
	v.object({code: v.literal('unknown'), why: v.optional(v.picklist(NON_WORDS)), withheld: v.optional(v.literal(true))}),
	v.object({code: v.literal('repeat'), by: v.optional(playerName)}),
	v.object({code: v.picklist(['not-letters', 'long'])}),
	v.object({code: v.literal('late'), because: v.optional(v.picklist(EARLY_ENDS))}),
]);

const anyOutcome = v.variant('kind', [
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
		onList: v.optional(v.boolean()),
	}),
	v.object({
		kind: v.literal('refused'),
		word: echoed,
		refusal: v.pipe(
			refusal,
			v.transform((heard): Refusal => ('withheld' in heard && heard.withheld ? {code: 'withheld'} : heard)),
		),
	}),
	v.object({kind: v.picklist(['hints-off', 'hint', 'no-hint'])}),
]);

/** Protocol 1 has no targets, so a word of the room's list is marked under another key. */
const outcome = v.pipe(
	anyOutcome,
	v.transform((heard): Outcome => ('onList' in heard && heard.onList ? {...heard, target: true} : heard)),
);

/** Why a room may refuse a leader's command. For any other fault, and from an earlier release, there are its words. */
const fault = v.variant('code', [
	v.object({
		code: v.picklist([
			'language-fixed',
			'rude-name',
			'name-fixed',
			'nobody-to-play',
			'no-kept-space',
			'no-family-board',
		]),
	}),
	v.object({code: v.literal('list-unfit'), word: text}),
	v.object({code: v.literal('language-missing'), language: text}),
	v.object({code: v.literal('no-puzzle'), minLength: amount}),
	v.object({code: v.literal('no-fair-board'), density: text, fewest: amount, most: amount, longWord: amount}),
]);

const meaning = v.object({word, definition: v.optional(definition)});

const reply = v.optional(
	v.pipe(
		v.object({
			number: count,
			outcome: v.optional(outcome),
			fault: v.fallback(v.optional(fault), undefined),
			problem: v.optional(text),
			meaning: v.optional(meaning),
		}),
		v.transform(
			({problem, ...reply}): Reply =>
				problem && !reply.fault ? {...reply, fault: {code: 'quoted', text: problem}} : reply,
		),
	),
);

const room = v.pipe(
	v.object({
		stage: v.picklist(STAGES),
		countdown: v.pipe(milliseconds, v.maxValue(9000)),
		// A guest may copy it into a shell.
		invite: v.pipe(v.string(), v.regex(/^[\w:/.[\]-]{1,200}$/)),
		pageUrl: v.optional(pageUrl),
		ssh: v.optional(
			v.object({
				command: v.pipe(v.string(), v.regex(/^ssh -p \d{1,5} \w{1,12}@[\w:.%-]{1,200}$/)),
				fingerprint: v.pipe(v.string(), v.regex(/^SHA256:[\w+/]{43}$/)),
			}),
		),
		onServer: v.boolean(),
		rules: rulesOfARoom,
		boardGiven: v.boolean(),
		members: perPlayer(
			v.object({id: count, name: playerName, seat: v.nullable(seat), presence: v.picklist(PRESENCES), ...handicapped}),
		),
		bots: perPlayer(v.object({name: playerName, level, ...handicapped})),
		removed: v.optional(perPlayer(count)),
		listLength: v.optional(amount),
		rulings: v.optional(v.object({allowed: listOf(word, MAX_WORDS), struck: amount})),
		added: v.optional(amount),
		presented: v.optional(v.literal(true)),
		locked: v.optional(v.literal(true)),
		runningTable: v.optional(runningTotals),
		you: count,
		controls: v.optional(
			v.object({
				choices: ruleChoices,
				list: v.optional(givenTexts),
				invites: none,
				unsaved: v.optional(v.literal(true)),
				isOpener: v.optional(v.literal(true)),
				disputed: v.optional(
					listOf(v.object({word, count: amount, ruling: v.optional(v.picklist(RULINGS))}), MAX_DISPUTED),
				),
				unclaimed: perPlayer(handicap),
			}),
		),
	}),
	v.check(({controls, onServer, members, you}) => !controls || (onServer && members[0]?.id === you)),
	v.check(({members, you}) => members.some(({id}) => id === you)),
);

/** Whether the parts fit together as every screen assumes. */
function isWhole({view, reviews, room}: Update): boolean {
	const {phase, players, board, tallies, scores, winner, rules, puzzle, highlights = [], awards = []} = view;
	const named = [...highlights.flatMap(({finders}) => finders), ...awards.flatMap(({seats}) => seats)];
	const finds = puzzle ? [...puzzle.slots, ...puzzle.bonuses, puzzle.latest] : [];
	const over = phase === 'reveal' || phase === 'finished';
	const perSeat = [...scores, ...(tallies ? [tallies] : [])];
	const paths = (reviews ?? [])
		.flatMap(({all, found, bestMisses}) => [...all, ...found, ...bestMisses])
		.map(({path}) => path);
	return (
		players[view.seat]?.kind === 'person' &&
		!players[view.seat]?.removed &&
		room?.stage !== 'lobby' &&
		named.every(seat => seat < players.length) &&
		perSeat.every(({length}) => length === players.length) &&
		(view.remaining === null) === (secondsOf(rules) === null) &&
		isPuzzle(rules) === (puzzle !== undefined) &&
		!(puzzle && phase === 'reveal') &&
		finds.every(each => (each?.by ?? 0) < players.length) &&
		(board !== undefined || !(over || phase === 'playing')) &&
		(!board || (board.rows === view.shape.rows && board.columns === view.shape.columns)) &&
		over === (tallies !== undefined) &&
		(over ? reviews?.length === 1 && reviews[0]?.seat === view.seat : reviews === undefined) &&
		(phase === 'finished' && !puzzle ? players[winner ?? -1] !== undefined : winner === undefined) &&
		paths.every(cells => new Set(cells).size === cells.length && cells.every(cell => cell < (board?.tiles.length ?? 0)))
	);
}

const words = listOf(word, MAX_WORDS);

/** A result from a host. It can write to no top ten and no daily, and can name no file. */
const result = v.object({
	record: v.object({
		...v.omit(gameRecord, ['dictionary', 'targets', 'unfinished', 'attempt', 'overtime']).entries,
		rounds: v.optional(listOf(gameRecord.entries.rounds.wrapped.item, 1000)),
		rated: v.optional(listOf(gameRecord.entries.rated.wrapped.item, 1000)),
		answers: v.optional(words),
		ownWords: v.optional(listOf(gameRecord.entries.ownWords.wrapped.item, MAX_WORDS)),
		id: gameId,
		mode: v.picklist(['match', 'puzzle']),
		variant: v.fallback(v.literal('room'), 'room'),
		score: amount,
		byLength: v.pipe(
			review.entries.byLength,
			v.check(tallies => v.is(gameRecord.entries.byLength, tallies)),
		),
		opponents: perPlayer(gameRecord.entries.opponents.item),
	}),
	language: v.optional(languageId, ENGLISH.id),
	rounds: listOf(v.object({found: words, missed: words, hinted: v.optional(words)}), 1000),
});

const REFUSALS = [
	'other-release',
	'wrong-secret',
	'throttled',
	'full',
	'removed',
	'no-room',
	'wrong-key',
	'no-space',
	'no-language',
	'locked',
	'rude-name',
	'no-kept-space',
] as const;
export type Refused = (typeof REFUSALS)[number];

/** Which of a server's limits is behind `throttled`, and how long it holds. One that is not known is passed over. */
const retry = v.object({limit: v.picklist(['rooms', 'keys']), seconds: count});
export type Retry = v.InferOutput<typeof retry>;

/** The answer to a hello. Every release refuses another in this form. */
export const greeting = v.variant('type', [
	v.object({type: v.literal('welcome'), received: count, revision: v.optional(count)}),
	v.object({type: v.literal('refused'), reason: v.picklist(REFUSALS), retry: v.fallback(v.optional(retry), undefined)}),
]);
export type Greeting = v.InferOutput<typeof greeting>;

export const hostMessage: v.GenericSchema<unknown, HostMessage> = v.pipe(
	v.variant('type', [
		v.object({type: v.literal('lobby'), room, reply}),
		v.object({
			type: v.literal('update'),
			view,
			reviews: v.optional(listOf(review, 1)),
			meanings: v.optional(listOf(meaning, 100)),
			room: v.optional(room),
			reply,
		}),
		v.object({type: v.literal('result'), result, earlier: v.literal('possible')}),
		v.object({type: v.literal('closed'), reason: v.picklist(['host-left', 'expired', 'removed', 'replaced'])}),
	]),
	v.check(message =>
		message.type === 'update' ? isWhole(message) : message.type !== 'lobby' || message.room.stage === 'lobby',
	),
);
