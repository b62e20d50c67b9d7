// Migrates a save of version 1, which held the turn of one player, in `phase`. Only what is reshaped is checked here;
// the schema does the rest.

import * as v from 'valibot';
import {isObject} from '../files/format.ts';

const list = v.array(v.unknown());

const oldGame = v.looseObject({
	setup: v.looseObject({
		rules: v.looseObject({}),
		occasion: v.looseObject({}),
		players: v.array(v.looseObject({})),
	}),
	rounds: v.array(v.looseObject({found: list})),
	phase: v.object({
		name: v.picklist(['handover', 'paused', 'reveal', 'buzzed', 'overtime', 'finished']),
		turn: v.optional(v.looseObject({player: v.number()})),
	}),
});

type OldGame = v.InferOutput<typeof oldGame>;

function setupOf({rules, occasion, rotate, chosen, ...rest}: OldGame['setup']) {
	const {seconds, bonusSeconds, cancelShared, target, ...keptRules} = rules;
	const {kind, counts, ...details} = occasion;
	return {
		...rest,
		rules: {
			...keptRules,
			clock: seconds === null ? {kind: 'none'} : {kind: 'countdown', seconds, bonusSeconds},
			goal: target === null ? {kind: 'score'} : {kind: 'target', points: target},
			shared: cancelShared ? 'cancel' : 'keep',
			turns: rotate ? 'rotating' : 'in-order',
			hints: true,
		},
		kind: {name: kind, ranked: counts, ...details},
		boardKnown: chosen,
	};
}

function gameOf({setup, rounds, phase, hints, ...rest}: OldGame) {
	const people = [...setup.players.keys()].filter(seat => setup.players[seat]!.kind === 'person');
	const first = setup.rotate ? (rounds.length - 1) % people.length : 0;
	const order = [...people.slice(first), ...people.slice(0, first)];

	function progressOf(seat: number): object {
		const {name, turn} = phase;
		if (!turn) return name === 'buzzed' || name === 'overtime' ? {status: name, ending: 'buzzer'} : {};
		if (seat === turn.player) {
			return {status: name === 'paused' ? name : 'ready', elapsed: turn.elapsed, hint: turn.hint, ending: null};
		}
		return order.indexOf(seat) > order.indexOf(turn.player) ? {status: 'ready', ending: null} : {};
	}

	return {
		...rest,
		setup: setupOf(setup),
		rounds: rounds.map(({board, found, overtime}, round) => ({
			board,
			turns: found.map((words, seat) => ({
				status: 'ended',
				found: words,
				overtime: seat === people[0] ? overtime : [],
				elapsed: 0,
				since: null,
				hint: null,
				ending: people.includes(seat) ? 'choice' : null,
				...(round === rounds.length - 1 && people.includes(seat) && progressOf(seat)),
			})),
		})),
		hints: setup.players.map((_, seat) => (people.includes(seat) ? hints : 'none')),
	};
}

export function saveFromVersion1(data: unknown): unknown {
	if (!isObject(data) || !v.is(oldGame, data.game)) return data;
	const {savedAt, owner, game} = data;
	return {
		savedAt,
		owner: isObject(owner) ? {pid: owner.pid, runningAt: savedAt, mark: null} : null,
		save: {id: game.id, game: gameOf(game), recorded: false},
	};
}
