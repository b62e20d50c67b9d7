import {practiceBoard} from '../core/coach/practice.ts';
import {newGame} from '../core/game/reducer.ts';
import type {Rules} from '../core/game/rules.ts';
import type {GameState, Setup} from '../core/game/state.ts';
import {type Streak, streakOf} from '../core/profile/daily.ts';
import type {Settings} from '../core/profile/settings.ts';
import {type Stats, statsOf} from '../core/profile/stats.ts';
import {DEFAULT_INITIALS, type ScoreTable, signScore} from '../core/profile/top-ten.ts';
import {type Result, succeed} from '../core/result.ts';
import {decodeChallenge} from '../core/rivals/challenge-code.ts';
import type {CodeFault} from '../core/rivals/code-envelope.ts';
import {playRivals} from '../core/rivals/rivals.ts';
import type {Environment} from '../host/environment.ts';
import {boardFor, Session} from '../host/session.ts';
import {casualSetup, challengeSetup, dailySetup, type GameRequest, practiceSetup} from '../host/setups.ts';
import {type Define, type EarlierRecording, type Save, type Store, saveOf} from '../host/store.ts';
import {attemptDaily} from './daily-attempt.ts';
import {recordResult} from './records.ts';
import {claimSave, discardSave} from './saved-games.ts';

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
		const deal = (first: boolean) => this.#deal(dailySetup(date, first), today);
		const save = date === today ? await attemptDaily(this.#store, date, deal) : saveOf(deal(false));
		return this.#open(save, save.recorded ? 'complete' : 'possible');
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
		await this.#background;
		const {save} = await claimSave(this.#store, {id});
		return this.#open(save, save.recorded ? 'complete' : 'possible');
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
		return (await this.#store.saves.list()).flatMap(({save, openAt}) => (openAt ? [] : [save.game]));
	}

	discard(game: GameState): Promise<void> {
		return discardSave(this.#store, game.id);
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

	#deal(setup: Setup, day = this.environment.today()): GameState {
		const words = this.#wordsFor(setup);
		return playRivals(newGame(this.environment.unique(), day, setup, boardFor(setup, 0, words)), words.lexicon);
	}

	#begin(setup: Setup): Session {
		return this.#open(saveOf(this.#deal(setup)), 'none');
	}

	#open({game}: Save, earlier: EarlierRecording): Session {
		const words = this.#wordsFor(game.setup);
		void this.leave();
		this.#session = new Session(game, {
			store: this.#store,
			environment: this.environment,
			words,
			initials: () => this.initials,
			earlier,
			record: result => recordResult(this.#store, result, this.initials, earlier),
		});
		return this.#session;
	}

	#inBackground(work: Promise<unknown> | undefined): void {
		this.#background = Promise.all([this.#background, work]).then(() => {});
	}
}
