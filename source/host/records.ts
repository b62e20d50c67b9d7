import {noteRound} from '../core/coach/practice.ts';
import {type GameState, isMatch} from '../core/game/state.ts';
import {finishDaily, type Streak, streakOf} from '../core/profile/daily.ts';
import {addRecord, recordOf, reviewsOf} from '../core/profile/history.ts';
import {enterScore, entriesOf, type ScoreEntry, tableNameFor} from '../core/profile/top-ten.ts';
import type {Lexicon} from '../core/words/lexicon.ts';
import type {Store} from './store.ts';

export type TopTen = {
	table: string;
	entries: ScoreEntry[];
	/** This game's, if it got in. */
	place?: number;
	saved: boolean;
};

export type Recorded = {topTen?: TopTen; streak?: Streak};

/** The score goes in at once under the last initials, so it is safe whatever happens at the prompt. */
async function enterTopTen(store: Store, game: GameState, entry: ScoreEntry): Promise<TopTen> {
	const table = tableNameFor(game);
	const {value, saved} = await store.scores.update(tables => enterScore(tables, table, entry));
	const entries = entriesOf(value, table);
	const place = entries.findIndex(({game}) => game === entry.game);
	return {table, entries, place: place < 0 ? undefined : place, saved};
}

async function extendStreak(store: Store, {id, setup: {occasion}}: GameState, score: number) {
	if (occasion.kind !== 'daily' || !occasion.counts) return undefined;
	const {value} = await store.daily.update(log => finishDaily(log, occasion.date, id, score));
	return streakOf(value, occasion.date);
}

/**
 * Writes a decided game to every file that keeps it. Each knows a game by its id, so doing this twice changes
 * nothing. `shown` has what the result needs, and `done` waits for the slower files too.
 */
export function recordGame(store: Store, game: GameState, lexicon: Lexicon, initials: string) {
	const reviews = reviewsOf(game, lexicon);
	const record = recordOf(game, reviews);
	const bestWord = record.best?.word ?? reviews[0]!.found[0]?.word ?? '';
	const entry = {initials, score: record.score, date: game.day, bestWord, game: game.id};

	const shown = Promise.all([
		isMatch(game.setup.rules) ? undefined : enterTopTen(store, game, entry),
		extendStreak(store, game, record.score),
	]).then(([topTen, streak]): Recorded => ({topTen, streak}));

	const done = shown.then(() =>
		Promise.all([
			store.history.update(history => addRecord(history, record)),
			store.practice.update(log =>
				reviews.reduce((noted, review, round) => noteRound(noted, `${game.id} ${round}`, review), log),
			),
		]),
	);
	return {shown, done};
}
