import * as v from 'valibot';
import {MAX_SIDE, MIN_SIDE} from '../../core/board/board.ts';
import {BOT_LEVELS} from '../../core/game/players.ts';
import {LIMITS, RULE_SET_NAMES} from '../../core/game/rules.ts';
import {ENDED_PHASES, type GameState, HINT_USES, peopleOf, TURN_PHASES, turnOf} from '../../core/game/state.ts';
import {SCORINGS} from '../../core/solver/scoring.ts';
import {between, choosableRules, count, date, text, word} from '../../host/schemas/fields.ts';
import type {Save} from '../../host/store.ts';
import {jsonBackend} from '../file-backend.ts';
import {type Format, isObject} from '../format.ts';
import {type Owner, ownerSchema} from '../owner.ts';

export type SaveFile = {savedAt: number; owner: Owner | null; save: Save};

const side = between({min: MIN_SIDE, max: MAX_SIDE});
const board = v.pipe(
	v.object({rows: side, columns: side, tiles: v.array(v.pipe(v.string(), v.regex(/^([a-z]{1,2}|#)$/)))}),
	v.check(({rows, columns, tiles}) => tiles.length === rows * columns),
);
const timedWords = v.array(v.object({word, at: count}));

const setup = v.object({
	rules: v.object({
		...choosableRules,
		name: v.picklist(RULE_SET_NAMES),
		scoring: v.picklist(SCORINGS),
		bonusSeconds: v.array(count),
		cancelShared: v.boolean(),
	}),
	occasion: v.variant('kind', [
		v.object({kind: v.literal('casual')}),
		v.object({kind: v.literal('daily'), date, counts: v.boolean()}),
		v.object({kind: v.literal('challenge')}),
		v.object({kind: v.literal('practice'), targets: v.array(word)}),
	]),
	players: v.pipe(
		v.array(
			v.variant('kind', [
				v.object({kind: v.literal('person'), name: text}),
				v.object({kind: v.literal('bot'), name: text, level: v.picklist(BOT_LEVELS)}),
				v.object({kind: v.literal('recording'), name: text, guesses: timedWords}),
			]),
		),
		v.maxLength(LIMITS.players.max),
	),
	rotate: v.boolean(),
	seed: v.string(),
	boards: v.array(board),
	chosen: v.boolean(),
	dictionary: v.nullable(v.string()),
});

// A game is saved with its clock stopped: one run's monotonic time means nothing to the next.
const turn = v.object({
	player: count,
	elapsed: v.pipe(v.number(), v.finite(), v.minValue(0)),
	since: v.null(),
	hint: v.nullable(v.object({word, step: count})),
});

function isConsistent(game: GameState): boolean {
	const people = peopleOf(game.setup);
	return (
		people.includes(turnOf(game)?.player ?? people[0] ?? -1) &&
		game.phase.name !== 'playing' &&
		game.rounds.length > 0 &&
		game.rounds.every(({found}) => found.length === game.setup.players.length)
	);
}

const game = v.pipe(
	v.object({
		id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)),
		day: date,
		setup,
		rounds: v.array(v.object({board, found: v.array(timedWords), overtime: v.array(word)})),
		phase: v.union([v.object({name: v.picklist(TURN_PHASES), turn}), v.object({name: v.picklist(ENDED_PHASES)})]),
		hints: v.picklist(HINT_USES),
	}),
	v.check(value => isConsistent(value)),
);

function fromVersion1(data: unknown): unknown {
	if (!isObject(data) || !isObject(data.game)) return data;
	const {savedAt, owner, game} = data;
	return {
		savedAt,
		owner: isObject(owner) ? {pid: owner.pid, runningAt: savedAt, mark: null} : null,
		save: {id: game.id, game, recorded: false},
	};
}

export const SAVE: Format<SaveFile | null> = {
	what: 'saved game',
	migrations: [fromVersion1],
	schema: v.object({
		// Neither is worth a game.
		savedAt: v.fallback(count, 0),
		owner: v.fallback(v.nullable(ownerSchema), null),
		save: v.object({id: v.string(), game, recorded: v.boolean()}),
	}),
	entries: {'save.game.rounds.*.found.*.*': index => `word ${Number(index) + 1} of a list`},
	empty: null,
	backend: jsonBackend,
};
