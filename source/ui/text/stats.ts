import type {Habit} from '../../core/coach/habits.ts';
import type {Streak} from '../../core/records/daily.ts';
import type {PersonStats} from '../../core/records/people.ts';
import type {Stats} from '../../core/records/stats.ts';
import {habitCost, habitEvidence} from './coach.ts';
import {capitalised, percent, plural, upper} from './format.ts';
import {NO_HISTORY} from './records.ts';
import {lengthLabel} from './review.ts';

const BAR_WIDTH = 25;

const columns = (label: string, values: (string | number)[]) =>
	label.padEnd(9) + values.map(value => String(value).padStart(8)).join('');

export const modeTable = ({modes}: Stats) => [
	columns('Mode', ['Games', 'Best', 'Average']),
	...modes.map(({mode, games, best, average}) => columns(capitalised(mode), [games, best, average.toFixed(1)])),
];

export const opponentTable = ({opponents}: Stats) => [
	columns('Opponent', ['Won', 'Lost', 'Drawn']),
	...opponents.map(({level, won, lost, drawn}) => columns(capitalised(level), [won, lost, drawn])),
];

export const PERSON_HEADINGS = ['Name', 'Matches', 'Wins', 'Best round', 'Best word'];

export const personCells = ({name, matches, wins, bestRound, bestWord}: PersonStats) =>
	[name, matches, wins, bestRound, bestWord ? `${upper(bestWord.word)} ${bestWord.points}` : '-'].map(String);

function peopleTable({players}: Stats): string[] {
	const nameWidth = players.reduce((width, {name}) => Math.max(width, name.length), 9);
	return [PERSON_HEADINGS, ...players.map(personCells)].map(
		([name, matches, wins, round, word]) =>
			`${name!.padEnd(nameWidth)}${matches!.padStart(8)}${wins!.padStart(8)}${round!.padStart(12)}  ${word}`,
	);
}

export const friendTable = ({friends}: Stats) => [
	columns('Friend', ['Won', 'Lost', 'Drawn']),
	...friends.map(({name, won, lost, drawn}) => columns(name, [won, lost, drawn])),
];

export const streakText = ({current, best}: Streak) => `${plural(current, 'day')} (best ${best})`;

export const longestWords = (stats: Stats) => stats.longestWords.map(upper).join(', ') || 'none yet';

export const bestWords = (stats: Stats) =>
	stats.bestWords.map(({word, points}) => `${upper(word)} ${points}`).join(', ') || 'none yet';

const bar = (share: number) =>
	`${'#'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '.')} ${percent(share).padStart(4)}`;

const habitLines = (habit: Habit) => [
	`  ${habitEvidence(habit)}`,
	`    ${habitCost(habit)}`,
	`    To work on it: boggle practice --habit ${habit.id.replace('-', '')}`,
];

const trendLines = (stats: Stats) => [
	'Share of common words found, oldest first',
	...stats.commonShare.map(({to, share}) => `  ${to}  ${bar(share)}`),
	'',
	'Common words found, by length',
	...stats.byLength.map(
		({length, found, total}) =>
			`  ${`${lengthLabel(length)} letters`.padEnd(10)}  ${bar(found / total)}  ${found} of ${total}`,
	),
	'',
];

export function statsLines(stats: Stats): string[] {
	if (stats.games === 0) return [NO_HISTORY];
	return [
		`${plural(stats.games, 'game')} played`,
		'',
		...modeTable(stats),
		'',
		...(stats.byLength.length > 0 ? trendLines(stats) : []),
		`Longest words: ${longestWords(stats)}`,
		`Best words: ${bestWords(stats)}`,
		`Daily streak: ${streakText(stats.dailyStreak)}`,
		...(stats.puzzleStreak.best > 0 ? [`Puzzle streak: ${streakText(stats.puzzleStreak)}`] : []),
		...(stats.habits.length > 0 ? ['', 'Habits in your recent games', ...stats.habits.flatMap(habitLines)] : []),
		...(stats.opponents.length > 0 ? ['', ...opponentTable(stats)] : []),
		...(stats.players.length > 0 ? ['', ...peopleTable(stats)] : []),
		...(stats.friends.length > 0 ? ['', ...friendTable(stats)] : []),
	];
}
