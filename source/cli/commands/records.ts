import type {Client} from '../../client/client.ts';
import {reviewPastGame} from '../../client/past-games.ts';
import type {ReviewedRound} from '../../core/coach/habits.ts';
import type {GameRecord} from '../../core/records/history.ts';
import {PlayerError} from '../../core/result.ts';
import {notationOf} from '../../core/solver/scoring.ts';
import {foldIn} from '../../core/words/language.ts';
import {pastRoundLines} from '../../ui/plain/review.ts';
import {splitGuesses} from '../../ui/text/entries.ts';
import {noticeText} from '../../ui/text/faults.ts';
import {plural, shortened, upper} from '../../ui/text/format.ts';
import {historyLines, pastGameTitle, scoreTablesLines, tableTitle} from '../../ui/text/records.ts';
import {statsLines} from '../../ui/text/stats.ts';
import {openHome, tellingOnce} from '../front-ends.ts';
import {withLanguage} from '../language.ts';
import {say} from '../locale.ts';
import type {Flags} from '../options.ts';
import {UsageError, warn} from '../process/exit.ts';
import {printLines} from '../process/output.ts';

/** A report from a file that could not be read would pass for an empty one, so that is a failure. */
export async function report<Data>(
	{json}: Flags,
	load: (client: Client) => Promise<Data>,
	lines: (data: Data, client: Client) => string[],
	asJson = (data: Data): unknown => data,
) {
	let failure: string | undefined;
	const tell = tellingOnce(warn);
	const client = await openHome(notice => {
		if (notice.code === 'newer' || notice.code === 'unreadable') failure = noticeText(say, notice);
		else tell(notice);
	});
	await client.launcher.catchUp();
	// Only the report's own files matter.
	failure = undefined;
	const data = await load(client);
	if (failure) throw new PlayerError(failure);
	await printLines(json ? [JSON.stringify(asJson(data))] : lines(data, client));
}

async function publicScores({profile}: Client) {
	return (await profile.scores()).map(({key, entries}) => ({
		table: tableTitle(say, key),
		entries: entries.map(({initials, score, date, bestWord}) => ({initials, score, date, bestWord})),
	}));
}

export const scores = (flags: Flags) => report(flags, publicScores, tables => scoreTablesLines(say, tables));

export const stats = (flags: Flags) =>
	report(
		flags,
		({profile}) => profile.stats(flags.mode),
		stats => statsLines(say, stats),
	);

const historyIn = async ({profile}: Client, {mode}: Flags) =>
	(await profile.history()).filter(game => mode === undefined || game.mode === mode);

function publicRecord({day, mode, variant, score, byLength, longest, best, puzzle, rounds}: GameRecord, index: number) {
	return {
		number: index + 1,
		day,
		mode,
		variant,
		score,
		byLength,
		longest,
		best,
		puzzle,
		hasReview: rounds !== undefined,
	};
}

const publicRound = ({board, rules, review: {score, possible, seconds, times, all}}: ReviewedRound) => ({
	board: notationOf(board, rules),
	score,
	possible,
	seconds,
	times,
	words: all.map(({word, points, path, common, status}) => ({word, points, path, common, status})),
});

async function pastGame(client: Client, number: string, flags: Flags) {
	const games = await historyIn(client, flags);
	const index = /^\d+$/.test(number) ? Number(number) - 1 : -1;
	const record = games[index];
	if (!record)
		throw new UsageError(
			`There is no game "${shortened(number, 20)}". ${games.length > 0 ? `They go from 1, the latest, to ${games.length}.` : 'None has been played.'}`,
		);
	return {record, index, rounds: await reviewPastGame(client.store, record)};
}

export function history(number: string | undefined, flags: Flags): Promise<void> {
	if (number === undefined)
		return report(
			flags,
			client => historyIn(client, flags),
			games => historyLines(say, games, flags.mode),
			games => games.map(publicRecord),
		);
	return report(
		flags,
		client => pastGame(client, number, flags),
		({record, rounds}, {store}) => [
			pastGameTitle(say, record),
			...rounds.flatMap((round, index) => [
				'',
				...(rounds.length > 1 ? [`Round ${index + 1}`] : []),
				...pastRoundLines(say, round, store.define),
			]),
		],
		({record, index, rounds}) => ({...publicRecord(record, index), rounds: rounds.map(publicRound)}),
	);
}

async function changePracticeWords(
	{profile, store}: Client,
	action: string,
	typed: string[],
	flags: Flags,
): Promise<string[]> {
	const {language} = withLanguage(flags, store, profile.language);
	const missed = await profile.practiceWords(language);
	if (action === 'list')
		return missed.length > 0
			? missed.map(({word, misses}) => `${upper(word)}: missed ${plural(misses, 'time')}`)
			: [say.coach.noPracticeWords()];
	const words = typed
		.flatMap(splitGuesses)
		.filter(word => word !== '')
		.map(word => foldIn(language, word));
	if (words.length === 0) throw new UsageError('Name at least one word.');
	const unknown = words.filter(word => !missed.some(entry => entry.word === word));
	if (unknown.length > 0)
		throw new PlayerError(
			`Not among your practice words: ${shortened(unknown.map(upper).join(', '), 200)}. Nothing was changed.`,
		);
	if (!(await profile.dropPracticeWords(words, language))) throw new PlayerError('Nothing was changed.');
	return [`Removed ${words.map(upper).join(', ')}.`];
}

export function practiceWords(action: string, typed: string[], flags: Flags): Promise<void> {
	if (action === 'list' && typed.length > 0) throw new UsageError('practice list takes no words.');
	return report(
		flags,
		client => changePracticeWords(client, action, typed, flags),
		lines => lines,
	);
}
