// The player's own rounds are kept, so that a friend's answer to one can be compared with it, and needs no replay.

import {type Challenge, encodeChallenge} from '../challenge/challenge-code.ts';
import type {GameState} from '../game/state.ts';
import {currentRound, plantedIn} from '../game/state.ts';
import {tallyRound} from '../game/tally.ts';
import {isSpelling} from '../words/letters.ts';
import {type Finish, finishOf} from './history.ts';
import {DEFAULT_INITIALS} from './top-ten.ts';

const ROUNDS_KEPT = 300;

/** `course` is the board with its rules, and `met` has the friends against whom the round has been counted. */
type KeptRound = {game: string; course: string; code: string; met: string[]};

export type Rivalry = {name: string} & Record<Finish, number>;

/** The latest last. */
export type ChallengeLog = {rounds: KeptRound[]; friends: Rivalry[]};

export const EMPTY_CHALLENGE_LOG: ChallengeLog = {rounds: [], friends: []};

type Meeting = {name: string; finish: Finish};

/** A finished single round. A replay is one whose answers the player may have seen. */
export type PlayedRound = Omit<KeptRound, 'met'> & {mayBeReplay: boolean; meeting?: Meeting};

/** A made-up code may have paths across blanks, which cannot be written again. */
export const unsignedCode = (round: Omit<Challenge, 'initials'>) =>
	encodeChallenge({...round, initials: DEFAULT_INITIALS, guesses: round.guesses.filter(({word}) => isSpelling(word))});

export const courseOf = ({rules, board, planted}: Pick<Challenge, 'rules' | 'board' | 'planted'>) =>
	unsignedCode({rules, board, planted, guesses: []});

export function playedRoundOf(state: GameState, seat: number): PlayedRound {
	const {rules, kind, players} = state.setup;
	const round = currentRound(state);
	const course = {rules, board: round.board, planted: plantedIn(state.setup)};
	const friend = players.findIndex(player => player.kind === 'recording');
	const scoreOf = (each: number) => tallyRound(rules, round)[each]!.straight;
	return {
		game: state.id,
		course: courseOf(course),
		code: unsignedCode({...course, guesses: round.turns[seat]!.found}),
		mayBeReplay: kind.name !== 'casual',
		...(friend >= 0 && {meeting: {name: players[friend]!.name, finish: finishOf(scoreOf(seat), scoreOf(friend))}}),
	};
}

export const roundOn = ({rounds}: ChallengeLog, course: string) => rounds.find(round => round.course === course);

export const rivalryWith = ({friends}: ChallengeLog, name: string) => friends.find(friend => friend.name === name);

/** Each of the player's rounds counts once against each friend, however often either plays the board again. */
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
