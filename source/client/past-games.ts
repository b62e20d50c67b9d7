// Reviews the games in the history again, and works out from them what their records do not hold.

import {findPath} from '../core/board/trace.ts';
import {cached} from '../core/cache.ts';
import {type Habit, habitsOf, RECENT_GAMES, type ReviewedRound} from '../core/coach/habits.ts';
import {reviewAttempt} from '../core/coach/review.ts';
import {PlayerError} from '../core/faults.ts';
import {earlierAnswers} from '../core/game/dealing.ts';
import {withAnswers, withListed} from '../core/game/solution.ts';
import {languageOfGame} from '../core/records/game-groups.ts';
import {attemptsIn} from '../core/records/game-result.ts';
import {type GameRecord, ratingOf} from '../core/records/history.ts';
import {roundResultsOn} from '../core/records/match-results.ts';
import {notationOf} from '../core/solver/scoring.ts';
import {solve} from '../core/solver/solve.ts';
import type {Language} from '../core/words/language.ts';
import type {Store} from '../host/store.ts';

/**
 * A past game's rounds, reviewed with today's list, the added words that applied to it, and a puzzle's own answers.
 * Throws a `PlayerError` if they cannot be had.
 */
export async function reviewPastGame(store: Store, record: GameRecord, needsPar = true): Promise<ReviewedRound[]> {
	if (!record.rounds?.length) throw new PlayerError({code: 'no-boards-kept'});
	// Reading the other languages takes time, and most players have no game in one.
	const english = attemptsIn(record, []);
	const attempts = english.ok
		? english
		: attemptsIn(
				record,
				store.languages().map(({language}) => language),
			);
	if (!attempts.ok) {
		const {fault} = attempts;
		throw new PlayerError(
			typeof fault === 'string' ? {code: 'damaged-record'} : {code: 'language-gone', language: fault.missing},
		);
	}
	const {dictionary, ownWords} = record;
	const {rules} = attempts.value[0]!;
	const words = dictionary === undefined ? store.words(rules, ownWords) : await store.listedWords(dictionary, rules);
	return attempts.value.map((attempt, round) => {
		const {board, rules} = attempt;
		const answers = record.puzzle && (record.answers ?? earlierAnswers(board, rules, words));
		const targets = record.list?.filter(word => findPath(board, word));
		const solution = withListed(
			withAnswers(solve(board, words.lexicon, rules), answers),
			targets?.map(word => ({word})) ?? [],
			board,
			rules,
		);
		// What a leader struck out is no lesson.
		const struck = roundResultsOn(record.results ?? [], notationOf(board, rules), round)?.struck;
		const standing = solution.filter(({word}) => !struck?.includes(word));
		// A par stays what it was on the day.
		const par = needsPar ? {marks: record.rated?.[round]?.marks} : {hasNoPar: true};
		return {
			board,
			rules,
			review: reviewAttempt({...attempt, ...(targets && {targets}), ...par}, words.lexicon, standing),
		};
	});
}

const roundsOrNone = (store: Store, record: GameRecord, needsPar: boolean) =>
	reviewPastGame(store, record, needsPar).catch(error => (error instanceof PlayerError ? [] : Promise.reject(error)));

/** Whether a game counts towards habits and pars. Puzzles have no clock, and a player's list may be slow to read, or gone. */
const showsHabits = ({rounds, puzzle, dictionary}: GameRecord) => rounds && !puzzle && dictionary === undefined;

/** The habits in the latest games of one language, so that Practice can follow. */
export async function recentHabits(store: Store, history: readonly GameRecord[], {id}: Language): Promise<Habit[]> {
	const games = history.filter(game => showsHabits(game) && languageOfGame(game) === id).slice(-RECENT_GAMES);
	const rounds = await Promise.all(games.map(record => roundsOrNone(store, record, false)));
	return habitsOf(rounds.flat());
}

/** The modes whose stored rounds have their clocks, so that a par can be worked out afterwards. */
const SINGLE_ROUNDS = ['classic', 'daily', 'challenge'];

// By game, so that each is worked out once in a run.
const ratings = new WeakMap<Store, Map<string, Promise<ReturnType<typeof ratingOf>>>>();

/** The history, with pars for the latest rounds of an earlier release, so that an upgrade brings a level at once. */
export async function ratedHistory(store: Store): Promise<GameRecord[]> {
	const history = await store.history.read();
	const isUnrated = (game: GameRecord) => !game.rated && showsHabits(game) && SINGLE_ROUNDS.includes(game.mode);
	const known = cached(ratings, store, () => new Map());
	const rating = (game: GameRecord) => cached(known, game.id, () => roundsOrNone(store, game, true).then(ratingOf));
	const rate = async (game: GameRecord) => (isUnrated(game) ? {...game, ...(await rating(game))} : game);
	return [...history.slice(0, -RECENT_GAMES), ...(await Promise.all(history.slice(-RECENT_GAMES).map(rate)))];
}
