import {rulesFor} from '../game/rules.ts';
import type {Language} from '../words/language.ts';
import {dayBefore} from './calendar.ts';

/**
 * By date: the game that was the first attempt, with its score once it is over. A puzzle's score is its seconds, and
 * one that was solved only in the archive or in a replay is `late`.
 */
export type DailyLog = Record<string, {game: string; score: number | null; late?: true}>;

export const dailyRules = (language?: Language) => rulesFor('classic', {density: 'medium', language});

export const DAILY_RULES = dailyRules();

export const dailySeed = (date: string) => `daily ${date}`;

export const puzzleSeed = (date: string) => `puzzle ${date}`;

/** Null until that date's attempt is over. */
export const scoreOn = (log: DailyLog, date: string) => log[date]?.score ?? null;

/** An attempt is noted when it begins, so that walking away from a bad start does not buy a second. */
export const beginDaily = (log: DailyLog, date: string, game: string): DailyLog =>
	log[date] ? log : {...log, [date]: {game, score: null}};

export function finishDaily(log: DailyLog, date: string, game: string, score: number): DailyLog {
	const first = log[date] ?? {game, score: null};
	return first.game === game && first.score === null ? {...log, [date]: {game, score}} : log;
}

export const finishLate = (log: DailyLog, date: string, game: string, score: number): DailyLog =>
	scoreOn(log, date) === null ? {...log, [date]: {game, score, late: true}} : log;

export type Streak = {current: number; best: number};

export function streakOf(log: DailyLog, today: string): Streak {
	const runEndingOn = new Map<string, number>();
	for (const date of Object.keys(log).sort()) {
		if (log[date]!.score !== null && !log[date]!.late)
			runEndingOn.set(date, (runEndingOn.get(dayBefore(date)) ?? 0) + 1);
	}
	// Today is not lost until it is over.
	const current = runEndingOn.get(today) ?? runEndingOn.get(dayBefore(today)) ?? 0;
	return {current, best: Math.max(0, ...runEndingOn.values())};
}
