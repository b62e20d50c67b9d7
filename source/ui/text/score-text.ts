import type {ScoreEntry} from '../../core/profile/top-ten.ts';
import {upper} from './phrases.ts';

export const NO_SCORES = 'No high scores yet. Play a game!';

type Table = {table: string; entries: Omit<ScoreEntry, 'game'>[]};

export function scoreTablesLines(tables: Table[]): string[] {
	if (tables.length === 0) return [NO_SCORES];
	return tables.flatMap(({table, entries}, index) => [
		...(index > 0 ? [''] : []),
		table,
		...entries.map(
			({initials, score, date, bestWord}, place) =>
				`${String(place + 1).padStart(3)}. ${initials.padEnd(3)} ${String(score).padStart(5)}  ${date}  ${upper(bestWord)}`,
		),
	]);
}
