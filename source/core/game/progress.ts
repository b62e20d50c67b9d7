// How far a game has come is never stored: it follows from the turns.

import {isMatch, sharesOneClock} from './rules.ts';
import {currentRound, type GameState, peopleOf, type Round, type Turn, turnOf} from './state.ts';
import {roundScores, totalsOf, winnerOf} from './tally.ts';

/**
 * Where a game stands for one seat. It is `waiting` for an earlier turn, at the `handover` until its clock starts,
 * `done` while others play on, and `watching` a round that it has no turn in. On paper it is `listing`
 * after the bell. `reveal` stands between rounds.
 */
export const PHASES = [
	'waiting',
	'handover',
	'playing',
	'paused',
	'listing',
	'done',
	'watching',
	'buzzed',
	'overtime',
	'reveal',
	'finished',
] as const;
export type Phase = (typeof PHASES)[number];

/** Whether it can still score. */
export const isOpen = ({status}: Turn) =>
	status === 'ready' || status === 'playing' || status === 'paused' || status === 'listing';

export const isRoundOver = ({turns}: Round) => !turns.some(isOpen);

export const finishedRounds = ({rounds}: GameState) => rounds.filter(isRoundOver);

export const totalsIn = (state: GameState) =>
	totalsOf(roundScores(state.setup.rules, finishedRounds(state)), state.setup.players.length);

/** Whether the score can no longer change. */
export const isDecided = (state: GameState) =>
	isRoundOver(currentRound(state)) &&
	(!isMatch(state.setup.rules) || winnerOf(state.setup.rules, totalsIn(state)) !== undefined);

/** Whether a decided game can still go into overtime. */
export const mayPlayOn = (state: GameState) =>
	currentRound(state).turns.some(({status}) => status === 'buzzed' || status === 'overtime');

/** The seats that may play now: all that are not done, or the next of them. */
export function seatsToPlay(state: GameState): number[] {
	const people = peopleOf(state.setup);
	const {turns} = state.setup.rules;
	const first = turns === 'rotating' ? (state.rounds.length - 1) % people.length : 0;
	const open = [...people.slice(first), ...people.slice(0, first)].filter(seat => isOpen(turnOf(state, seat)));
	return sharesOneClock(state.setup.rules) ? open : open.slice(0, 1);
}

/** Whose view a keyboard that all the people share must show. */
export const seatAtKeyboard = (state: GameState) => seatsToPlay(state)[0] ?? peopleOf(state.setup)[0]!;

export function phaseOf(state: GameState, seat: number): Phase {
	const {status} = turnOf(state, seat);
	if (status === 'ready') return seatsToPlay(state).includes(seat) ? 'handover' : 'waiting';
	if (status !== 'absent' && status !== 'ended') return status;
	if (isRoundOver(currentRound(state))) return isDecided(state) ? 'finished' : 'reveal';
	return status === 'absent' ? 'watching' : 'done';
}
