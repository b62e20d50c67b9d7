import type {Habit} from '../coach/habits.ts';
import type {LengthTally} from '../coach/review.ts';
import {BOT_LEVELS, type BotLevel} from '../game/players.ts';
import {isNonEmpty, lastOf} from '../lists.ts';
import {best, range, sum} from '../numbers.ts';
import {bestFirst} from '../solver/solve.ts';
import type {Rivalry} from './challenge-log.ts';
import {type DailyLog, type Streak, streakOf} from './daily.ts';
import {type GroupKey, groupGames, languageOfGame} from './game-groups.ts';
import {figureOf, type GameRecord, isHinted, isReplay, mergeByLength} from './history.ts';
import {type DatedRound, levelOf, levelsOverTime} from './level.ts';
import {type PersonStats, statsByName} from './people.ts';

/**
 * The figures of like games. Replays and games that were cut off are only counted. A puzzle has no points: `best` and
 * `average` are the seconds of those that were solved. Both are null if no game gives a figure.
 */
export type GroupStats = GroupKey & {
	games: number;
	replays: number;
	best: number | null;
	average: number | null;
} & Trend;

type Trend = Pick<Stats, 'commonShare' | 'byLength'>;

type Words = Pick<Stats, 'longestWords' | 'bestWords'>;

/** What `stats --json` gives. The screens show `groups` and `unaided`, in place of the figures that pool unlike games. */
export type Stats = {
	/** The id of the language in which a word that the statistics name was played. */
	languageOf(word: string): string | undefined;
	games: number;
	modes: {mode: string; games: number; best: number; average: number}[];
	/** The share of common words found, oldest first. A long history is grouped into runs of games. */
	commonShare: {from: string; to: string; games: number; share: number}[];
	byLength: LengthTally[];
	/** The two above, for each mode alone. */
	trends: ({mode: string} & Trend)[];
	/** Null until there are enough rounds with a par. */
	level: number | null;
	/** The level over time, oldest first. */
	levels: {day: string; level: number}[];
	/** The ids of all the languages played in. */
	languages: string[];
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
	groups: GroupStats[];
	/** The longest and best words of games with no hints, replays apart. */
	unaided: Words;
};

const CHART_POINTS = 32;
const WORDS_LISTED = 3;

const rounded = (value: number, places: number) => Number(value.toFixed(places));

const averageOf = (values: number[]) => rounded(sum(values) / values.length, 1);

function byMode(history: readonly GameRecord[]): Stats['modes'] {
	return [...new Set(history.map(({mode}) => mode))].sort().map(mode => {
		const scores = history.filter(game => game.mode === mode).map(({score}) => score);
		return {mode, games: scores.length, best: scores.reduce((a, b) => Math.max(a, b)), average: averageOf(scores)};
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

const byGroup = (history: readonly GameRecord[]): GroupStats[] =>
	groupGames(history).map(({key, games}) => {
		const counted = games.filter(game => !isReplay(game) && !game.unfinished);
		const figures = counted.flatMap(game => figureOf(game) ?? []);
		return {
			...key,
			games: games.length,
			replays: games.filter(isReplay).length,
			best: best(figures, figure => (key.mode === 'puzzle' ? -figure : figure)) ?? null,
			average: figures.length > 0 ? averageOf(figures) : null,
			...trendOf(counted),
		};
	});

/** The group whose trends are shown first: the most played of those that have any. */
export const mainGroup = ({groups}: Stats) =>
	best(
		groups.filter(({byLength}) => byLength.length > 0),
		({games}) => games,
	);

const longestWordsIn = (history: readonly GameRecord[]) =>
	[...new Set(history.flatMap(({longest}) => longest ?? []))]
		.sort((a, b) => b.length - a.length)
		.slice(0, WORDS_LISTED);

function bestWordsIn(history: readonly GameRecord[]): Stats['bestWords'] {
	// A word can score differently under two rule sets: from worst to best, the map keeps its higher score.
	const worstFirst = history.flatMap(({best}) => best ?? []).sort((a, b) => a.points - b.points);
	return [...new Map(worstFirst.map(entry => [entry.word, entry])).values()].sort(bestFirst).slice(0, WORDS_LISTED);
}

function wordLanguagesIn(history: readonly GameRecord[]): Stats['languageOf'] {
	const languages = new Map<string | null | undefined, string>();
	for (const game of history) {
		const [people, language] = [game.match?.people ?? [], languageOfGame(game)];
		for (const word of [game.longest, game.best?.word, ...people.map(({bestWord}) => bestWord?.word)])
			languages.set(word, language);
	}
	return word => languages.get(word);
}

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
	{
		friends = [],
		puzzles = {},
		habits = [],
		rated = [],
		languages = [],
	}: Partial<Pick<Stats, 'friends' | 'habits' | 'languages'> & {puzzles: DailyLog; rated: DatedRound[]}> = {},
): Stats {
	const modes = byMode(history);
	const unaided = history.filter(game => !isHinted(game) && !isReplay(game));
	return {
		games: history.length,
		modes,
		...trendOf(history),
		trends: modes
			.map(({mode}) => ({mode, ...trendOf(history.filter(game => game.mode === mode))}))
			.filter(({byLength}) => byLength.length > 0),
		languages,
		languageOf: wordLanguagesIn(history),
		level: levelOf(rated),
		levels: levelsOverTime(rated, CHART_POINTS),
		habits,
		longestWords: longestWordsIn(history),
		bestWords: bestWordsIn(history),
		dailyStreak: streakOf(daily, today),
		puzzleStreak: streakOf(puzzles, today),
		opponents: againstLevels(history),
		players: statsByName(history.flatMap(({match}) => match ?? [])),
		friends,
		groups: byGroup(history),
		unaided: {longestWords: longestWordsIn(unaided), bestWords: bestWordsIn(unaided.filter(({puzzle}) => !puzzle))},
	};
}
