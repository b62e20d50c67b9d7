// The log of each date's daily or puzzle: how a date stands, what changes that, and the streak.

import {isPuzzle, type Rules, rulesFor} from '../game/rules.ts';
import type {GameKind} from '../game/state.ts';
import type {Language} from '../words/language.ts';
import {dayBefore, isDate} from './calendar.ts';

/** The attempt that stands for a date. Its score is null until it is over, and a puzzle's score is its seconds. */
type DayEntry = {
	game: string;
	score: number | null;
	/** It was first played on a later day. */
	late?: true;
	/** The board was seen beforehand, so a score is that of a replay. */
	seen?: true;
	/** The puzzle's answers were shown. It never gets a score. */
	givenUp?: true;
	hinted?: true;
};

export type DailyLog = Record<string, DayEntry>;

export const dailyRules = (language?: Language) => rulesFor('classic', {density: 'medium', language});

export const DAILY_RULES = dailyRules();

export const dailySeed = (date: string) => `daily ${date}`;

export const puzzleSeed = (date: string) => `puzzle ${date}`;

/** The date whose daily or puzzle a game would show, if it was given that date's seed and is dealt in the same way. */
export function dateDealtBy(seed: string, rules: Rules): string | undefined {
	const date = seed.slice(seed.indexOf(' ') + 1);
	const [ownSeed, own] = isPuzzle(rules) ? [puzzleSeed(date), rulesFor('puzzle')] : [dailySeed(date), DAILY_RULES];
	const dealsAlike = rules.size === own.size && rules.tiles === own.tiles && rules.density === own.density;
	return isDate(date) && seed === ownSeed && dealsAlike ? date : undefined;
}

/**
 * How a date's daily or puzzle stands. Only `done` is part of a streak. A board that was `seen` beforehand can only be
 * played as a replay, and is then `replayed`.
 */
export type DayStanding =
	| {state: 'unplayed' | 'begun' | 'seen' | 'given-up'; score?: undefined; hinted?: undefined}
	| {state: 'done' | 'late' | 'replayed'; score: number; hinted: boolean};

export function standingOn(log: DailyLog, date: string): DayStanding {
	const entry = log[date];
	if (!entry) return {state: 'unplayed'};
	const {score, late, seen, givenUp, hinted = false} = entry;
	if (givenUp) return {state: 'given-up'};
	if (score === null) return {state: seen ? 'seen' : 'begun'};
	return {state: seen ? 'replayed' : late ? 'late' : 'done', score, hinted};
}

/** Notes an attempt as it begins, so that quitting after a bad start does not earn a second one. */
export const beginDaily = (log: DailyLog, date: string, game: string, late = false): DailyLog =>
	log[date] ? log : {...log, [date]: {game, score: null, ...(late && {late})}};

/** Notes that a date's board was shown outside its attempt, unless that attempt is over. */
export function markSeen(log: DailyLog, date: string): DailyLog {
	const before = log[date] ?? {game: '', score: null};
	return before.score !== null || before.seen || before.givenUp ? log : {...log, [date]: {...before, seen: true}};
}

/** The log as it stands when only the `saved` games can be continued: any other attempt has just shown its board. */
export const withoutLostAttempts = (log: DailyLog, saved: readonly string[]): DailyLog =>
	Object.fromEntries(
		Object.entries(log).map(([date, entry]): [string, DayEntry] => [
			date,
			entry.score === null && !saved.includes(entry.game) ? {...entry, seen: true} : entry,
		]),
	);

/** Which attempt at a date a game is. */
export type DayAttempt = 'on-time' | 'late' | 'replay';

export const attemptIn = ({ranked, late}: Extract<GameKind, {name: 'daily'}>): DayAttempt =>
	ranked ? 'on-time' : late ? 'late' : 'replay';

/** How a date's game ended. The score is null for a puzzle that was given up. */
export type DayResult = {date: string; attempt: DayAttempt; score: number | null; hinted: boolean};

/** Notes the end of a date's game. The first ending stands. */
export function finishDaily(log: DailyLog, game: string, {date, attempt, score, hinted}: DayResult): DailyLog {
	const before = log[date] ?? {game, score: null};
	if (before.score !== null || before.givenUp) return log;
	if (score === null) return {...log, [date]: {game, score, givenUp: true}};
	const seen = attempt === 'replay' || before.seen || before.game !== game;
	const late = !seen && attempt === 'late';
	return {...log, [date]: {game, score, ...(late && {late}), ...(seen && {seen}), ...(hinted && {hinted})}};
}

export type Streak = {current: number; best: number};

export function streakOf(log: DailyLog, today: string): Streak {
	const runEndingOn = new Map<string, number>();
	const onTime = Object.keys(log).filter(date => standingOn(log, date).state === 'done');
	for (const date of onTime.sort()) runEndingOn.set(date, (runEndingOn.get(dayBefore(date)) ?? 0) + 1);
	// A streak that reached yesterday still stands until today is over.
	const current = runEndingOn.get(today) ?? runEndingOn.get(dayBefore(today)) ?? 0;
	return {current, best: Math.max(0, ...runEndingOn.values())};
}
