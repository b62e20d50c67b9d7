import {type Challenge, decodeChallenge, isBoardAlone, senderOf} from '../core/challenge/challenge-code.ts';
import type {WordData} from '../core/game/dealing.ts';
import {YOU} from '../core/game/players.ts';
import {currentRound} from '../core/game/state.ts';
import {type Tally, tallyRound} from '../core/game/tally.ts';
import {
	countMeeting,
	courseOf,
	type Rivalry,
	rivalryWith,
	roundOn,
	unsignedCode,
} from '../core/records/challenge-log.ts';
import {finishOf} from '../core/records/history.ts';
import {DEFAULT_INITIALS} from '../core/records/top-ten.ts';
import {dealGame} from '../host/dealing.ts';
import {challengeSetup, recordingOf} from '../host/setups.ts';
import type {Client} from './launcher.ts';
import {wordsFor} from './words.ts';

export type ChallengeRequest = {challenge: Challenge; dictionary?: string};

/** What can be told of a challenge before it is played. */
export type Invitation = ChallengeRequest & {
	/** Whether it is the player's own code. */
	isOwn: boolean;
	/** If the player has had this board: their round, and then the sender's. */
	tallies?: Tally[];
	rivalry?: Rivalry;
};

/** Scores two rounds on one board. Both go through the reducer as recordings, and so are judged as a race is. */
function compare(own: Challenge, friend: Challenge, words: WordData): Tally[] {
	const setup = {...challengeSetup(friend), players: [YOU, recordingOf(own), recordingOf(friend)]};
	const game = dealGame('', '', setup, words);
	return tallyRound(setup.rules, currentRound(game)).slice(1);
}

/** Opens a challenge. One that answers a round of the player's goes into their running score. */
export async function openChallenge(
	{store, profile, launcher}: Client,
	request: ChallengeRequest,
): Promise<Invitation> {
	const {challenge, dictionary = null} = request;
	const words = await wordsFor(store, 'challenge', dictionary, challenge.rules);
	if (isBoardAlone(challenge)) return {...request, isOwn: false};
	await launcher.catchUp();
	const [name, course] = [senderOf(challenge), courseOf(challenge)];
	const log = await store.challenges.read();
	const kept = roundOn(log, course);
	const own = kept && decodeChallenge(kept.code, profile.languages);
	const isOwn =
		kept?.code === unsignedCode(challenge) && [profile.initials, DEFAULT_INITIALS].includes(challenge.initials);
	if (isOwn) return {...request, isOwn};
	if (!own?.ok) return {...request, isOwn, rivalry: rivalryWith(log, name)};
	const tallies = compare(own.value, challenge, words);
	const finish = finishOf(tallies[0]!.straight, tallies[1]!.straight);
	const {value} = await store.challenges.update(log => countMeeting(log, course, {name, finish}));
	return {...request, isOwn, tallies, rivalry: rivalryWith(value, name)};
}
