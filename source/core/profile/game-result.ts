import {notesOf, type RoundNotes} from '../coach/practice.ts';
import {isMatch} from '../game/rules.ts';
import type {GameState} from '../game/state.ts';
import type {Lexicon} from '../words/lexicon.ts';
import {type PlayedRound, playedRoundOf} from './challenge-log.ts';
import {type GameRecord, recordOf, reviewsOf} from './history.ts';
import {matchRecordOf} from './people.ts';
import {type TableKey, tableKeyFor} from './top-ten.ts';

/** All that a player's records keep of a decided game. It is plain JSON, so a host can send it. */
export type GameResult = {
	record: GameRecord;
	rounds: RoundNotes[];
	/** The id of a language other than English, which has a daily and practice words of its own. */
	language?: string;
	/** For a game that has a top ten. */
	topTen?: {key: TableKey; bestWord: string};
	/** For a game that gives a challenge code. */
	played?: PlayedRound;
	/** The date of a first attempt at the daily. */
	daily?: string;
};

export function resultOf(state: GameState, seat: number, lexicon: Lexicon): GameResult {
	const {rules, kind} = state.setup;
	const reviews = reviewsOf(state, seat, lexicon);
	const record = recordOf(state, seat, reviews);
	const bestWord = record.best?.word ?? reviews[0]?.found[0]?.word ?? '';
	return {
		record: isMatch(rules) ? {...record, match: matchRecordOf(state, lexicon)} : record,
		...(rules.language && {language: rules.language.id}),
		rounds: reviews.map(notesOf),
		...(!isMatch(rules) && {topTen: {key: tableKeyFor(state), bestWord}, played: playedRoundOf(state, seat)}),
		...(kind.name === 'daily' && kind.ranked && {daily: kind.date}),
	};
}
