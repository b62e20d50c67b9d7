import type {Client} from '../../client/launcher.ts';
import {reviewPastGame} from '../../client/past-games.ts';
import type {ReviewedRound} from '../../core/coach/habits.ts';
import {parOf} from '../../core/opponents/par.ts';
import {sizeOfGame} from '../../core/records/game-groups.ts';
import {type GameRecord, isHinted, parOfGame, RELEASED_ROOM_VARIANT} from '../../core/records/history.ts';
import {roundResultsOn} from '../../core/records/match-results.ts';
import {notationOf} from '../../core/solver/scoring.ts';
import {ENGLISH, type Language} from '../../core/words/language.ts';
import {type Catalogue, ENGLISH_CATALOGUE, withWordsOf} from '../../ui/messages/catalogue.ts';
import {pastRoundLines} from '../../ui/plain/review.ts';
import {languageFlag, shortened} from '../../ui/text/format.ts';
import {historyLines, pastGameTitle} from '../../ui/text/records.ts';
import {fewestLine, playersLines} from '../../ui/text/show.ts';
import {statsLines} from '../../ui/text/stats.ts';
import {friendlyTableTitle, scoreTablesLines, tableTitle} from '../../ui/text/top-ten.ts';
import {report} from '../home.ts';
import {resolveLanguage} from '../language.ts';
import {say} from '../locale.ts';
import {type Flags, refuseFlags} from '../options.ts';
import {UsageError} from '../process/exit.ts';

export function scores(flags: Flags): Promise<void> {
	// Scripts tell the tables apart by their titles, so JSON keeps its own, in English.
	const load = async ({profile}: Client) =>
		(await profile.scores()).map(({key, entries}) => ({
			table: flags.json ? tableTitle(ENGLISH_CATALOGUE, key) : friendlyTableTitle(say, key),
			language: 'language' in key ? key.language?.id : undefined,
			entries: entries.map(({initials, score, date, bestWord}) => ({initials, score, date, bestWord})),
		}));
	return report(
		flags,
		load,
		(tables, {store}) => scoreTablesLines(withWordsOf(say, ENGLISH, store.spell), tables),
		tables => tables.map(({table, entries}) => ({table, entries})),
	);
}

export const stats = (flags: Flags) =>
	report(
		flags,
		({profile, store}) =>
			profile.stats(flags.mode, resolveLanguage(flags, store, profile.language).language, flags.language !== undefined),
		(stats, {profile, store}) => {
			const {language} = resolveLanguage(flags, store, profile.language);
			const lines = statsLines(withWordsOf(say, language, store.spell), stats, language, profile.language);
			if (flags.language !== undefined) return [say.statistics.narrowed({language: language.name}), ...lines];
			const others = profile.languages.filter(({id}) => id !== language.id && stats.languages.includes(id));
			const pointerTo = (other: Language) =>
				say.statistics.otherLanguage({language: other.name, command: `boggle stats${languageFlag(other, language)}`});
			return others.length > 0 ? [...lines, '', ...others.map(pointerTo)] : lines;
		},
	);

const historyIn = async ({profile}: Client, {mode}: Flags) =>
	(await profile.history()).filter(game => mode === undefined || game.mode === mode);

function publicRecord(record: GameRecord, index: number) {
	const {day, mode, score, byLength, longest, best, puzzle, attempt, overtime} = record;
	const variant = record.variant === 'room' ? RELEASED_ROOM_VARIANT : record.variant;
	const hasReview = record.rounds !== undefined;
	const details = {
		size: sizeOfGame(record),
		hinted: isHinted(record),
		attempt,
		overtime,
		par: parOfGame(record)?.par ?? null,
	};
	return {number: index + 1, day, mode, variant, score, byLength, longest, best, puzzle, hasReview, ...details};
}

const publicRound = ({board, rules, review: {score, possible, marks, seconds, times, all}}: ReviewedRound) => ({
	board: notationOf(board, rules),
	score,
	possible,
	par: marks ? parOf(marks) : null,
	seconds,
	times,
	words: all.map(({word, points, path, common, status}) => ({word, points, path, common, status})),
});

async function recordAt(client: Client, number: string, flags: Flags) {
	const games = await historyIn(client, flags);
	const index = /^\d+$/.test(number) ? Number(number) - 1 : -1;
	const record = games[index];
	if (record) return {record, index};
	const values = {typed: shortened(number, 20), count: games.length};
	throw new UsageError(say.historyCommand[games.length > 0 ? 'noSuchGame' : 'nonePlayed'](values));
}

async function printResults(number: string | undefined, flags: Flags): Promise<void> {
	if (number === undefined) throw new UsageError(say.flagConflicts.csvNeedsGame());
	refuseFlags(flags, ['json'], say.flagConflicts.withCsv);
	const {resultsCsv} = await import('../../storage/results-file.ts');
	// Each row ends in a carriage return, and printing adds the line feed.
	return report(
		flags,
		client => recordAt(client, number, flags),
		({record}) => resultsCsv(record).split('\n').slice(0, -1),
	);
}

/** Everyone's words in a round that the player led, and the common words that fewest of them found. */
function resultsLines(
	say: Catalogue,
	{results = [], language}: GameRecord,
	{board, rules, review}: ReviewedRound,
	index: number,
): string[] {
	const round = roundResultsOn(results, notationOf(board, rules), index);
	const lists = round?.players.map(({words}) => words) ?? [];
	return round && lists.length > 1
		? [...playersLines(say, round, language), ...fewestLine(say, review.all, lists, review.targets)]
		: [];
}

export function history(number: string | undefined, flags: Flags): Promise<void> {
	if (flags.csv) return printResults(number, flags);
	if (number === undefined)
		return report(
			flags,
			client => historyIn(client, flags),
			(games, {store, profile}) =>
				historyLines(withWordsOf(say, ENGLISH, store.spell), games, profile.languages, flags.mode),
			games => games.map(publicRecord),
		);
	return report(
		flags,
		async client => {
			const game = await recordAt(client, number, flags);
			return {...game, rounds: await reviewPastGame(client.store, game.record)};
		},
		({record, rounds}, {store, profile}) => [
			pastGameTitle(say, record, profile.languages),
			...rounds.flatMap((round, index) => {
				const spelling = withWordsOf(say, round.rules.language, store.spell);
				return [
					'',
					...(rounds.length > 1 ? [say.shakeScreen.round({round: index + 1})] : []),
					...pastRoundLines(spelling, round, store.define),
					...resultsLines(spelling, record, round, index),
				];
			}),
		],
		({record, index, rounds}) => ({
			...publicRecord(record, index),
			rounds: rounds.map(publicRound),
			results: record.results,
		}),
	);
}
