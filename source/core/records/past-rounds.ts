import {type ChallengeFault, decodeChallenge} from '../challenge/challenge-code.ts';
import type {Attempt} from '../coach/review.ts';
import {clockOf, isSingleRound, type Rules} from '../game/rules.ts';
import {type Result, succeed} from '../result.ts';
import type {Language} from '../words/language.ts';
import {unsignedCode} from './challenge-log.ts';
import type {GameRecord, PastRound} from './history.ts';

/** A code holds only a single round's rules, and a review needs no more of any others than their words and points. */
const reviewRules = (rules: Rules): Rules =>
	isSingleRound(rules) ? rules : {...rules, name: 'classic', clock: clockOf(null)};

export const packAttempt = ({board, rules, found, seconds}: Attempt): PastRound => ({
	code: unsignedCode({board, rules: reviewRules(rules), guesses: found}),
	seconds,
});

export function attemptsIn(
	{rounds = [], targets = []}: GameRecord,
	languages: readonly Language[],
): Result<Attempt[], ChallengeFault> {
	const attempts: Attempt[] = [];
	for (const {code, seconds} of rounds) {
		const decoded = decodeChallenge(code, languages);
		if (!decoded.ok) return decoded;
		const {board, rules, guesses} = decoded.value;
		attempts.push({
			board,
			rules,
			seconds,
			targets,
			found: guesses,
			overtime: [],
		});
	}
	return succeed(attempts);
}
