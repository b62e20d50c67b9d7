import type {ScoreEntry, TableKey} from '../../core/profile/top-ten.ts';
import {ruleSetTitle} from './game-text.ts';
import {formatSeconds, upper} from './phrases.ts';

export const NO_SCORES = 'No high scores yet. Play a game!';

/** Scripts read these titles from `scores --json`, so they may never change. */
export function tableTitle(key: TableKey): string {
	if (key.kind === 'titled') return key.title;
	if (key.kind === 'custom') return `${ruleSetTitle(key)} custom`;
	return [
		`${ruleSetTitle(key)} ${key.size}x${key.size}`,
		key.seconds === null ? 'no clock' : formatSeconds(key.seconds),
		`${key.minLength}+ letters`,
		...(key.tiles === 'modern' ? ['modern dice'] : []),
		...(key.density === 'any' ? [] : [`${key.density} density`]),
	].join(', ');
}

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
