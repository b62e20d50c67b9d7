import type {Habit} from '../coach/habits.ts';
import type {LengthTally} from '../coach/review.ts';
import {BOT_LEVELS, type BotLevel} from '../game/players.ts';
import {isNonEmpty, lastOf} from '../lists.ts';
import {range, sum} from '../numbers.ts';
import {bestFirst} from '../solver/solve.ts';
import type {Rivalry} from './challenge-log.ts';
import {type DailyLog, type Streak, streakOf} from './daily.ts';
import {type GameRecord, mergeByLength} from './history.ts';
import {type PersonStats, statsByName} from './people.ts';

export type Stats = {
	games: number;
	modes: {mode: string; games: number; best: number; average: number}[];
	/** The share of common words found, oldest first. A long history is grouped into runs of games. */
	commonShare: {from: string; to: string; games: number; share: number}[];
	byLength: LengthTally[];
	/** The two above, for each mode alone. */
	trends: ({mode: string} & Pick<Stats, 'commonShare' | 'byLength'>)[];
	habits: Habit[];
	longestWords: string[];
	bestWords: {word: string; points: number}[];
	dailyStreak: Streak;
	puzzleStreak: Streak;
	opponents: {level: BotLevel; won: number; lost: number; drawn: number}[];
	/** Everyone who has played a match here, or in a room with this player. */
	players: PersonStats[];
	/** The running score of challenges against each friend. */
	friends: Rivalry[];
};

const CHART_POINTS = 32;
const WORDS_LISTED = 3;

const rounded = (value: number, places: number) => Number(value.toFixed(places));

function byMode(history: readonly GameRecord[]): Stats['modes'] {
	return [...new Set(history.map(({mode}) => mode))].sort().map(mode => {
		const scores = history.filter(game => game.mode === mode).map(({score}) => score);
		const best = scores.reduce((a, b) => Math.max(a, b));
		return {mode, games: scores.length, best, average: rounded(sum(scores) / scores.length, 1)};
	});
}

function shareOverTime(history: readonly GameRecord[]): Stats['commonShare'] {
	const games = history.filter(({byLength}) => byLength.length > 0);
	const points = Math.min(CHART_POINTS, games.length);
	const startOf = (point: number) => Math.floor((point * games.length) / points);
	const runs = range(points).map((point): readonly GameRecord[] => games.slice(startOf(point), startOf(point + 1)));
	return runs.filter(isNonEmpty).map(run => {
		const tallies = mergeByLength(run.map(({byLength}) => byLength));
		const share = sum(tallies.map(({found}) => found)) / sum(tallies.map(({total}) => total));
		return {from: run[0].day, to: lastOf(run).day, games: run.length, share: rounded(share, 3)};
	});
}

const trendOf = (history: readonly GameRecord[]) => ({
	commonShare: shareOverTime(history),
	byLength: mergeByLength(history.map(({byLength}) => byLength)),
});

function againstLevels(history: readonly GameRecord[]): Stats['opponents'] {
	const met = history.flatMap(({opponents}) => opponents);
	return BOT_LEVELS.map(level => {
		const count = (result: string) => met.filter(entry => entry.level === level && entry.result === result).length;
		return {level, won: count('won'), lost: count('lost'), drawn: count('drawn')};
	}).filter(({won, lost, drawn}) => won + lost + drawn > 0);
}

export function statsOf(
	history: readonly GameRecord[],
	daily: DailyLog,
	today: string,
	{friends = [], puzzles = {}, habits = []}: Partial<Pick<Stats, 'friends' | 'habits'> & {puzzles: DailyLog}> = {},
): Stats {
	const modes = byMode(history);
	const longest = [...new Set(history.flatMap(({longest}) => longest ?? []))].sort((a, b) => b.length - a.length);
	// A word can score differently under two rule sets: from worst to best, the map keeps its higher score.
	const worstFirst = history.flatMap(({best}) => best ?? []).sort((a, b) => a.points - b.points);
	const bestWords = [...new Map(worstFirst.map(entry => [entry.word, entry])).values()].sort(bestFirst);
	return {
		games: history.length,
		modes,
		...trendOf(history),
		trends: modes
			.map(({mode}) => ({mode, ...trendOf(history.filter(game => game.mode === mode))}))
			.filter(({byLength}) => byLength.length > 0),
		habits,
		longestWords: longest.slice(0, WORDS_LISTED),
		bestWords: bestWords.slice(0, WORDS_LISTED),
		dailyStreak: streakOf(daily, today),
		puzzleStreak: streakOf(puzzles, today),
		opponents: againstLevels(history),
		players: statsByName(history.flatMap(({match}) => match ?? [])),
		friends,
	};
}
