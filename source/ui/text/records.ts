import {CLOCK_NAMES} from '../../core/game/rules.ts';
import {sum} from '../../core/numbers.ts';
import {languageOfGame, sizeOfGame} from '../../core/records/game-groups.ts';
import {type GameRecord, isHinted, parOfGame, wasSolved} from '../../core/records/history.ts';
import {ENGLISH, type Language} from '../../core/words/language.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import {capitalised, formatSeconds} from './format.ts';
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

type HistoryRow = readonly [day: string, game: string, result: string, common: string, bestWord: string];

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

/** A game's language, unless that is English. One that has been removed is named by its id. */
function languageNotes({locale}: Catalogue, record: GameRecord, known: readonly Language[]): string[] {
	const id = languageOfGame(record);
	const name = known.find(language => language.id === id)?.name;
	return id === ENGLISH.id ? [] : [locale.language({language: name ?? id})];
}

function parNotes(say: Catalogue, record: GameRecord, isShort: boolean): string[] {
	const rated = parOfGame(record);
	if (!rated) return [];
	if (!isShort) return [againstPar(say, rated.score, rated.par)];
	// A match's row has its score after cancelling. Par is for the score before, so that is given with it.
	return [...(record.match ? [say.count.points({count: rated.score})] : []), say.coach.parShort(rated)];
}

/** A game's result, with its par if that is of the same points. */
export const outcomeWithPar = (say: Catalogue, record: GameRecord) =>
	[outcomeOf(say, record), ...(record.match ? [] : parNotes(say, record, true))].join(', ');

/** What a game's row in the history leaves out. A row that is `cutShort` has lost more. */
export const gameDetails = (
	say: Catalogue,
	record: GameRecord,
	known: readonly Language[],
	cutShort: boolean,
): string[] => [
	withSize(modeName(say, record.mode), sizeOfGame(record)) +
		(record.variant ? ` ${variantName(say, record.variant)}` : ''),
	...languageNotes(say, record, known),
	...attemptNotes(say, record),
	...(isHinted(record) ? [hintLegend(say)] : []),
	...(cutShort ? [outcomeOf(say, record), say.pastGames.commonFound({part: commonFoundIn(say, record)})] : []),
	...parNotes(say, record, false),
	...overtimeNotes(say, record),
];

function notesOn(say: Catalogue, record: GameRecord, known: readonly Language[]): string {
	const notes = [
		...languageNotes(say, record, known),
		...parNotes(say, record, true),
		...attemptNotes(say, record),
		...(isHinted(record) ? [say.sharedResult.hinted()] : []),
		...overtimeNotes(say, record),
		...(record.rounds ? [] : [say.pastGames.noReview()]),
	];
	return notes.length > 0 ? `(${notes.join(', ')})` : '';
}

/** A past game's name and date. Given the `known` languages it names the game's too, which a screen has no room for. */
export const pastGameTitle = (say: Catalogue, record: GameRecord, known?: readonly Language[]) =>
	[gameName(say, record), ...(known ? languageNotes(say, record, known) : []), say.count.date({date: record.day})].join(
		', ',
	);

/** The history as a table. It is numbered from the latest game, which is printed last, next to the prompt. */
export function historyLines(
	say: Catalogue,
	latestFirst: readonly GameRecord[],
	known: readonly Language[],
	only?: string,
): string[] {
	if (latestFirst.length === 0) return [say.pastGames.none()];
	const line = (number: string, [day, mode, result, share, word]: HistoryRow, note = '') =>
		`${number.padStart(5)}  ${day.padEnd(12)}${mode.padEnd(19)}${result.padEnd(23)}${share.padEnd(12)}${word} ${note}`.trimEnd();
	return [
		line('', historyHeadings(say)),
		...latestFirst
			.map((record, index) => line(`${index + 1}`, historyCells(say, record), notesOn(say, record, known)))
			.reverse(),
		'',
		say.pastGames.howToReview({command: `boggle history 1${only ? ` --mode ${only}` : ''}`}),
	];
}
