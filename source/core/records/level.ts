// A player's level: how their latest rounds compare with what the opponents would have scored on the same boards.

import {BOT_LEVELS, type BotLevel} from '../game/players.ts';
import {best, range, sum} from '../numbers.ts';
import {ENGLISH} from '../words/language.ts';
import {type GameRecord, isHinted, isReplay, type RatedRound} from './history.ts';

/** The distance between two opponents on the scale. Easy is at 20, and expert at 80. */
export const LEVEL_STEP = 20;
export const TOP_LEVEL = LEVEL_STEP * (BOT_LEVELS.length + 1);
export const levelOfBot = (bot: BotLevel) => LEVEL_STEP * (BOT_LEVELS.indexOf(bot) + 1);

export const FEWEST_RATED_ROUNDS = 5;
export const RATED_ROUNDS = 20;

const countsTowardLevel = (game: GameRecord) =>
	!isHinted(game) && !isReplay(game) && game.dictionary === undefined && !game.list && !game.targets;

export type DatedRound = RatedRound & {day: string};

/** The rounds that count toward a level, oldest first. A board counts only the first time, and only if a word was found. */
export function ratedRounds(history: readonly GameRecord[], language: string): DatedRound[] {
	const seen = new Set<string>();
	return history.flatMap(game =>
		(game.rated ?? []).flatMap(round => {
			const isNew = !seen.has(round.board);
			seen.add(round.board);
			return isNew && round.score > 0 && countsTowardLevel(game) && (game.language ?? ENGLISH.id) === language
				? [{...round, day: game.day}]
				: [];
		}),
	);
}

/** Where the latest rounds' points lie between the opponents' totals. Null until there are enough rounds. */
export function levelOf(rounds: readonly RatedRound[]): number | null {
	if (rounds.length < FEWEST_RATED_ROUNDS) return null;
	const latest = rounds.slice(-RATED_ROUNDS);
	const score = sum(latest.map(({score}) => score));
	const totals = [0, ...BOT_LEVELS.map((_, bot) => sum(latest.map(({marks}) => marks[bot] ?? 0)))];
	// Past the expert, the scale goes on as it did from hard to expert.
	const below = Math.min(
		totals.findLastIndex(total => total <= score),
		totals.length - 2,
	);
	const [low = 0, high = 0] = totals.slice(below);
	return Math.min(TOP_LEVEL, Math.round(LEVEL_STEP * (below + (score - low) / Math.max(0.1, high - low))));
}

/** The level after some of the rounds, evenly spaced and ending with the latest. */
export function levelsOverTime(rounds: readonly DatedRound[], most: number): {day: string; level: number}[] {
	const known = Math.max(0, rounds.length - FEWEST_RATED_ROUNDS + 1);
	const points = Math.min(most, known);
	return range(points).map(point => {
		const end = FEWEST_RATED_ROUNDS - 1 + Math.ceil(((point + 1) * known) / points);
		return {day: rounds[end - 1]!.day, level: levelOf(rounds.slice(Math.max(0, end - RATED_ROUNDS), end)) ?? 0};
	});
}

export const nearestOpponent = (level: number) => best(BOT_LEVELS, bot => -Math.abs(levelOfBot(bot) - level));

/** The opponents on either side of a level. Both are the same one for a level that is as good as theirs. */
export const opponentsAround = (level: number) => ({
	below: BOT_LEVELS.findLast(bot => levelOfBot(bot) <= level + 2),
	above: BOT_LEVELS.find(bot => levelOfBot(bot) >= level - 2),
});
