import {rulesFor} from '../game/rules.ts';
import type {Language} from '../words/language.ts';
import {dayBefore} from './calendar.ts';

/**
 * The first attempt at each date's daily board or puzzle, with its score once it is over. A puzzle's score is its
 * seconds, and one that was solved only in the archive or in a replay is `late`.
 */
export type DailyLog = Record<string, {game: string; score: number | null; late?: true}>;

export const dailyRules = (language?: Language) => rulesFor('classic', {density: 'medium', language});

export const DAILY_RULES = dailyRules();

export const dailySeed = (date: string) => `daily ${date}`;

export const puzzleSeed = (date: string) => `puzzle ${date}`;

/** The score for a date, or null until its attempt is over. */
export const scoreOn = (log: DailyLog, date: string) => log[date]?.score ?? null;

/** Notes an attempt as it begins, so that quitting after a bad start does not earn a second one. */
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
	const onTime = Object.entries(log).flatMap(([date, {score, late}]) => (score !== null && !late ? [date] : []));
	for (const date of onTime.sort()) runEndingOn.set(date, (runEndingOn.get(dayBefore(date)) ?? 0) + 1);
	// A streak that reached yesterday still stands while today can be played.
	const current = runEndingOn.get(today) ?? runEndingOn.get(dayBefore(today)) ?? 0;
	return {current, best: Math.max(0, ...runEndingOn.values())};
}
