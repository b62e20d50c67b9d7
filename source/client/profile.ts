import {nameFault, UNNAMED_GUEST} from '../core/game/players.ts';
import {type DailyLog, standingOn, withoutLostAttempts} from '../core/records/daily.ts';
import {languageOfGame} from '../core/records/game-groups.ts';
import type {GameRecord} from '../core/records/history.ts';
import {levelOf, ratedRounds} from '../core/records/level.ts';
import {addOwnWords, removeOwnWords} from '../core/records/own-words.ts';
import {initialsIn, type Settings} from '../core/records/settings.ts';
import {type Stats, statsOf} from '../core/records/stats.ts';
import {type ScoreTable, signScore} from '../core/records/top-ten.ts';
import {ENGLISH, type Language} from '../core/words/language.ts';
import type {Environment} from '../host/environment.ts';
import type {Store, Stored} from '../host/store.ts';
import {ratedHistory, recentHabits} from './past-games.ts';
import {type PracticeWords, practiceWordsIn} from './practice-words.ts';

/** What has been done of each day's round and puzzle. */
export type Calendar = {today: string; daily: DailyLog; puzzles: DailyLog};

/** The player's settings and records. */
export class Profile {
	readonly practice: PracticeWords;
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
		this.practice = practiceWordsIn(
			store,
			() => environment.today(),
			() => this.family,
			write => this.#inBackground(write),
		);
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

	/** Adds a word to the player's own, or takes it off again. */
	setOwnWord(word: string, {id}: Language, added: boolean): void {
		const change = added ? addOwnWords : removeOwnWords;
		this.#inBackground(this.#store.progressIn(id).ownWords.update(list => change(list, [word])));
	}

	scores(): Promise<ScoreTable[]> {
		return this.#store.scores.read();
	}

	/** The latest first. */
	async history(): Promise<GameRecord[]> {
		return (await ratedHistory(this.#store)).toReversed();
	}

	async level(language = this.language): Promise<number | null> {
		return levelOf(ratedRounds(await ratedHistory(this.#store), language.id));
	}

	/** The statistics of all games, or of one mode's. The level, habits and streaks are one language's, and so is the rest if it `isNarrowed`. */
	async stats(mode?: string, language = this.language, isNarrowed = false): Promise<Stats> {
		const all = await ratedHistory(this.#store);
		const history = all.filter(
			game =>
				!game.presented &&
				(mode === undefined || game.mode === mode) &&
				(!isNarrowed || languageOfGame(game) === language.id),
		);
		const {today, daily, puzzles} = await this.calendar(language);
		const friends = (await this.#store.challenges.read()).friends.toReversed();
		return statsOf(history, daily, today, {
			friends,
			puzzles,
			rated: ratedRounds(all, language.id),
			languages: [...new Set(all.map(languageOfGame))].sort(),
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

	#inBackground(write: Promise<unknown>): void {
		this.#writing = Promise.all([this.#writing, write]).then(() => {});
	}
}
