import {type Habit, habitName} from '../../core/coach/habits.ts';
import type {Rivalry} from '../../core/records/challenge-log.ts';
import {TOP_LEVEL} from '../../core/records/level.ts';
import type {PersonStats} from '../../core/records/people.ts';
import {type GroupStats, mainGroup, type Stats} from '../../core/records/stats.ts';
import type {Language} from '../../core/words/language.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import {habitEvidence} from './coach.ts';
import {capitalised, decimal, formatSeconds, languageFlag, percent} from './format.ts';
import {nameOf} from './game.ts';
import {levelText} from './practice.ts';
import {HINT_MARK, hintLegend, modeName, withSize} from './records.ts';
import {lengthLabel} from './review.ts';

const BAR_WIDTH = 25;

const columns = (label: string, values: (string | number)[]) =>
	label.padEnd(9) + values.map(value => String(value).padStart(8)).join('');

/** A group's mode and size. It does not say whether it had hints. */
const groupName = (say: Catalogue, {mode, size}: GroupStats) =>
	withSize(mode === 'made' ? say.statistics.made() : modeName(say, mode), size);

export const markedGroupName = (say: Catalogue, group: GroupStats) =>
	groupName(say, group) + (group.hinted ? HINT_MARK : '');

export type GroupRow = readonly [name: string, games: string, best: string, average: string];

export const groupHeadings = ({statistics}: Catalogue): GroupRow => [
	statistics.mode(),
	statistics.games(),
	statistics.best(),
	statistics.average(),
];

export function groupCells(say: Catalogue, group: GroupStats): GroupRow {
	const figure = (value: number | null, places: number) =>
		value === null ? '-' : group.mode === 'puzzle' ? formatSeconds(Math.round(value)) : decimal(say, value, places);
	return [markedGroupName(say, group), `${group.games}`, figure(group.best, 0), figure(group.average, 1)];
}

function groupTable(say: Catalogue, {groups}: Stats): string[] {
	const rows = [groupHeadings(say), ...groups.map(group => groupCells(say, group))];
	const width = Math.max(...rows.map(([name]) => name.length));
	return [...rows.map(([name, ...figures]) => columns(name.padEnd(width), figures)), ...groupNotes(say, {groups})];
}

const rivalTable = ({statistics}: Catalogue, kind: 'opponent' | 'friend', rivals: readonly Rivalry[]) => [
	columns(statistics[kind](), [statistics.won(), statistics.lost(), statistics.drawn()]),
	...rivals.map(({name, won, lost, drawn}) => columns(name, [won, lost, drawn])),
];

export function opponentTable(say: Catalogue, {opponents}: Stats): string[] {
	const named = opponents.map(each => ({...each, name: capitalised(say.levels[each.level]())}));
	return rivalTable(say, 'opponent', named);
}

export const friendTable = (say: Catalogue, {friends}: Stats) => rivalTable(say, 'friend', friends);

export type PersonRow = readonly [name: string, matches: string, wins: string, bestRound: string, bestWord: string];

export const personHeadings = ({statistics, pastGames}: Catalogue): PersonRow => [
	statistics.name(),
	statistics.matches(),
	statistics.wins(),
	statistics.bestRound(),
	pastGames.bestWord(),
];

const spelledAmong = (say: Catalogue, {languageOf}: Stats, word: string) => say.spelledIn(word, languageOf(word));

export const personCells = (
	say: Catalogue,
	{name, matches, wins, bestRound, bestWord}: PersonStats,
	stats: Stats,
): PersonRow => [
	nameOf(say, {name}),
	`${matches}`,
	`${wins}`,
	`${bestRound}`,
	bestWord ? `${spelledAmong(say, stats, bestWord.word)} ${bestWord.points}` : '-',
];

