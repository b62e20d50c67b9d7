import {type Habit, habitsOf, RECENT_GAMES, type ReviewedRound} from '../core/coach/habits.ts';
import {reviewAttempt} from '../core/coach/review.ts';
import {PlayerError} from '../core/faults.ts';
import {earlierAnswers} from '../core/game/dealing.ts';
import {withAnswers} from '../core/game/solution.ts';
import {attemptsIn} from '../core/records/game-result.ts';
import type {GameRecord} from '../core/records/history.ts';
import {solve} from '../core/solver/solve.ts';
import type {Language} from '../core/words/language.ts';
import type {Store} from '../host/store.ts';

/**
 * A past game's rounds, reviewed with today's list, the added words that applied to it, and a puzzle's own answers.
 * Throws a `PlayerError` if they cannot be had.
 */
export async function reviewPastGame(store: Store, record: GameRecord): Promise<ReviewedRound[]> {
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
	return attempts.value.map(attempt => {
		const {board, rules} = attempt;
		const answers = record.puzzle && (record.answers ?? earlierAnswers(board, rules, words));
		const solution = withAnswers(solve(board, words.lexicon, rules), answers);
		return {board, rules, review: reviewAttempt(attempt, words.lexicon, solution)};
	});
}

/** Whether a game tells of habits. A puzzle has no clock, and a list of one's own may be slow to read, or gone. */
const showsHabits = ({rounds, puzzle, dictionary}: GameRecord) => rounds && !puzzle && dictionary === undefined;

/** The habits in the latest games of one language, so that Practice can follow. */
export async function recentHabits(store: Store, history: readonly GameRecord[], {id}: Language): Promise<Habit[]> {
	const games = history.filter(showsHabits).slice(-RECENT_GAMES);
	const rounds = await Promise.all(
		games.map(record =>
			reviewPastGame(store, record).catch(error => (error instanceof PlayerError ? [] : Promise.reject(error))),
		),
	);
	return habitsOf(rounds.flat().filter(({rules}) => rules.language.id === id));
}
