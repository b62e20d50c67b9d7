import {type Rules, usesDice} from '../game/rules.ts';
import type {GameState} from '../game/state.ts';

export const TABLE_SIZE = 10;
export const MAX_INITIALS = 3;

/** Stands in until the player gives their own. */
export const DEFAULT_INITIALS = 'YOU';

export type ScoreEntry = {initials: string; score: number; date: string; bestWord: string; game: string};
export type ScoreTable = {table: string; entries: ScoreEntry[]};

export function parseInitials(text: string): string | undefined {
	const initials = text.trim().normalize('NFC').toUpperCase();
	return /^[\p{L}\p{N}]{1,3}$/u.test(initials) ? initials : undefined;
}

export const ruleSetTitle = ({name}: Rules) => name[0]!.toUpperCase() + name.slice(1);

export const formatSeconds = (seconds: number) =>
	`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

/** Only like games share a table. The name is also its key on disk, so it must never change. */
function fairTableName(rules: Rules): string {
	return [
		`${ruleSetTitle(rules)} ${rules.size}x${rules.size}`,
		rules.seconds === null ? 'no clock' : formatSeconds(rules.seconds),
		`${rules.minLength}+ letters`,
		...(usesDice(rules) && rules.tiles !== 'classic' ? [`${rules.tiles} dice`] : []),
		...(rules.density === 'any' ? [] : [`${rules.density} density`]),
	].join(', ');
}

export function tableNameFor({setup, hints}: GameState): string {
	const custom = setup.chosen || setup.dictionary !== null || hints === 'used';
	return custom ? `${ruleSetTitle(setup.rules)} custom` : fairTableName(setup.rules);
}

export const entriesOf = (tables: readonly ScoreTable[], name: string) =>
	tables.find(({table}) => table === name)?.entries ?? [];

/** Zero never gets in, the older entry stays ahead on a tie, and a game is entered once. */
export function enterScore(tables: ScoreTable[], name: string, entry: ScoreEntry): ScoreTable[] {
	const before = entriesOf(tables, name);
	const place = before.filter(({score}) => score >= entry.score).length;
	const entered = tables.some(({entries}) => entries.some(({game}) => game === entry.game));
	if (entry.score <= 0 || place >= TABLE_SIZE || entered) return tables;
	const table = {table: name, entries: before.toSpliced(place, 0, entry).slice(0, TABLE_SIZE)};
	const index = tables.findIndex(({table}) => table === name);
	return index < 0 ? [...tables, table] : tables.with(index, table);
}

export const signScore = (tables: ScoreTable[], game: string, initials: string): ScoreTable[] =>
	tables.map(({table, entries}) => ({
		table,
		entries: entries.map(entry => (entry.game === game ? {...entry, initials} : entry)),
	}));
