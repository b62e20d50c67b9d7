import type {Client} from '../../client/client.ts';
import {reviewPastGame} from '../../client/past-games.ts';
import type {ReviewedRound} from '../../core/coach/habits.ts';
import type {GameRecord} from '../../core/records/history.ts';
import {notationOf} from '../../core/solver/scoring.ts';
import {pastRoundLines} from '../../ui/plain/review.ts';
import {historyLines, pastGameTitle} from '../../ui/text/history-text.ts';
import {shortened} from '../../ui/text/phrases.ts';
import type {Flags} from '../options.ts';
import {UsageError} from '../process/exit.ts';
import {report} from '../report.ts';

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
			games => historyLines(games, flags.mode),
			games => games.map(publicRecord),
		);
	return report(
		flags,
		client => pastGame(client, number, flags),
		({record, rounds}, {store}) => [
			pastGameTitle(record),
			...rounds.flatMap((round, index) => [
				'',
				...(rounds.length > 1 ? [`Round ${index + 1}`] : []),
				...pastRoundLines(round, store.define),
			]),
		],
		({record, index, rounds}) => ({...publicRecord(record, index), rounds: rounds.map(publicRound)}),
	);
}
