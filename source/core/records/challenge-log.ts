// Keeps the player's own rounds, so that a friend's code for the same board can be compared without playing again.

import {type Challenge, encodeChallenge} from '../challenge/challenge-code.ts';
import {currentRound, type GameState, plantedIn, playerAt, turnOf} from '../game/state.ts';
import {tallyOf} from '../game/tally.ts';
import {isSpelling} from '../words/letters.ts';
import {type Finish, finishOf} from './history.ts';
import {DEFAULT_INITIALS} from './top-ten.ts';

const ROUNDS_KEPT = 300;

/** One of the player's rounds. `course` is its board and rules, and `met` the friends it has been counted against. */
type KeptRound = {game: string; course: string; code: string; met: string[]};

export type Rivalry = {name: string} & Record<Finish, number>;

/** The kept rounds and the running score against each friend, both oldest first. */
export type ChallengeLog = {rounds: KeptRound[]; friends: Rivalry[]};

export const EMPTY_CHALLENGE_LOG: ChallengeLog = {rounds: [], friends: []};

type Meeting = {name: string; finish: Finish};

/** A finished single round. `mayBeReplay` says that the player may have seen its answers before. */
export type PlayedRound = Omit<KeptRound, 'met'> & {mayBeReplay: boolean; meeting?: Meeting};

/** A round's code, without initials. Guesses across blanks, which a forged code can have, cannot be encoded. */
export const unsignedCode = (round: Omit<Challenge, 'initials'>) =>
	encodeChallenge({...round, initials: DEFAULT_INITIALS, guesses: round.guesses.filter(({word}) => isSpelling(word))});

export const courseOf = ({rules, board, planted}: Pick<Challenge, 'rules' | 'board' | 'planted'>) =>
	unsignedCode({rules, board, planted, guesses: []});

export function playedRoundOf(state: GameState, seat: number): PlayedRound {
	const {rules, kind, players} = state.setup;
	const round = currentRound(state);
	const course = {rules, board: round.board, planted: plantedIn(state.setup)};
	const friend = players.findIndex(player => player.kind === 'recording');
	const scoreOf = (each: number) => tallyOf(rules, round, each).straight;
	const finishAgainst = (other: number) => finishOf(scoreOf(seat), scoreOf(other));
	return {
		game: state.id,
		course: courseOf(course),
		code: unsignedCode({...course, guesses: turnOf(state, seat).found}),
		mayBeReplay: kind.name !== 'casual',
		...(friend >= 0 && {meeting: {name: playerAt(state, friend).name, finish: finishAgainst(friend)}}),
	};
}

export const roundOn = ({rounds}: ChallengeLog, course: string) => rounds.find(round => round.course === course);

export const rivalryWith = ({friends}: ChallengeLog, name: string) => friends.find(friend => friend.name === name);

/** Adds a result to the score against a friend. A round counts once for each friend, however often it is replayed. */
export function countMeeting(log: ChallengeLog, course: string, {name, finish}: Meeting): ChallengeLog {
	const own = roundOn(log, course);
	if (!own || own.met.includes(name)) return log;
	const before = rivalryWith(log, name) ?? {name, won: 0, lost: 0, drawn: 0};
	return {
		rounds: log.rounds.map(round => (round === own ? {...own, met: [...own.met, name]} : round)),
		friends: [...log.friends.filter(friend => friend !== before), {...before, [finish]: before[finish] + 1}],
	};
}

export function keepRound(log: ChallengeLog, {mayBeReplay, meeting, ...round}: PlayedRound): ChallengeLog {
	const earlier = roundOn(log, round.course);
	if (earlier && (mayBeReplay || earlier.game === round.game)) return log;
	const rounds = [...log.rounds.filter(other => other !== earlier), {...round, met: []}].slice(-ROUNDS_KEPT);
	return meeting ? countMeeting({...log, rounds}, round.course, meeting) : {...log, rounds};
}
