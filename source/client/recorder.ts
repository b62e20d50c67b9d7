import {noteGame, withNotes} from '../core/coach/practice.ts';
import {isSingleRound} from '../core/game/rules.ts';
import {wordsOf} from '../core/game/tally.ts';
import type {View} from '../core/game/view.ts';
import {keepRound, type Rivalry, rivalryWith} from '../core/records/challenge-log.ts';
import {finishDaily, type Streak, standingOn, streakOf} from '../core/records/daily.ts';
import type {GameResult} from '../core/records/game-result.ts';
import type {GameRecord} from '../core/records/history.ts';
import {enterScore, entriesOf, type ScoreTable} from '../core/records/top-ten.ts';
import {type SeenRound, unfinishedRecord, withSeen} from '../core/records/unfinished.ts';
import type {Store} from '../host/store.ts';
import {type Connection, type End, mailbox} from '../protocol/connection.ts';
import type {EarlierRecording, NumberedCommand} from '../protocol/messages.ts';
import type {News} from './session.ts';

type TopTen = ScoreTable & {
	/** This game's, if it got in. */
	place?: number;
	saved: boolean;
};

/** What the result of a game shows of its records. */
export type Recorded = {topTen?: TopTen; streak?: Streak; rivalry?: Rivalry};

/** Enters a score at once, under the last initials, so that it is safe whatever happens at the prompt. */
async function enterTopTen(store: Store, {topTen, record}: GameResult, initials: string): Promise<TopTen | undefined> {
	if (!topTen) return undefined;
	const {key, bestWord} = topTen;
	const entry = {initials, score: record.score, date: record.day, bestWord, game: record.id};
	const {value, saved} = await store.scores.update(tables => enterScore(tables, key, entry));
	const entries = entriesOf(value, key);
	const place = entries.findIndex(({game}) => game === record.id);
	return {key, entries, place: place < 0 ? undefined : place, saved};
}

async function logDay(store: Store, {dated, record, language}: GameResult) {
	if (!dated) return undefined;
	const file = store.progressIn(language)[record.puzzle ? 'puzzles' : 'daily'];
	const {value, saved} = await file.update(log => finishDaily(log, record.id, dated));
	const extendsStreak = value[dated.date]?.game === record.id && standingOn(value, dated.date).state === 'done';
	return {streak: extendsStreak ? streakOf(value, dated.date) : undefined, saved};
}

async function logChallengeRound(store: Store, {played}: GameResult) {
	if (!played) return undefined;
	const {value, saved} = await store.challenges.update(log => keepRound(log, played));
	return {rivalry: played.meeting && rivalryWith(value, played.meeting.name), saved};
}

/**
 * Writes a decided game to every file that keeps it. Each knows a game by its id, so doing this twice changes
 * nothing. `shown` has what the result needs; `complete` waits for the rest, and says whether all were written.
 */
export function recordResult(
	store: Store,
	result: GameResult,
	initials: string,
	earlier: EarlierRecording,
	today = result.record.day,
) {
	const first = Promise.all([
		enterTopTen(store, result, initials),
		logDay(store, result),
		logChallengeRound(store, result),
	]);
	const shown = first.then(
		([topTen, daily, kept]): Recorded => ({topTen, streak: daily?.streak, rivalry: kept?.rivalry}),
	);

	const complete = first.then(async files => {
		if (earlier === 'complete') return true;
		const inHistory = await store.history.add(result.record, earlier === 'possible');
		// The practice log remembers only its latest games, so it comes last: it is never left to be tried again.
		if (!inHistory || files.some(file => file?.saved === false)) return false;
		return (
			await store
				.progressIn(result.language)
				.practice.update(log => noteGame(log, result.record.id, result.rounds, today))
		).saved;
	});
	return {shown, complete};
}

/** Adds the words found in overtime to a game that was recorded at its buzzer, so that they do not count as missed. */
async function recordOvertime(store: Store, {id, rules, overtime}: View, kept: number, today: string): Promise<void> {
	const words = wordsOf(overtime);
	await store.history.amend(id, {overtime: words});
	await store
		.progressIn(rules.language.id)
		.practice.update(log => withNotes(log, {found: words.slice(kept), missed: []}, today));
}

/** What a front end hears: the host's news, and how its own machine recorded the game. */
export type GameMessage = News | ({type: 'recorded'} & Recorded);

export type GameConnection = End<NumberedCommand, GameMessage>;

/** Stands between a front end and its host, and keeps the player's records on the player's own machine. */
export function withRecording(host: Connection, store: Store, initials: () => string, today: () => string) {
	const messages = mailbox<GameMessage>();
	/** Each record that has come, as JSON, by its id. */
	const seen = new Map<string, string>();
	const incomplete = new Set<string>();
	let writing: Promise<unknown> = Promise.resolve();
	let rounds: readonly SeenRound[] = [];
	let isLost = false;
	let overtimeKept = 0;
	let latest: View | undefined;

	function keepOvertime(): void {
		const view = latest;
		if (!view || view.overtime.length <= overtimeKept || !isSingleRound(view.rules)) return;
		const kept = overtimeKept;
		overtimeKept = view.overtime.length;
		writing = writing.then(() => recordOvertime(store, view, kept, today()));
	}

	async function record(result: GameResult, earlier: EarlierRecording): Promise<void> {
		const {shown, complete} = recordResult(store, result, initials(), earlier, today());
		messages.post({type: 'recorded', ...(await shown)});
		if (!(await complete)) incomplete.add(result.record.id);
		host.send({type: 'recorded', game: result.record.id, complete: await complete});
	}

	/** Takes a result that has come before, which a room's leader may since have changed by a ruling. */
	async function recordAgain(record: GameRecord, isChanged: boolean): Promise<void> {
		if (isChanged) await store.history.amend(record.id, record);
		host.send({type: 'recorded', game: record.id, complete: !incomplete.has(record.id)});
	}

	host.subscribe(message => {
		if (message.type === 'update' && message.view.rules.turns === 'together')
			rounds = message.view.phase === 'finished' ? [] : withSeen(rounds, message.view, message.reviews?.[0]);
		if (message.type === 'update') latest = message.view;
		if (latest?.phase === 'finished') keepOvertime();
		if (message.type === 'link') isLost = !message.up;
		if (message.type === 'closed') isLost = message.reason === 'gone';
		if (message.type !== 'result') return messages.post(message);
		const {result, earlier} = message;
		const [before, now] = [seen.get(result.record.id), JSON.stringify(result.record)];
		seen.set(result.record.id, now);
		if (before === undefined) writing = writing.then(() => record(result, earlier));
		else writing = writing.then(() => recordAgain(result.record, before !== now));
	});

	const connection: GameConnection = {send: host.send, subscribe: messages.subscribe};
	return {
		connection,
		written: () => writing,
		/** On leaving, overtime so far is kept, and a guest who has lost the room keeps what they know of its game. */
		async close(): Promise<void> {
			const record = isLost && unfinishedRecord(rounds, today());
			keepOvertime();
			await writing;
			if (record) await store.history.add(record, false);
		},
	};
}
