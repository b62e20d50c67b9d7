// The titles and lines of the top tens.

import {DAILY_RULES} from '../../core/records/daily.ts';
import {isSameTable, type ScoreEntry, standardKey, type TableKey} from '../../core/records/top-ten.ts';
import {standardMinLength} from '../../core/solver/scoring.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import {formatSeconds} from './format.ts';
import {withClock} from './game.ts';

type GameKey = Exclude<TableKey, {kind: 'titled'}>;

const inLanguageOf = (say: Catalogue, {language}: GameKey, game: string) =>
	language ? say.topTen.inLanguage({language: language.name, game}) : game;

const gameOf = (say: Catalogue, key: GameKey) =>
	inLanguageOf(say, key, withClock(say, key.name, key.kind === 'standard' ? key.clock : undefined));

/** A top ten's title in `scores --json`. Scripts read the English ones, so they may never change. */
export function tableTitle(say: Catalogue, key: TableKey): string {
	if (key.kind === 'titled') return key.title;
	if (key.kind === 'custom') return say.scoresJson.custom({game: gameOf(say, key)});
	return [
		`${gameOf(say, key)} ${key.size}x${key.size}`,
		key.seconds === null ? say.game.noClock() : formatSeconds(key.seconds),
		say.topTen.minLength(key),
		...(key.tiles === 'modern' ? [say.topTen.modernDice()] : []),
		...(key.density === 'any' ? [] : [say.scoresJson.density[key.density]()]),
	].join(', ');
}

/** Whether it is the table that the daily goes to, which it shares with Classic on boards like its own. */
export const isDailyTable = (key: TableKey) =>
	key.kind === 'standard' && isSameTable({...key, language: undefined}, standardKey(DAILY_RULES));

/** A top ten's name, on screen and in `scores`. What is standard goes unsaid. */
export function friendlyTableTitle(say: Catalogue, key: TableKey): string {
	if (key.kind === 'titled') return key.title;
	if (key.kind === 'custom') return say.topTen.unranked({game: gameOf(say, key)});
	const {size, seconds, minLength, tiles, density} = key;
	return [
		`${gameOf(say, key)} ${size}×${size}`,
		seconds === null ? say.game.noClock() : formatSeconds(seconds),
		...(minLength === standardMinLength(size * size) ? [] : [say.topTen.minLength(key)]),
		...(tiles === 'modern' ? [say.topTen.modernDice()] : []),
		...(density === 'any' ? [] : [say.topTen.words[density]()]),
	].join(', ');
}

type Table = {table: string; language?: string; entries: Omit<ScoreEntry, 'game'>[]};

export function scoreTablesLines(say: Catalogue, tables: Table[]): string[] {
	if (tables.length === 0) return [say.topTen.none()];
	return tables.flatMap(({table, language, entries}, index) => [
		...(index > 0 ? [''] : []),
		table,
		...entries.map(
			({initials, score, date, bestWord}, place) =>
				`${String(place + 1).padStart(3)}. ${initials.padEnd(3)} ${String(score).padStart(5)}  ${say.count.date({date})}  ${say.spelledIn(bestWord, language)}`,
		),
	]);
}
