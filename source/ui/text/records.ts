import {CLOCK_NAMES} from '../../core/game/rules.ts';
import {contestants, type View} from '../../core/game/view.ts';
import {sum} from '../../core/numbers.ts';
import {DAILY_RULES} from '../../core/records/daily.ts';
import {sizeOfGame} from '../../core/records/game-groups.ts';
import {type GameRecord, isHinted, parOfGame, wasSolved} from '../../core/records/history.ts';
import {isSameTable, type ScoreEntry, standardKey, type TableKey} from '../../core/records/top-ten.ts';
import {standardMinLength} from '../../core/solver/scoring.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import {capitalised, formatSeconds} from './format.ts';
import {nameOf, withClock} from './game.ts';
import {againstPar} from './review.ts';

/** A mode's name. A record from a later release may have one that this does not know. */
export function modeName({modes}: Catalogue, mode: string): string {
	const names: Record<string, () => string> = modes;
	return (Object.hasOwn(names, mode) && names[mode]?.()) || capitalised(mode);
}

export const withSize = (name: string, size: number | null) => (size === null ? name : `${name} ${size}×${size}`);

/** Marks a game with hints, wherever there is no room for the words. */
export const HINT_MARK = '*';

export const hintLegend = (say: Catalogue) => `${HINT_MARK} ${say.sharedResult.hinted()}`;

function variantName(say: Catalogue, variant: string): string {
	if (variant === 'room') return say.pastGames.inRoom();
	if (variant === 'replay') return say.sharedResult.replay();
	const clock = CLOCK_NAMES.find(name => name === variant);
	return clock ? say.clocks[clock]() : variant;
}

const gameName = (say: Catalogue, {mode, variant}: GameRecord) =>
	modeName(say, mode) + (variant ? ` ${variantName(say, variant)}` : '');

function outcomeOf(
	{pastGames, count}: Catalogue,
	{score, puzzle, match, rounds, unfinished, presented}: GameRecord,
): string {
	if (presented && match) return pastGames.presented({count: match.people.length});
	if (unfinished)
		return pastGames.unfinished({result: puzzle ? count.words({count: puzzle.found}) : count.points({count: score})});
	if (puzzle) return wasSolved(puzzle) ? pastGames.solved({time: formatSeconds(puzzle.seconds)}) : pastGames.givenUp();
	return match && rounds ? pastGames.matchScore({score, rounds: rounds.length}) : count.points({count: score});
}

function commonFoundIn(say: Catalogue, {byLength, puzzle}: GameRecord): string {
	const tallies = puzzle ? [puzzle] : byLength;
	return say.count.partOf({found: sum(tallies.map(({found}) => found)), total: sum(tallies.map(({total}) => total))});
}

export type HistoryRow = readonly [day: string, game: string, result: string, common: string, bestWord: string];

export const historyHeadings = ({pastGames}: Catalogue): HistoryRow => [
	pastGames.date(),
	pastGames.game(),
	pastGames.result(),
	pastGames.common(),
	pastGames.bestWord(),
];

export const historyCells = (say: Catalogue, record: GameRecord): HistoryRow => [
	say.count.date({date: record.day}),
	gameName(say, record),
	outcomeOf(say, record),
	commonFoundIn(say, record),
	say.spelledIn((record.puzzle ? record.longest : record.best?.word) ?? '', record.language),
];

/** Whether a game for another date was late or a replay. A replay on its own day says so in its name. */
const attemptNotes = ({sharedResult}: Catalogue, {attempt, variant}: GameRecord) =>
	attempt && variant !== attempt ? [sharedResult[attempt]()] : [];

const overtimeNotes = ({pastGames}: Catalogue, {overtime}: GameRecord) =>
	overtime ? [pastGames.overtime({count: overtime.length})] : [];

function parNotes(say: Catalogue, record: GameRecord, isShort: boolean): string[] {
	const rated = parOfGame(record);
	if (!rated) return [];
	// A match's score is after cancelling, and par is not, so the two are never set side by side.
	return [isShort && !record.match ? say.coach.parShort(rated) : againstPar(say, rated.score, rated.par)];
}

/** A game's result, with its par if that is of the same points. */
export const outcomeWithPar = (say: Catalogue, record: GameRecord) =>
	[outcomeOf(say, record), ...(record.match ? [] : parNotes(say, record, true))].join(', ');

/** What a game's row in the history leaves out. A row that is `cutShort` has lost more. */
export const gameDetails = (say: Catalogue, record: GameRecord, cutShort: boolean): string[] => [
	withSize(modeName(say, record.mode), sizeOfGame(record)) +
		(record.variant ? ` ${variantName(say, record.variant)}` : ''),
	...attemptNotes(say, record),
	...(isHinted(record) ? [hintLegend(say)] : []),
	...(cutShort ? [outcomeOf(say, record), say.pastGames.commonFound({part: commonFoundIn(say, record)})] : []),
	...parNotes(say, record, false),
	...overtimeNotes(say, record),
];

function notesOn(say: Catalogue, record: GameRecord): string {
	const notes = [
		...parNotes(say, record, true),
		...attemptNotes(say, record),
		...(isHinted(record) ? [say.sharedResult.hinted()] : []),
		...overtimeNotes(say, record),
		...(record.rounds ? [] : [say.pastGames.noReview()]),
	];
	return notes.length > 0 ? `(${notes.join(', ')})` : '';
}

export const pastGameTitle = (say: Catalogue, record: GameRecord) =>
	`${gameName(say, record)}, ${say.count.date({date: record.day})}`;

/** The history as a table. It is numbered from the latest game, which is printed last, next to the prompt. */
export function historyLines(say: Catalogue, latestFirst: readonly GameRecord[], only?: string): string[] {
	if (latestFirst.length === 0) return [say.pastGames.none()];
	const line = (number: string, [day, mode, result, share, word]: HistoryRow, note = '') =>
		`${number.padStart(5)}  ${day.padEnd(12)}${mode.padEnd(19)}${result.padEnd(23)}${share.padEnd(12)}${word} ${note}`.trimEnd();
	return [
		line('', historyHeadings(say)),
		...latestFirst
			.map((record, index) => line(`${index + 1}`, historyCells(say, record), notesOn(say, record)))
			.reverse(),
		'',
		say.pastGames.howToReview({command: `boggle history 1${only ? ` --mode ${only}` : ''}`}),
	];
}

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

export const roundScoreLines = (say: Catalogue, view: View) =>
	contestants(view).map(player =>
		say.pastGames.roundScore({
			name: nameOf(say, player),
			score: view.tallies?.[player.seat]?.score ?? 0,
			total: player.total,
		}),
	);
