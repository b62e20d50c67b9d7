import {type ChallengeFault, decodeChallenge} from '../challenge/challenge-code.ts';
import {type Attempt, attemptOf, type Review} from '../coach/review.ts';
import {notesOf, type RoundNotes} from '../coach/round-notes.ts';
import {viewPuzzle} from '../game/puzzle-view.ts';
import {clockNameOf, clockOf, isMatch, isPuzzle, isSingleRound, type Rules} from '../game/rules.ts';
import {type GameState, peopleOf, targetsOf, turnOf} from '../game/state.ts';
import {wordsOf} from '../game/tally.ts';
import {zip} from '../lists.ts';
import {type Result, succeed} from '../result.ts';
import type {Language} from '../words/language.ts';
import {type Lexicon, OWN_LEVEL} from '../words/lexicon.ts';
import {type PlayedRound, playedRoundOf, unsignedCode} from './challenge-log.ts';
import {attemptIn, type DayResult} from './daily.ts';
import {
	figureOf,
	type GameRecord,
	isHinted,
	type PastRound,
	puzzleRecordOf,
	ratingOf,
	recordOf,
	reviewsOf,
	roundsPlayed,
} from './history.ts';
import {resultsOf} from './match-results.ts';
import {matchRecordOf} from './people.ts';
import {type TableKey, tableKeyFor} from './top-ten.ts';

/** The rules to keep a round under. A code holds only a single round's, and a review needs no more. */
const reviewRules = (rules: Rules): Rules =>
	isSingleRound(rules) ? rules : {...rules, name: 'classic', clock: clockOf(null)};

export const packAttempt = ({board, rules, found, seconds}: Attempt): PastRound => ({
	code: unsignedCode({board, rules: reviewRules(rules), guesses: found}),
	seconds,
});

export function attemptsIn(
	{rounds = [], targets = [], overtime = [], mode}: GameRecord,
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
			hasNoPar: mode === 'practice',
			found: guesses,
			overtime,
		});
	}
	return succeed(attempts);
}

/** All that a player's records keep of a decided game. It is plain JSON, so a host can send it. */
export type GameResult = {
	record: GameRecord;
	rounds: RoundNotes[];
	/** Its language's id. Each has a daily and practice words of its own. */
	language: string;
	/** For a game that has a top ten. */
	topTen?: {key: TableKey; bestWord: string};
	/** For a game that gives a challenge code. */
	played?: PlayedRound;
	/** For a date's daily or puzzle. */
	dated?: DayResult;
};

function detailsOf(state: GameState, seat: number, lexicon: Lexicon, reviews: readonly Review[]): Partial<GameRecord> {
	const {rules, kind, dictionary} = state.setup;
	const replay = kind.name === 'daily' && !kind.ranked ? 'replay' : undefined;
	const otherDay = kind.name === 'daily' && kind.date !== state.day ? kind.date : undefined;
	const variant = rules.turns === 'together' ? 'room' : (clockNameOf(rules) ?? otherDay ?? replay);
	const attempt = kind.name === 'daily' ? attemptIn(kind) : 'on-time';
	const {overtime} = turnOf(state, seat);
	const targets = targetsOf(state.setup);
	const attempts = roundsPlayed(state, seat).map(each => attemptOf(each, seat));
	const ownWords = [...new Set(reviews.flatMap(({all}) => wordsOf(all.filter(({level}) => level === OWN_LEVEL))))];
	return {
		...(variant && {variant}),
		size: rules.size,
		...(state.hints[seat] === 'used' && {hinted: true}),
		...(attempt !== 'on-time' && {attempt}),
		...(overtime.length > 0 && {overtime}),
		...(isMatch(rules) && {match: matchRecordOf(state, lexicon)}),
		...(isPuzzle(rules) && {
			puzzle: puzzleRecordOf(viewPuzzle(state, seat, 0, lexicon, false)),
			answers: state.answers,
		}),
		rounds: attempts.map(packAttempt),
		...ratingOf(zip(attempts, reviews).map(([attempt, review]) => ({...attempt, review}))),
		...(targets.length > 0 && {targets}),
		...(state.setup.list && {list: wordsOf(state.setup.list)}),
		...(ownWords.length > 0 && {ownWords}),
		// A host's paths are not for its guests.
		...(dictionary !== null && rules.turns !== 'together' && {dictionary}),
	};
}

function dayResultOf({setup: {kind}, day}: GameState, record: GameRecord): DayResult | undefined {
	if (kind.name !== 'daily') return undefined;
	const score = figureOf(record);
	// A date that has not come yet gets no score.
	if (kind.date > day && score !== null) return undefined;
	return {date: kind.date, attempt: attemptIn(kind), score, hinted: isHinted(record)};
}

/** Whoever `leads` a match keeps everyone's results. At one keyboard, and in a room of one's own, that is its first person. */
export function resultOf(
	state: GameState,
	seat: number,
	lexicon: Lexicon,
	leads = seat === peopleOf(state.setup)[0],
): GameResult {
	const {rules} = state.setup;
	const reviews = reviewsOf(state, seat, lexicon);
	const record = {
		...recordOf(state, seat, reviews),
		...detailsOf(state, seat, lexicon, reviews),
		...(leads && isMatch(rules) && {results: resultsOf(state)}),
	};
	const bestWord = record.best?.word ?? reviews[0]?.found[0]?.word ?? '';
	return {
		record,
		language: rules.language.id,
		rounds: record.presented ? [] : roundsPlayed(state, seat).map(each => notesOf(each, seat, lexicon)),
		...(isSingleRound(rules) && {topTen: {key: tableKeyFor(state), bestWord}, played: playedRoundOf(state, seat)}),
		dated: dayResultOf(state, record),
	};
}
