import type {Habit} from '../../core/coach/habits.ts';
import type {Rivalry} from '../../core/records/challenge-log.ts';
import type {PersonStats} from '../../core/records/people.ts';
import type {Stats} from '../../core/records/stats.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import {habitEvidence} from './coach.ts';
import {capitalised, percent, upper} from './format.ts';
import {nameOf} from './game.ts';
import {modeName} from './records.ts';
import {lengthLabel} from './review.ts';

const BAR_WIDTH = 25;

const columns = (label: string, values: (string | number)[]) =>
	label.padEnd(9) + values.map(value => String(value).padStart(8)).join('');

export const modeTable = (say: Catalogue, {modes}: Stats) => [
	columns(say.statistics.mode(), [say.statistics.games(), say.statistics.best(), say.statistics.average()]),
	...modes.map(({mode, games, best, average}) =>
		columns(mode === 'made' ? say.statistics.made() : modeName(say, mode), [games, best, average.toFixed(1)]),
	),
];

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

export const personCells = (say: Catalogue, {name, matches, wins, bestRound, bestWord}: PersonStats): PersonRow => [
	nameOf(say, {name}),
	`${matches}`,
	`${wins}`,
	`${bestRound}`,
	bestWord ? `${upper(bestWord.word)} ${bestWord.points}` : '-',
];

function peopleTable(say: Catalogue, {players}: Stats): string[] {
	const nameWidth = players.reduce((width, {name}) => Math.max(width, name.length), 9);
	return [personHeadings(say), ...players.map(each => personCells(say, each))].map(
		([name, matches, wins, round, word]) =>
			`${name.padEnd(nameWidth)}${matches.padStart(8)}${wins.padStart(8)}${round.padStart(12)}  ${word}`,
	);
}

export const longestWords = (say: Catalogue, stats: Stats) =>
	stats.longestWords.map(upper).join(', ') || say.statistics.noneYet();

export const bestWords = (say: Catalogue, stats: Stats) =>
	stats.bestWords.map(({word, points}) => `${upper(word)} ${points}`).join(', ') || say.statistics.noneYet();

const bar = (share: number) =>
	`${'#'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '.')} ${percent(share).padStart(4)}`;

const habitLines = (say: Catalogue, habit: Habit) => [
	`  ${habitEvidence(say, habit)}`,
	`    ${say.coach.cost(habit)}`,
	`    ${say.statistics.howToPractise({command: `boggle practice --habit ${habit.id.replace('-', '')}`})}`,
];

const trendLines = ({statistics, count}: Catalogue, stats: Stats) => [
	statistics.trend(),
	...stats.commonShare.map(({to, share}) => `  ${to}  ${bar(share)}`),
	'',
	statistics.byLength(),
	...stats.byLength.map(
		({length, found, total}) =>
			`  ${statistics.length({length: lengthLabel(length)}).padEnd(10)}  ${bar(found / total)}  ${count.partOf({found, total})}`,
	),
	'',
];

export function statsLines(say: Catalogue, stats: Stats): string[] {
	if (stats.games === 0) return [say.pastGames.none()];
	const {statistics} = say;
	return [
		statistics.played({count: stats.games}),
		'',
		...modeTable(say, stats),
		'',
		...(stats.byLength.length > 0 ? trendLines(say, stats) : []),
		statistics.longestWords({words: longestWords(say, stats)}),
		statistics.bestWords({words: bestWords(say, stats)}),
		statistics.dailyStreak({streak: statistics.streak(stats.dailyStreak)}),
		...(stats.puzzleStreak.best > 0 ? [statistics.puzzleStreak({streak: statistics.streak(stats.puzzleStreak)})] : []),
		...(stats.habits.length > 0
			? ['', statistics.habits(), ...stats.habits.flatMap(habit => habitLines(say, habit))]
			: []),
		...(stats.opponents.length > 0 ? ['', ...opponentTable(say, stats)] : []),
		...(stats.players.length > 0 ? ['', ...peopleTable(say, stats)] : []),
		...(stats.friends.length > 0 ? ['', ...friendTable(say, stats)] : []),
	];
}
