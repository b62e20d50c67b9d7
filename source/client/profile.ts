import {nameFault} from '../core/game/players.ts';
import {type Streak, streakOf} from '../core/profile/daily.ts';
import {addOwnWords} from '../core/profile/own-words.ts';
import {initialsIn, type Settings} from '../core/profile/settings.ts';
import {type Stats, statsOf} from '../core/profile/stats.ts';
import {type ScoreTable, signScore} from '../core/profile/top-ten.ts';
import {ENGLISH, type Language, unlessEnglish} from '../core/words/language.ts';
import type {Environment} from '../host/environment.ts';
import type {Store} from '../host/store.ts';
import {type Progress, progressOf} from '../host/store.ts';

export type DailyStatus = {today: string; begun: boolean; score: number | null; streak: Streak};

/** The player's settings and records. */
export class Profile {
	readonly #store: Store;
	readonly #environment: Environment;
	#settings: Settings;
	/** Writes that nobody is waiting for. */
	#writing: Promise<unknown> = Promise.resolve();

	static async open(store: Store, environment: Environment): Promise<Profile> {
		return new Profile(store, environment, await store.settings.read());
	}

	private constructor(store: Store, environment: Environment, settings: Settings) {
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

	get languages(): Language[] {
		return this.#store.languages().map(({language}) => language);
	}

	/** The one in the settings, or English if that is gone. */
	get language(): Language {
		const id = this.#settings.language;
		return (id !== ENGLISH.id && this.languages.find(language => language.id === id)) || ENGLISH;
	}

	/** For a room: the last name given, or else the login name. */
	get name(): string {
		const login = this.#environment.loginName ?? '';
		return (
			this.#settings.name ?? (nameFault(login) ? 'Player' : login.trim().replace(/^./u, first => first.toUpperCase()))
		);
	}

	/** Resolves once every change so far is on disk. */
	get written(): Promise<unknown> {
		return this.#writing;
	}

	remember(change: Partial<Settings>): void {
		this.#settings = {...this.#settings, ...change};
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

	async stats(): Promise<Stats> {
		const {history, challenges} = this.#store;
		const {daily} = this.#progressIn(this.language);
		const friends = (await challenges.read()).friends.toReversed();
		return statsOf(await history.read(), await daily.read(), this.#environment.today(), friends);
	}

	async dailyStatus(language = this.language): Promise<DailyStatus> {
		const log = await this.#progressIn(language).daily.read();
		const today = this.#environment.today();
		return {today, begun: today in log, score: log[today]?.score ?? null, streak: streakOf(log, today)};
	}

	#progressIn(language: Language): Progress {
		return progressOf(this.#store, unlessEnglish(language).language?.id);
	}

	#inBackground(write: Promise<unknown>): void {
		this.#writing = Promise.all([this.#writing, write]).then(() => {});
	}
}
