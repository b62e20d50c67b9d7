import type {Attempt} from '../coach/review.ts';
import {clockOf, isSingleRound, type Rules} from '../game/rules.ts';
import {wordsOf} from '../game/tally.ts';
import {type Result, succeed} from '../result.ts';
import {type ChallengeFault, decodeChallenge} from '../rivals/challenge-code.ts';
import type {Language} from '../words/language.ts';
import {unsignedCode} from './challenge-log.ts';
import type {GameRecord, PastRound} from './history.ts';

/** A code holds only a single round's rules, and a review needs no more of any others than their words and points. */
const reviewRules = (rules: Rules): Rules =>
	isSingleRound(rules) ? rules : {...rules, name: 'classic', clock: clockOf(null)};

export function packAttempt({board, rules, found, overtime, seconds}: Attempt): PastRound {
	const late = overtime.map(word => ({word, at: found.at(-1)?.at ?? 0}));
	const code = unsignedCode({board, rules: reviewRules(rules), guesses: [...found, ...late]});
	return {code, seconds, ...(late.length > 0 && {late: late.length})};
}

export function attemptsIn(
	{rounds = [], targets = []}: GameRecord,
	languages: readonly Language[],
): Result<Attempt[], ChallengeFault> {
	const attempts: Attempt[] = [];
	for (const {code, seconds, late = 0} of rounds) {
		const decoded = decodeChallenge(code, languages);
		if (!decoded.ok) return decoded;
		const {board, rules, guesses} = decoded.value;
		const inTime = Math.max(0, guesses.length - late);
		attempts.push({
			board,
			rules,
			seconds,
			targets,
			found: guesses.slice(0, inTime),
			overtime: wordsOf(guesses.slice(inTime)),
		});
	}
	return succeed(attempts);
}
