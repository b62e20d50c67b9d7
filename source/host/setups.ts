import type {Board} from '../core/board/board.ts';
import {type Challenge, isBoardAlone, senderOf} from '../core/challenge/challenge-code.ts';
import type {PracticeBoard} from '../core/coach/practice-board.ts';
import {type Player, type PlayerSpec, seatPlayers, YOU} from '../core/game/players.ts';
import {isMatch, isPuzzle, type Rules} from '../core/game/rules.ts';
import type {Setup} from '../core/game/state.ts';
import {givenWords, typedTexts, withMinLengthFor} from '../core/maker/given-words.ts';
import {type DayAttempt, dailySeed, puzzleSeed} from '../core/records/daily.ts';
import {isSpelling} from '../core/words/letters.ts';

/** A game as the player asks for it, from flags or from the set-up screen. */
export type GameRequest = {
	rules: Rules;
	/** For a match. */
	seats?: readonly PlayerSpec[];
	seed?: string;
	boards?: readonly Board[];
	dictionary?: string;
	/** For a match, the words to hide in its boards, as they were typed. */
	list?: readonly string[];
};

export function casualSetup(request: GameRequest, freshSeed: string): Setup {
	const {rules, seats, seed, boards = [], dictionary = null} = request;
	const list = isMatch(rules) ? givenWords(request.list ?? [], rules.language) : [];
	return {
		rules: withMinLengthFor(rules, list),
		...(list.length > 0 && {list}),
		kind: {name: 'casual'},
		players: seats ? seatPlayers(seats) : [YOU],
		seed: seed ?? freshSeed,
		boards,
		boardKnown: seed !== undefined || boards.length > 0,
		dictionary,
	};
}

export function requestLike({rules, players, dictionary, list}: Setup): GameRequest {
	const seats = players.map(
		(player): PlayerSpec => ({
			...(player.kind === 'bot' ? {level: player.level} : {name: player.name}),
			minLength: player.minLength,
		}),
	);
	return {
		rules,
		seats: isMatch(rules) ? seats : undefined,
		dictionary: dictionary ?? undefined,
		list: list && typedTexts(list),
	};
}

/** The daily round, or under a puzzle's rules the daily puzzle. */
export const dailySetup = (date: string, attempt: DayAttempt, rules: Rules): Setup => ({
	...casualSetup({rules}, (isPuzzle(rules) ? puzzleSeed : dailySeed)(date)),
	kind: {name: 'daily', date, ranked: attempt === 'on-time', ...(attempt === 'late' && {late: true})},
	boardKnown: attempt !== 'on-time',
});

/** A challenge's sender as a player. A made-up path may cross a blank, and a saved game holds only words. */
export const recordingOf = (challenge: Challenge): Player => ({
	kind: 'recording',
	name: senderOf(challenge),
	guesses: challenge.guesses.filter(({word}) => isSpelling(word)),
});

export function challengeSetup(challenge: Challenge, dictionary?: string): Setup {
	const {rules, board, planted} = challenge;
	const isAlone = isBoardAlone(challenge);
	return {
		...casualSetup({rules, boards: [board], dictionary}, ''),
		kind: {name: isAlone ? 'made' : 'challenge', planted},
		players: isAlone ? [YOU] : [YOU, recordingOf(challenge)],
	};
}

export const practiceSetup = (request: GameRequest, {board, targets}: PracticeBoard, habit?: string): Setup => ({
	...casualSetup({...request, boards: [board]}, ''),
	kind: {name: 'practice', targets, habit},
});
