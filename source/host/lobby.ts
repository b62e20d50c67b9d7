import {practiceBoard} from '../core/coach/practice.ts';
import {newGame} from '../core/game/reducer.ts';
import type {Rules} from '../core/game/rules.ts';
import type {GameState, Setup} from '../core/game/state.ts';
import {beginDaily, type Streak, streakOf} from '../core/profile/daily.ts';
import type {Settings} from '../core/profile/settings.ts';
import {type Stats, statsOf} from '../core/profile/stats.ts';
import {DEFAULT_INITIALS, type ScoreTable, signScore} from '../core/profile/top-ten.ts';
import {PlayerError, type Result, succeed} from '../core/result.ts';
import {decodeChallenge} from '../core/rivals/challenge-code.ts';
import type {CodeFault} from '../core/rivals/code-envelope.ts';
import {playRivals} from '../core/rivals/rivals.ts';
import type {Environment} from './environment.ts';
import {boardFor, Session} from './session.ts';
import {casualSetup, challengeSetup, dailySetup, type GameRequest, practiceSetup} from './setups.ts';
import type {Define, Store} from './store.ts';

export type DailyStatus = {today: string; begun: boolean; score: number | null; streak: Streak};

/** What a front end talks to: it starts and resumes games, one at a time, and answers from the stored data. */
export class Lobby {
	readonly #store: Store;
	readonly environment: Environment;
	#settings: Settings;
	#session: Session | undefined;
	/** Writes that nobody is waiting for. */
	#background: Promise<unknown> = Promise.resolve();

	static async open(store: Store, environment: Environment): Promise<Lobby> {
		return new Lobby(store, environment, await store.settings.read());
	}

	private constructor(store: Store, environment: Environment, settings: Settings) {
		this.#store = store;
		this.environment = environment;
		this.#settings = settings;
	}

	get settings(): Settings {
		return this.#settings;
	}

	get initials(): string {
		return this.#settings.initials ?? DEFAULT_INITIALS;
	}

	get define(): Define {
		return this.#store.define;
	}

	/** The game being played, or just finished. */
	get session(): Session | undefined {
		return this.#session;
	}

	remember(change: Partial<Settings>): void {
		this.#settings = {...this.#settings, ...change};
		this.#inBackground(this.#store.settings.update(settings => ({...settings, ...change})));
	}

	/** Puts initials on a game's top-ten entry, and keeps them for next time. */
	sign(session: Session, initials: string): void {
		this.remember({initials});
		this.#inBackground(this.#store.scores.update(tables => signScore(tables, session.id, initials)));
	}

	start(request: GameRequest): Session {
		return this.#begin(casualSetup(request, this.environment.unique()));
	}

	/** An unfinished first attempt is continued, not replaced. */
	async startDaily(date = this.environment.today()): Promise<Session> {
		const today = this.environment.today();
		const id = this.environment.unique();
		if (date !== today) return this.#begin(dailySetup(date, false), id, today);
		const first = (await this.#store.daily.update(log => beginDaily(log, date, id))).value[date]!.game;
		const unfinished = first === id ? undefined : (await this.savedGames()).find(game => game.id === first);
		return unfinished ? this.#open(unfinished) : this.#begin(dailySetup(date, first === id), id, today);
	}

	startChallenge(code: string, dictionary?: string): Result<Session, CodeFault> {
		const challenge = decodeChallenge(code);
		return challenge.ok ? succeed(this.#begin(challengeSetup(challenge.value, dictionary))) : challenge;
	}

	/** Undefined if there are no missed words to practise. */
	async startPractice(request: GameRequest): Promise<Session | undefined> {
		await this.leave();
		const {lexicon} = this.#store.words(request.dictionary ?? null, request.rules.minLength);
		const seed = request.seed ?? this.environment.unique();
		const built = practiceBoard(await this.#store.practice.read(), request.rules, seed, lexicon);
		return built && this.#begin(practiceSetup(request, built.board, built.targets));
	}

	/** Loads a word list now, so that a bad one is refused before any screen opens. */
	checkDictionary(path: string, {minLength}: Rules): void {
		this.#store.words(path, minLength);
	}

	/** Continues a saved game, by default the latest. It is read again: another window may have played on since. */
	async resume(id?: string): Promise<Session> {
		const game = (await this.savedGames()).find(game => id === undefined || game.id === id);
		if (game) return this.#open(game);
		throw new PlayerError(
			id === undefined ? 'There is no interrupted game to resume.' : 'That game was continued in another window.',
		);
	}

	/** Closes the current game and waits for all writing. True if that game is left saved. */
	async leave(): Promise<boolean> {
		const closing = this.#session?.close();
		this.#session = undefined;
		this.#inBackground(closing);
		await this.#background;
		return (await closing) ?? false;
	}

	async savedGames(): Promise<GameState[]> {
		await this.#background;
		return this.#store.saves.list();
	}

	discard(game: GameState): Promise<void> {
		return this.#store.saves.remove(game.id);
	}

	scores(): Promise<ScoreTable[]> {
		return this.#store.scores.read();
	}

	async stats(): Promise<Stats> {
		return statsOf(await this.#store.history.read(), await this.#store.daily.read(), this.environment.today());
	}

	async dailyStatus(): Promise<DailyStatus> {
		const log = await this.#store.daily.read();
		const today = this.environment.today();
		return {today, begun: today in log, score: log[today]?.score ?? null, streak: streakOf(log, today)};
	}

	#wordsFor({dictionary, rules}: Setup) {
		return this.#store.words(dictionary, rules.minLength);
	}

	#begin(setup: Setup, id = this.environment.unique(), day = this.environment.today()): Session {
		const words = this.#wordsFor(setup);
		return this.#open(playRivals(newGame(id, day, setup, boardFor(setup, 0, words)), words.lexicon));
	}

	#open(game: GameState): Session {
		const words = this.#wordsFor(game.setup);
		void this.leave();
		this.#session = new Session(game, {
			store: this.#store,
			environment: this.environment,
			words,
			initials: () => this.initials,
		});
		return this.#session;
	}

	#inBackground(work: Promise<unknown> | undefined): void {
		this.#background = Promise.all([this.#background, work]).then(() => {});
	}
}