function peopleTable(say: Catalogue, stats: Stats): string[] {
	const {players} = stats;
	const nameWidth = players.reduce((width, {name}) => Math.max(width, name.length), 9);
	return [personHeadings(say), ...players.map(each => personCells(say, each, stats))].map(
		([name, matches, wins, round, word]) =>
			`${name.padEnd(nameWidth)}${matches.padStart(8)}${wins.padStart(8)}${round.padStart(12)}  ${word}`,
	);
}

const noWords = ({statistics}: Catalogue, stats: Stats) =>
	stats.groups.some(({hinted}) => hinted) ? statistics.noneUnaided() : statistics.noneYet();

export const longestWords = (say: Catalogue, stats: Stats) =>
	stats.unaided.longestWords.map(word => spelledAmong(say, stats, word)).join(', ') || noWords(say, stats);

export const bestWords = (say: Catalogue, stats: Stats) =>
	stats.unaided.bestWords.map(({word, points}) => `${spelledAmong(say, stats, word)} ${points}`).join(', ') ||
	noWords(say, stats);

const filled = (share: number) => '#'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '.');

const bar = (share: number) => `${filled(share)} ${percent(share).padStart(4)}`;

const habitLines = (say: Catalogue, habit: Habit, flag: string) => [
	`  ${habitEvidence(say, habit)}`,
	`    ${say.coach.cost(habit)}`,
	`    ${say.statistics.howToPractise({command: `boggle practice --habit ${habitName(habit.id)}${flag}`})}`,
];

const trendLines = ({statistics, count}: Catalogue, group: GroupStats, game: string) => [
	statistics.trend({game}),
	...group.commonShare.map(({to, share}) => `  ${count.date({date: to})}  ${bar(share)}`),
	'',
	statistics.byLength({game}),
	...group.byLength.map(
		({length, found, total}) =>
			`  ${statistics.length({length: lengthLabel(length)}).padEnd(10)}  ${bar(found / total)}  ${count.partOf({found, total})}`,
	),
	'',
];

const levelLines = (say: Catalogue, {level, levels}: Stats) => [
	...(levels.length > 1
		? [
				say.level.overTime(),
				...levels.map(
					({day, level}) =>
						`  ${say.count.date({date: day})}  ${filled(level / TOP_LEVEL)} ${String(level).padStart(4)}`,
				),
				'',
			]
		: []),
	say.level.is({level: levelText(say, level)}),
];

/** What `stats` prints. The level and habits are those of `language`, and a command that names none is in `usual`. */
export function statsLines(say: Catalogue, stats: Stats, language: Language, usual: Language): string[] {
	if (stats.games === 0) return [say.pastGames.none()];
	const {statistics} = say;
	const main = mainGroup(stats);
	return [
		statistics.played({count: stats.games}),
		'',
		...groupTable(say, stats),
		'',
		...(main ? trendLines(say, main, markedGroupName(say, main)) : []),
		...levelLines(say, stats),
		statistics.longestWords({words: longestWords(say, stats)}),
		statistics.bestWords({words: bestWords(say, stats)}),
		statistics.dailyStreak({streak: statistics.streak(stats.dailyStreak)}),
		...(stats.puzzleStreak.best > 0 ? [statistics.puzzleStreak({streak: statistics.streak(stats.puzzleStreak)})] : []),
		...(stats.habits.length > 0
			? [
					'',
					statistics.habits(),
					...stats.habits.flatMap(habit => habitLines(say, habit, languageFlag(language, usual))),
				]
			: []),
		...(stats.opponents.length > 0 ? ['', ...opponentTable(say, stats)] : []),
		...(stats.players.length > 0 ? ['', ...peopleTable(say, stats)] : []),
		...(stats.friends.length > 0 ? ['', ...friendTable(say, stats)] : []),
	];
}

/** The notes that the table of groups needs, if any. */
export const groupNotes = (say: Catalogue, {groups}: Pick<Stats, 'groups'>) => [
	...(groups.some(({hinted}) => hinted) ? [hintLegend(say)] : []),
	...(groups.some(({replays}) => replays > 0) ? [say.statistics.withoutReplays()] : []),
];
