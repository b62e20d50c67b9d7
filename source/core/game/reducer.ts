import type {Board} from '../board/board.ts';
import {nextHint, unfoundCommon} from '../coach/hints.ts';
import {fold} from '../words/letters.ts';
import type {Lexicon} from '../words/lexicon.ts';
import type {Action, Outcome} from './actions.ts';
import {deadlineFor, elapsedAt} from './clock.ts';
import {judge, refuse} from './judge.ts';
import {solutionOf} from './solution.ts';
import {
	currentRound,
	type GameState,
	isMatch,
	type Phase,
	type Round,
	type Setup,
	type Turn,
	turnOrder,
} from './state.ts';
import {roundScores, totalsOf, winnerOf, wordsOf} from './tally.ts';

export type Step = {state: GameState; outcome?: Outcome};

const emptyRound = (setup: Setup, board: Board): Round => ({board, found: setup.players.map(() => []), overtime: []});

const handOver = (player: number): Phase => ({name: 'handover', turn: {player, elapsed: 0, since: null, hint: null}});

const enter = (state: GameState, phase: Phase): Step => ({state: {...state, phase}});

const withRound = (state: GameState, change: Partial<Round>): GameState => ({
	...state,
	rounds: state.rounds.with(-1, {...currentRound(state), ...change}),
});

/** A game waiting for its first player to start the clock. */
export function newGame(id: string, day: string, setup: Setup, board: Board): GameState {
	return {id, day, setup, rounds: [emptyRound(setup, board)], phase: handOver(turnOrder(setup, 0)[0]!), hints: 'none'};
}

function endTurn(state: GameState, turn: Turn, cause: 'buzzer' | 'choice'): Step {
	const {rules, players} = state.setup;
	const order = turnOrder(state.setup, state.rounds.length - 1);
	const next = order[order.indexOf(turn.player) + 1];
	if (next !== undefined) return enter(state, handOver(next));
	if (!isMatch(rules)) return enter(state, {name: cause === 'buzzer' ? 'buzzed' : 'finished'});
	const winner = winnerOf(rules, totalsOf(roundScores(rules, state.rounds), players.length));
	return enter(state, {name: winner === undefined ? 'reveal' : 'finished'});
}

/** The one way that a word is scored, for people and opponents alike. */
function guess(state: GameState, player: number, word: string, at: number, lexicon: Lexicon): Step {
	const {board, found} = currentRound(state);
	const own = found[player]!;
	if (at >= deadlineFor(state.setup.rules, own)) return {state, outcome: refuse(word, {code: 'late'})};
	const outcome = judge(word, board, state.setup.rules, wordsOf(own), lexicon);
	if (outcome.kind === 'refused') return {state, outcome};
	const entry = {word: outcome.word, at: Math.floor(at)};
	return {state: withRound(state, {found: found.with(player, [...own, entry])}), outcome};
}

function giveHint(state: GameState, turn: Turn, lexicon: Lexicon): Step {
	const {board, found} = currentRound(state);
	const unfound = unfoundCommon(solutionOf(board, lexicon, state.setup.rules), wordsOf(found[turn.player]!));
	if (state.hints === 'none') return {state: {...state, hints: 'warned'}, outcome: {kind: 'hint-warning'}};
	const hint = nextHint(turn.hint, unfound);
	if (!hint) return {state, outcome: {kind: 'no-hint'}};
	return {state: {...state, hints: 'used', phase: {name: 'playing', turn: {...turn, hint}}}, outcome: {kind: 'hint'}};
}

type TimedAction = Extract<Action, {now: number}>;

function whilePlaying(state: GameState, turn: Turn, action: TimedAction, lexicon: Lexicon): Step {
	const elapsed = elapsedAt(turn, action.now);
	// Every action checks the deadline, so nothing depends on when a timer fires.
	if (elapsed >= deadlineFor(state.setup.rules, currentRound(state).found[turn.player]!)) {
		const outcome = action.type === 'guess' ? refuse(fold(action.word).trim(), {code: 'late'}) : undefined;
		return {...endTurn(state, turn, 'buzzer'), outcome};
	}
	switch (action.type) {
		case 'guess':
			return guess(state, turn.player, action.word, elapsed, lexicon);
		case 'hint':
			return giveHint(state, turn, lexicon);
		case 'pause':
			return enter(state, {name: 'paused', turn: {...turn, elapsed, since: null}});
		case 'end':
			return endTurn(state, turn, 'choice');
		default:
			return {state};
	}
}

function whileWaiting(state: GameState, turn: Turn, action: TimedAction): Step {
	if (action.type === 'resume') return enter(state, {name: 'playing', turn: {...turn, since: action.now}});
	return action.type === 'end' ? endTurn(state, turn, 'choice') : {state};
}

function afterBuzzer(state: GameState, action: TimedAction, lexicon: Lexicon): Step {
	if (action.type === 'finish') return enter(state, {name: 'finished'});
	if (action.type === 'overtime') return enter(state, {name: 'overtime'});
	if (action.type === 'end') return enter(state, {name: 'buzzed'});
	if (action.type !== 'guess') return {state};
	if (state.phase.name === 'buzzed') return {state, outcome: refuse(fold(action.word).trim(), {code: 'late'})};
	const {board, found, overtime} = currentRound(state);
	const had = [...wordsOf(found[turnOrder(state.setup, 0)[0]!]!), ...overtime];
	const outcome = judge(action.word, board, state.setup.rules, had, lexicon);
	return {
		state: outcome.kind === 'accepted' ? withRound(state, {overtime: [...overtime, outcome.word]}) : state,
		outcome,
	};
}

/** Runs every game. An action that does not fit the phase gives the same state back. */
export function reduce(state: GameState, action: Action, lexicon: Lexicon): Step {
	const {phase, setup, rounds} = state;
	if (action.type === 'rival-guess') {
		const allowed = 'turn' in phase && (setup.players[action.player]?.kind ?? 'person') !== 'person';
		return allowed ? guess(state, action.player, action.word, action.at, lexicon) : {state};
	}
	if (action.type === 'next-round') {
		if (phase.name !== 'reveal') return {state};
		const next = {...state, rounds: [...rounds, emptyRound(setup, action.board)]};
		return enter(next, handOver(turnOrder(setup, rounds.length)[0]!));
	}
	switch (phase.name) {
		case 'playing':
			return whilePlaying(state, phase.turn, action, lexicon);
		case 'handover':
		case 'paused':
			return whileWaiting(state, phase.turn, action);
		case 'buzzed':
		case 'overtime':
			return afterBuzzer(state, action, lexicon);
		default:
			return {state};
	}
}
