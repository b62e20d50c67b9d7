// A game as it is saved, alone or in a room.

import * as v from 'valibot';
import {isOpen} from '../../core/game/progress.ts';
import {
	ENDINGS,
	type GameState,
	HINT_USES,
	peopleOf,
	type Round,
	RULINGS,
	TURN_STATUSES,
} from '../../core/game/state.ts';
import {count, date, givenWord, handicapped, level, text, word} from '../../protocol/schemas/fields.ts';
import {board, gameId, marks, milliseconds, rules} from '../../protocol/schemas/game.ts';

const timedWords = v.array(v.object({word, at: count}));

const setup = v.object({
	rules,
	kind: v.variant('name', [
		v.object({name: v.literal('casual')}),
		v.object({name: v.picklist(['challenge', 'made']), planted: v.optional(v.array(word))}),
		v.object({name: v.literal('daily'), date, ranked: v.boolean(), late: v.optional(v.literal(true))}),
		v.object({name: v.literal('practice'), targets: v.array(word), habit: v.optional(text)}),
	]),
	players: v.array(
		v.variant('kind', [
			v.object({
				kind: v.literal('person'),
				name: text,
				removed: v.optional(v.literal(true)),
				presents: v.optional(v.literal(true)),
				...handicapped,
			}),
			v.object({kind: v.literal('bot'), name: text, level, ...handicapped}),
			v.object({kind: v.literal('recording'), name: text, guesses: timedWords}),
		]),
	),
	seed: v.string(),
	boards: v.array(board),
	boardKnown: v.boolean(),
	list: v.optional(v.array(givenWord)),
	dictionary: v.nullable(v.string()),
});

const stoppedTurn = v.object({
	status: v.picklist(TURN_STATUSES.filter(status => status !== 'playing')),
	found: timedWords,
	overtime: v.array(word),
	elapsed: milliseconds,
	since: v.null(),
	hint: v.nullable(v.object({word, step: count})),
	ending: v.nullable(v.picklist(ENDINGS)),
	wrong: v.optional(v.array(word)),
	refused: v.optional(timedWords),
	added: v.optional(count),
	hinted: v.optional(v.array(word)),
	hintsTaken: v.optional(count),
	list: v.optional(v.array(word)),
});

function isConsistent({setup, rounds, hints}: GameState): boolean {
	const people = peopleOf(setup);
	const fits = ({turns}: Round) =>
		turns.length === setup.players.length && turns.every((turn, seat) => !isOpen(turn) || people.includes(seat));
	return people.length > 0 && hints.length === setup.players.length && rounds.length > 0 && rounds.every(fits);
}

/** A game with its clocks stopped. */
export const savedGame = v.pipe(
	v.object({
		id: gameId,
		day: date,
		setup,
		rounds: v.array(
			v.object({
				board,
				turns: v.array(stoppedTurn),
				rulings: v.optional(v.array(v.object({word, ruling: v.picklist(RULINGS)}))),
				marks: v.optional(v.record(v.string(), marks)),
			}),
		),
		hints: v.array(v.picklist(HINT_USES)),
		answers: v.optional(v.array(word)),
		ownWordScored: v.optional(v.literal(true)),
	}),
	v.check(value => isConsistent(value)),
);
