// A match's results as a spreadsheet. Its headings are for programs, and so are the same in every language.

import {stringify} from 'csv-stringify/sync';
import {PlayerError} from '../core/faults.ts';
import type {GameRecord} from '../core/records/history.ts';

/** A row for each player and round. Throws a `PlayerError` for a game that keeps no results. */
export function resultsCsv({day, results}: GameRecord): string {
	if (!results) throw new PlayerError({code: 'no-results'});
	const rows = results.flatMap(({board, players}, index) =>
		players.map(({name, points, total, words, refused}) => ({
			// The date comes first, so that a reader which keeps the byte order mark finds the other headings as they are.
			date: day,
			name,
			round: index + 1,
			points,
			total,
			word_count: words.length,
			words: words.join(' '),
			refused: refused.join(' '),
			board,
		})),
	);
	// Excel needs the mark to read accents.
	return stringify(rows, {header: true, bom: true, record_delimiter: 'windows', escape_formulas: true});
}
