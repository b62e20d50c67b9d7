// How the calendar and the menu mark and word the standing of a day's daily and puzzle.

import type {Calendar} from '../../../client/profile.ts';
import {type DayStanding, standingOn} from '../../../core/records/daily.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {formatSeconds} from '../../text/format.ts';
import {HINT_MARK} from '../../text/records.ts';
import {Tint} from '../widgets/Tint.tsx';

export const DAY_GAMES = ['daily', 'puzzle'] as const;
export type DayGame = (typeof DAY_GAMES)[number];

export const logOf = (calendar: Calendar, game: DayGame) => calendar[game === 'daily' ? 'daily' : 'puzzles'];

export const MARKS = {
	daily: {done: '●', outsideStreak: '○', tone: 'good'},
	puzzle: {done: '◆', outsideStreak: '◇', tone: 'grand'},
	unscored: {unplayed: '·', seen: '·', begun: '…', 'given-up': '×'},
} as const;

export function DayMark({game, standing}: {game: DayGame; standing: DayStanding}) {
	if (standing.score === undefined) {
		const mark = MARKS.unscored[standing.state];
		return <Tint tone={mark === MARKS.unscored.unplayed ? 'line' : 'muted'}>{mark}</Tint>;
	}
	const {done, outsideStreak, tone} = MARKS[game];
	return <Tint tone={tone}>{standing.state !== 'done' ? outsideStreak : standing.hinted ? HINT_MARK : done}</Tint>;
}

/** Two marks: the daily's, and the puzzle's. */
export const DayMarks = ({calendar, date}: {calendar: Calendar; date: string}) =>
	DAY_GAMES.map(game => <DayMark key={game} game={game} standing={standingOn(logOf(calendar, game), date)} />);

export function standingText(
	{calendarScreen: text, count, pastGames}: Catalogue,
	game: DayGame,
	standing: DayStanding,
): string {
	if (standing.score === undefined) return text.unscored[standing.state]();
	const {state, score, hinted} = standing;
	const result = game === 'daily' ? count.points({count: score}) : pastGames.solved({time: formatSeconds(score)});
	return text.standing({standing: text.scored[state]({result}), hinted});
}
