import {findPath} from '../core/board/trace.ts';
import {type Habit, habitsOf, RECENT_GAMES, type ReviewedRound} from '../core/coach/habits.ts';
import {type MissedWord, withoutWords} from '../core/coach/practice.ts';
import {reviewAttempt} from '../core/coach/review.ts';
import {PlayerError} from '../core/faults.ts';
import {earlierAnswers} from '../core/game/dealing.ts';
import {nameFault, UNNAMED_GUEST} from '../core/game/players.ts';
import {withAnswers, withListed} from '../core/game/solution.ts';
import {type DailyLog, standingOn, withoutLostAttempts} from '../core/records/daily.ts';
import {attemptsIn} from '../core/records/game-result.ts';
import type {GameRecord} from '../core/records/history.ts';
import {addOwnWords} from '../core/records/own-words.ts';
import {initialsIn, type Settings} from '../core/records/settings.ts';
import {type Stats, statsOf} from '../core/records/stats.ts';
import {type ScoreTable, signScore} from '../core/records/top-ten.ts';
import {notationOf} from '../core/solver/scoring.ts';
import {solve} from '../core/solver/solve.ts';
import {ENGLISH, type Language} from '../core/words/language.ts';
import {lookUp} from '../core/words/lexicon.ts';
import type {Environment} from '../host/environment.ts';
import type {Store, Stored} from '../host/store.ts';

/**
 * A past game's rounds, reviewed with today's list, the added words that applied to it, and a puzzle's own answers.
 * Throws a `PlayerError` if they cannot be had.
 */
export async function reviewPastGame(store: Store, record: GameRecord): Promise<ReviewedRound[]> {
	if (!record.rounds?.length) throw new PlayerError({code: 'no-boards-kept'});
	// Reading the other languages takes time, and most players have no game in one.
	const english = attemptsIn(record, []);
	const attempts = english.ok
		? english
		: attemptsIn(
				record,
				store.languages().map(({language}) => language),
			);
	if (!attempts.ok) {
		const {fault} = attempts;
		throw new PlayerError(
			typeof fault === 'string' ? {code: 'damaged-record'} : {code: 'language-gone', language: fault.missing},
		);
	}
	const {dictionary, ownWords} = record;
	const {rules} = attempts.value[0]!;
	const words = dictionary === undefined ? store.words(rules, ownWords) : await store.listedWords(dictionary, rules);
	return attempts.value.map(attempt => {
		const {board, rules} = attempt;
		const answers = record.puzzle && (record.answers ?? earlierAnswers(board, rules, words));
		const targets = record.list?.filter(word => findPath(board, word));
		const solution = withListed(
			withAnswers(solve(board, words.lexicon, rules), answers),
			targets?.map(word => ({word})) ?? [],
			board,
			rules,
		);
		// What a leader struck out is no lesson.
		const struck = record.results?.find(round => round.board === notationOf(board, rules))?.struck;
		const standing = solution.filter(({word}) => !struck?.includes(word));
		return {board, rules, review: reviewAttempt({...attempt, ...(targets && {targets})}, words.lexicon, standing)};
	});
}

/** Whether a game tells of habits. A puzzle has no clock, and a list of one's own may be slow to read, or gone. */
const showsHabits = ({rounds, puzzle, dictionary}: GameRecord) => rounds && !puzzle && dictionary === undefined;

/** The habits in the latest games of one language, so that Practice can follow. */
export async function recentHabits(store: Store, history: readonly GameRecord[], {id}: Language): Promise<Habit[]> {
	const games = history.filter(showsHabits).slice(-RECENT_GAMES);
	const rounds = await Promise.all(
		games.map(record =>
			reviewPastGame(store, record).catch(error => (error instanceof PlayerError ? [] : Promise.reject(error))),
		),
	);
	return habitsOf(rounds.flat().filter(({rules}) => rules.language.id === id));
}

/** What has been done of each day's round and puzzle. */
export type Calendar = {today: string; daily: DailyLog; puzzles: DailyLog};

/** The player's settings and records. */
export class Profile {
	readonly #store: Store;
	readonly #environment: Environment;
	#settings: Settings;
	#isFamilyRun = false;
	/** Writes that nobody is waiting for. */
	#writing: Promise<unknown> = Promise.resolve();

