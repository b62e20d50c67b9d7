// Works out how far a game has come. None of this is stored: it all follows from the turns.

import type {Lexicon} from '../words/lexicon.ts';
import {isContestant, isPresenter, type TimedWord} from './players.ts';
import {isMatch, isPuzzle, sharesOneClock} from './rules.ts';
import {solutionFor} from './solution.ts';
import {
	currentRound,
	type GameState,
	isDrill,
	peopleOf,
	playerAt,
	type Round,
	type Turn,
	targetsOf,
	turnOf,
	UNDER_WAY,
} from './state.ts';
import {roundScores, totalsOf, wordsOf} from './tally.ts';

/**
 * Where a game stands for one seat. It is `waiting` for an earlier turn, at the `handover` until its clock starts,
 * `done` while others play on, and `watching` a round that it has no turn in. `reveal` comes between rounds.
 */
export const PHASES = ['waiting', 'handover', ...UNDER_WAY, 'done', 'watching', 'reveal', 'finished'] as const;
export type Phase = (typeof PHASES)[number];

/** Whether a turn can still score. */
export const isOpen = ({status}: Turn) =>
	status === 'ready' || status === 'playing' || status === 'paused' || status === 'listing';

export const isRoundOver = ({turns}: Round) => !turns.some(isOpen);

export const finishedRounds = ({rounds}: GameState) => rounds.filter(isRoundOver);

export const totalsIn = (state: GameState) =>
	totalsOf(roundScores(state.setup.rules, finishedRounds(state)), state.setup.players.length);

/** The seats that have won a match. Leaders who are level share it after the last round, and short of that play on. */
export function winnersOf(state: GameState): number[] {
	const {
		rules: {goal},
		players,
	} = state.setup;
	const totals = totalsIn(state);
	const top = Math.max(...totals);
	const leaders = players.flatMap((player, seat) => (isContestant(player) && totals[seat] === top ? [seat] : []));
	if (goal.kind === 'rounds') return finishedRounds(state).length >= goal.count ? leaders : [];
	return goal.kind === 'target' && top >= goal.points && leaders.length === 1 ? leaders : [];
}

/** Whether no more is to be played. */
export const isDecided = (state: GameState) =>
	isRoundOver(currentRound(state)) && (!isMatch(state.setup.rules) || winnersOf(state).length > 0);

/** Whether a decided game can still go into overtime. */
export const mayPlayOn = (state: GameState) =>
	currentRound(state).turns.some(({status}) => status === 'buzzed' || status === 'overtime');

/** The people who may play now: all with an open turn if they share a clock, or else the next of them. */
export function seatsToPlay(state: GameState): number[] {
	const people = peopleOf(state.setup);
	const {turns} = state.setup.rules;
	const first = turns === 'rotating' ? (state.rounds.length - 1) % people.length : 0;
	const open = [...people.slice(first), ...people.slice(0, first)].filter(seat => isOpen(turnOf(state, seat)));
	return sharesOneClock(state.setup.rules) ? open : open.slice(0, 1);
}

/** The seat whose view is shown when all the people share one keyboard. */
export const seatAtKeyboard = (state: GameState) => seatsToPlay(state)[0] ?? peopleOf(state.setup)[0]!;

export function phaseOf(state: GameState, seat: number): Phase {
	const {status} = turnOf(state, seat);
	if (status === 'ready') return seatsToPlay(state).includes(seat) ? 'handover' : 'waiting';
	if (status !== 'absent' && status !== 'ended') return status;
	if (isRoundOver(currentRound(state))) return isDecided(state) ? 'finished' : 'reveal';
	return status === 'absent' ? 'watching' : 'done';
}

/** A word, and the seat that found it. */
type Find = TimedWord & {readonly by: number};

/** Everyone's words on the latest board, oldest first. */
export const findsIn = (state: GameState): Find[] =>
	currentRound(state)
		.turns.flatMap(({found}, by) => found.map(timed => ({...timed, by})))
		.sort((a, b) => a.at - b.at);

/** The words that count as a seat's. A puzzle is solved by all its players together, and a presenter has the room's. */
export function foundFor(state: GameState, seat: number): readonly TimedWord[] {
	if (isPuzzle(state.setup.rules)) return findsIn(state);
	if (isPresenter(playerAt(state, seat))) {
		const firsts = new Map(
			findsIn(state)
				.toReversed()
				.map(find => [find.word, find]),
		);
		return [...firsts.values()].sort((a, b) => a.at - b.at);
	}
	const {status, found} = turnOf(state, seat);
	return status === 'absent' ? [] : found;
}

/** Whether nothing is left to find: in a drill no target, in a puzzle no common word, and in a single round no word at all. */
export function isSolved(state: GameState, seat: number, lexicon: Lexicon): boolean {
	const {rules} = state.setup;
	if (isMatch(rules)) return false;
	const [solution, found] = [solutionFor(state, seat, lexicon), foundFor(state, seat)];
	if (isDrill(state.setup)) return targetsOf(state.setup).every(target => found.some(({word}) => word === target));
	const wanted = isPuzzle(rules) ? solution.filter(({common}) => common) : solution;
	if (wanted.length === 0 || found.length < wanted.length) return false;
	const had = new Set(wordsOf(found));
	return [...wordsOf(wanted), ...targetsOf(state.setup)].every(word => had.has(word));
}
