import {type ClockName, clockNameOf, type RuleSetName, type Rules, secondsOf} from '../game/rules.ts';
import type {GameState} from '../game/state.ts';
import {isEnglish, type Language} from '../words/language.ts';

export const TABLE_SIZE = 10;
export const MAX_INITIALS = 3;

/** The initials that stand in until the player gives their own. */
export const DEFAULT_INITIALS = 'YOU';

export type ScoreEntry = {initials: string; score: number; date: string; bestWord: string; game: string};

/** A table's language is known by its id. The name is kept for its title, since the language may be removed. Absent for English. */
type TableLanguage = Pick<Language, 'id' | 'name'>;

/** Which top ten a game goes to. Only like games share a table. A title that an old file had, and that names no rules, keeps a table of its own. */
export type TableKey =
	| ({kind: 'standard'; seconds: number | null; clock?: ClockName; language?: TableLanguage} & Pick<
			Rules,
			'name' | 'size' | 'minLength' | 'tiles' | 'density'
	  >)
	| {kind: 'custom'; name: RuleSetName; language?: TableLanguage}
	| {kind: 'titled'; title: string};

export type ScoreTable = {key: TableKey; entries: ScoreEntry[]};

export function parseInitials(text: string): string | undefined {
	const initials = text.trim().normalize('NFC').toUpperCase();
	return /^[\p{L}\p{N}]{1,3}$/u.test(initials) ? initials : undefined;
}

const languageIn = ({language: {id, name}}: Rules) => !isEnglish({id}) && {language: {id, name}};

export function standardKey(rules: Rules): TableKey {
	const {name, size, minLength, tiles, density} = rules;
	const clock = clockNameOf(rules);
	return {
		kind: 'standard',
		name,
		size,
		seconds: secondsOf(rules),
		minLength,
		tiles,
		density,
		...languageIn(rules),
		...(clock && {clock}),
	};
}

export function tableKeyFor({setup, hints, ownWordScored}: GameState): TableKey {
	const custom = setup.boardKnown || setup.dictionary !== null || hints.includes('used') || ownWordScored;
	return custom ? {kind: 'custom', name: setup.rules.name, ...languageIn(setup.rules)} : standardKey(setup.rules);
}

function spelled(key: TableKey): string {
	const fields = {...key, language: 'language' in key ? key.language?.id : undefined};
	return JSON.stringify(fields, Object.keys(fields).sort());
}

export const isSameTable = (a: TableKey, b: TableKey) => spelled(a) === spelled(b);

const indexOf = (tables: readonly ScoreTable[], key: TableKey) =>
	tables.findIndex(table => isSameTable(table.key, key));

export const entriesOf = (tables: readonly ScoreTable[], key: TableKey) => tables[indexOf(tables, key)]?.entries ?? [];

/** Puts a score in its top ten. Zero never gets in, the older entry stays ahead on a tie, and a game is entered once. */
export function enterScore(tables: ScoreTable[], key: TableKey, entry: ScoreEntry): ScoreTable[] {
	const before = entriesOf(tables, key);
	const place = before.filter(({score}) => score >= entry.score).length;
	const entered = tables.some(({entries}) => entries.some(({game}) => game === entry.game));
	if (entry.score <= 0 || place >= TABLE_SIZE || entered) return tables;
	const table = {key, entries: before.toSpliced(place, 0, entry).slice(0, TABLE_SIZE)};
	const index = indexOf(tables, key);
	return index < 0 ? [...tables, table] : tables.with(index, table);
}

export const signScore = (tables: ScoreTable[], game: string, initials: string): ScoreTable[] =>
	tables.map(({key, entries}) => ({
		key,
		entries: entries.map(entry => (entry.game === game ? {...entry, initials} : entry)),
	}));