	constructor(store: Store, environment: Environment, settings: Settings) {
		this.#store = store;
		this.#environment = environment;
		this.#settings = settings;
	}

	get settings(): Settings {
		return this.#settings;
	}

	get initials(): string {
		return initialsIn(this.#settings);
	}

	/** Whether new games are family games. */
	get family(): boolean {
		return this.#isFamilyRun || this.#settings.family;
	}

	/** Makes them so until the program ends, or the player changes that setting. */
	playAsFamily(): void {
		this.#isFamilyRun = true;
	}

	get languages(): Language[] {
		return this.#store.languages().map(({language}) => language);
	}

	/** The language in the settings, or English if that is gone. */
	get language(): Language {
		const id = this.#settings.language;
		return (id !== ENGLISH.id && this.languages.find(language => language.id === id)) || ENGLISH;
	}

	/** The player's name in a room: the last one given, or else the login name. */
	get name(): string {
		const login = this.#environment.loginName ?? '';
		return (
			this.#settings.name ??
			(nameFault(login) ? UNNAMED_GUEST : login.trim().replace(/^./u, first => first.toUpperCase()))
		);
	}

	/** Resolves once every change so far is on disk. */
	get written(): Promise<unknown> {
		return this.#writing;
	}

	remember(change: Partial<Settings>): void {
		this.#settings = {...this.#settings, ...change};
		if ('family' in change) this.#isFamilyRun = false;
		this.#inBackground(this.#store.settings.update(settings => ({...settings, ...change})));
	}

	/** Puts initials on a game's top-ten entry. */
	sign(game: string, initials: string): void {
		this.#inBackground(this.#store.scores.update(tables => signScore(tables, game, initials)));
	}

	addWord(word: string): void {
		this.#inBackground(this.#store.ownWords.update(list => addOwnWords(list, [word])));
	}

	scores(): Promise<ScoreTable[]> {
		return this.#store.scores.read();
	}

	/** The latest first. */
	async history(): Promise<GameRecord[]> {
		return (await this.#store.history.read()).toReversed();
	}

	/** The statistics of all games, or of one mode's. */
	async stats(mode?: string, language = this.language): Promise<Stats> {
		const history = (await this.#store.history.read()).filter(
			game => !game.presented && (mode === undefined || game.mode === mode),
		);
		const {today, daily, puzzles} = await this.calendar(language);
		const friends = (await this.#store.challenges.read()).friends.toReversed();
		return statsOf(history, daily, today, {
			friends,
			puzzles,
			habits: await recentHabits(this.#store, history, language),
		});
	}

	async calendar(language = this.language): Promise<Calendar> {
		const {daily, puzzles} = this.#store.progressIn(language.id);
		return {
			today: this.#environment.today(),
			daily: await this.#standing(daily),
			puzzles: await this.#standing(puzzles),
		};
	}

	/** Reads a log, in which a date is begun only while its game is still saved. */
	async #standing(file: Stored<DailyLog>): Promise<DailyLog> {
		const log = await file.read();
		if (!Object.keys(log).some(date => standingOn(log, date).state === 'begun')) return log;
		return withoutLostAttempts(
			log,
			(await this.#store.saves.list()).map(({save}) => save.id),
		);
	}

	/** The words to practise, the most missed first. One that has since been withheld is left out. */
	async practiceWords(language = this.language): Promise<MissedWord[]> {
		const {lexicon} = this.#store.words({language});
		return (await this.#store.progressIn(language.id).practice.read()).words.filter(
			({word}) => !lookUp(lexicon, word)?.withheld,
		);
	}

	/** Takes words off the practice list. False if that could not be saved. */
	async dropPracticeWords(words: readonly string[], language = this.language): Promise<boolean> {
		const write = this.#store.progressIn(language.id).practice.update(log => withoutWords(log, words));
		this.#inBackground(write);
		return (await write).saved;
	}

	#inBackground(write: Promise<unknown>): void {
		this.#writing = Promise.all([this.#writing, write]).then(() => {});
	}
}
