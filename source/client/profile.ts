import {type MissedWord, withoutWords} from '../core/coach/practice.ts';
import {nameFault, UNNAMED_GUEST} from '../core/game/players.ts';
import type {DailyLog} from '../core/records/daily.ts';
import type {GameRecord} from '../core/records/history.ts';
import {addOwnWords} from '../core/records/own-words.ts';
import {initialsIn, type Settings} from '../core/records/settings.ts';
import {type Stats, statsOf} from '../core/records/stats.ts';
import {type ScoreTable, signScore} from '../core/records/top-ten.ts';
import {ENGLISH, type Language} from '../core/words/language.ts';
import {lookUp} from '../core/words/lexicon.ts';
import type {Environment} from '../host/environment.ts';
import type {Store} from '../host/store.ts';
import {recentHabits} from './past-games.ts';

/** What has been done of each day's round and puzzle. */
export type Calendar = {today: string; daily: DailyLog; puzzles: DailyLog};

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
		const history = (await this.#store.history.read()).filter(game => mode === undefined || game.mode === mode);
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
		return {today: this.#environment.today(), daily: await daily.read(), puzzles: await puzzles.read()};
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
