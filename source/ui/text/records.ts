import type {RuleSetName} from '../../core/game/rules.ts';
import type {View} from '../../core/game/view.ts';
import {sum} from '../../core/numbers.ts';
import {DAILY_RULES} from '../../core/records/daily.ts';
import type {GameRecord} from '../../core/records/history.ts';
import {type ScoreEntry, standardKey, type TableKey} from '../../core/records/top-ten.ts';
import type {Density} from '../../core/solver/fair-boards.ts';
import {standardMinLength} from '../../core/solver/scoring.ts';
import {capitalised, formatSeconds, plural, points, upper} from './format.ts';
import {ruleSetTitle} from './game.ts';

export const NO_HISTORY = 'No games yet. Finish one, and it will show here.';

const nameOf = ({mode, variant}: GameRecord) =>
	[mode === 'made' ? 'Made board' : capitalised(mode), variant ?? []].flat().join(' ');

function outcomeOf({score, puzzle, match, rounds}: GameRecord): string {
	if (!puzzle) return points(score) + (match && rounds ? ` in ${plural(rounds.length, 'round')}` : '');
	return puzzle.found === puzzle.total ? `solved in ${formatSeconds(puzzle.seconds)}` : 'given up';
}

function commonFoundIn({byLength, puzzle}: GameRecord): string {
	const tallies = puzzle ? [puzzle] : byLength;
	return `${sum(tallies.map(({found}) => found))} of ${sum(tallies.map(({total}) => total))}`;
}

export const HISTORY_HEADINGS = ['Date', 'Game', 'Result', 'Common', 'Best word'] as const;

export const historyCells = (record: GameRecord) =>
	[record.day, nameOf(record), outcomeOf(record), commonFoundIn(record), upper(record.best?.word ?? '')] as const;

export const pastGameTitle = (record: GameRecord) => `${nameOf(record)}, ${record.day}`;

/** Numbered from the latest, which is printed last, next to the prompt. */
export function historyLines(latestFirst: readonly GameRecord[], only?: string): string[] {
	if (latestFirst.length === 0) return [NO_HISTORY];
	const line = (number: string, [day, mode, result, share, word]: readonly string[], note = '') =>
		`${number.padStart(5)}  ${day!.padEnd(12)}${mode!.padEnd(19)}${result!.padEnd(23)}${share!.padEnd(12)}${word}${note}`.trimEnd();
	return [
		line('', HISTORY_HEADINGS),
		...latestFirst
			.map((record, index) => line(`${index + 1}`, historyCells(record), record.rounds ? '' : ' (no review)'))
			.reverse(),
		'',
		`To review the latest: boggle history 1${only ? ` --mode ${only}` : ''}`,
	];
}

export const NO_SCORES = 'No high scores yet. Play a game!';

const gameOf = (key: {name: RuleSetName; language?: string; clock?: string}) =>
	(key.language ? `${key.language} ` : '') + ruleSetTitle(key) + (key.clock ? ` ${key.clock}` : '');

/** Scripts read these titles from `scores --json`, so they may never change. */
export function tableTitle(key: TableKey): string {
	if (key.kind === 'titled') return key.title;
	if (key.kind === 'custom') return `${gameOf(key)} custom`;
	return [
		`${gameOf(key)} ${key.size}x${key.size}`,
		key.seconds === null ? 'no clock' : formatSeconds(key.seconds),
		`${key.minLength}+ letters`,
		...(key.tiles === 'modern' ? ['modern dice'] : []),
		...(key.density === 'any' ? [] : [`${key.density} density`]),
	].join(', ');
}

export const DENSITY_WORDS: Record<Density, string> = {any: 'by luck', low: 'few', medium: 'plenty', high: 'lots'};

/** Whether it is the table that the daily goes to, which it shares with Classic on boards like its own. */
export const isDailyTable = (key: TableKey) =>
	key.kind === 'standard' && tableTitle({...key, language: undefined}) === tableTitle(standardKey(DAILY_RULES));

/** For the full screen: shorter, and in a player's words. What is standard goes unsaid. */
export function friendlyTableTitle(key: TableKey, asDaily: boolean): string {
	if (key.kind === 'titled') return key.title;
	if (key.kind === 'custom') return `${gameOf(key)}, unranked`;
	if (asDaily && isDailyTable(key)) return key.language ? `${key.language} Daily` : 'Daily';
	const {size, seconds, minLength, tiles, density} = key;
	return [
		`${gameOf(key)} ${size}×${size}`,
		seconds === null ? 'no clock' : formatSeconds(seconds),
		...(minLength === standardMinLength(size * size) ? [] : [`${minLength}+ letters`]),
		...(tiles === 'modern' ? ['modern dice'] : []),
		...(density === 'any' ? [] : [density === 'low' ? 'few words' : `${DENSITY_WORDS[density]} of words`]),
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

export const roundScoreLines = ({players, tallies}: View) =>
	players.map(({name, total}, seat) => `${name}: ${tallies![seat]!.score} this round, ${total} in all`);
