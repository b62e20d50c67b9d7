import type {Challenge} from '../core/challenge/challenge-code.ts';
import {habitKindsIn} from '../core/coach/habits.ts';
import type {Agenda} from '../core/coach/intake.ts';
import {habitBoard, practiceBoard} from '../core/coach/practice-board.ts';
import {PlayerError} from '../core/faults.ts';
import type {WordData} from '../core/game/dealing.ts';
import {isMatch, isPuzzle, type Rules, rulesFor} from '../core/game/rules.ts';
import type {GameState, Setup} from '../core/game/state.ts';
import {dailyRules} from '../core/records/daily.ts';
import type {Language} from '../core/words/language.ts';
import {dealGame} from '../host/dealing.ts';
import type {Environment} from '../host/environment.ts';
import {type Host, hostLocally} from '../host/local-host.ts';
import type {Network} from '../host/network.ts';
import {casualSetup, challengeSetup, dailySetup, type GameRequest, practiceSetup, requestLike} from '../host/setups.ts';
import type {GameSave, ListedSave, Store} from '../host/store.ts';
import {type Line, localLine} from '../protocol/connection.ts';
import type {EarlierRecording} from '../protocol/messages.ts';
import {roomRules} from '../protocol/room.ts';
import {Profile} from './profile.ts';
import {type GameConnection, withRecording} from './recorder.ts';
import {
	type Hosted,
	type HostRequest,
	type JoinRequest,
	joinRoom,
	openRoom,
	reopenRoom,
	returnToServer,
} from './rooms.ts';
import {
	attemptDaily,
	claimSave,
	discardSave,
	forgetOldInvites,
	isResumable,
	noteSeenBoard,
	recordLeftovers,
	unfinishedPuzzle,
	type Wanted,
} from './saved-games.ts';
import {refuseRudeNames, wordsFor} from './words.ts';

/** A game to open. It is plain data, so an interface can ask for one without doing anything itself. */
export type Launch =
	| {type: 'casual'; request: GameRequest}
	/** On the words that are due, with `more` new ones than the day's share if asked, or on a habit by its id. */
	| {type: 'practice'; request: GameRequest; habit?: string; more?: boolean}
	| {type: 'daily' | 'puzzle'; date?: string; language?: Language}
	| {type: 'challenge'; challenge: Challenge; dictionary?: string}
	| ({type: 'resume'} & Wanted)
	| ({type: 'host'} & HostRequest)
	| ({type: 'join'} & JoinRequest)
	/** One like the last on a fresh board, or after a daily or a challenge the player's own Classic. */
	| {type: 'again'};

/** Practice was asked for with no word due. */
export class NothingToPractise extends PlayerError {
	readonly request: GameRequest;
	readonly agenda: Agenda;

	constructor(request: GameRequest, agenda: Agenda) {
		super({code: 'nothing-to-practise'});
		this.request = request;
		this.agenda = agenda;
	}
}

/** How games are reached. */
type Links = {makeLine?: () => Line; network?: () => Promise<Network>};

type Opened = {id: string; host: Host; written(): Promise<unknown>; close(): Promise<void>};

/** Starts and resumes games, one at a time. */
class Launcher {
	readonly #store: Store;
	readonly #environment: Environment;
	readonly #profile: Profile;
	readonly #links: Links;
	#opened: Opened | undefined;
	#lastSetup: Setup | undefined;
	#opening: Promise<unknown> = Promise.resolve();
	/** Work on earlier games that nobody is waiting for. */
	#background: Promise<unknown> = Promise.resolve();

	constructor(store: Store, environment: Environment, profile: Profile, links: Links) {
		this.#store = store;
		this.#environment = environment;
		this.#profile = profile;
		this.#links = links;
	}

	/** Opens a game, and leaves the one before saved. Throws a `PlayerError` if this one cannot be had. */
	open(launch: Launch): Promise<GameConnection> {
		const opening = this.#open(launch);
		this.#opening = opening.catch(() => {});
		return opening;
	}

	/** Closes the current game and waits for all writing. True if that game is left saved. */
	async leave(expectedBack = false): Promise<boolean> {
		await this.#opening;
		const saved = this.#closeCurrent(expectedBack);
		await Promise.all([this.#background, this.#profile.written]);
		return saved;
	}

	/** Resolves once the current game, as it stands, is on disk. */
	async saved(): Promise<void> {
		await Promise.all([this.#opened?.host.saved(), this.#opened?.written(), this.#profile.written]);
	}

	/** Finishes what earlier starts left undone. */
	catchUp(): Promise<unknown> {
		this.#background = this.#background.then(async () => {
			await recordLeftovers(this.#store, this.#profile.initials, this.#opened?.id);
			await forgetOldInvites(this.#store, this.#environment.today());
			await this.#store.tidy();
		});
		return this.#background;
	}

	async savedGames(): Promise<ListedSave[]> {
		await this.#background;
		return (await this.#store.saves.list()).filter(({save}) => isResumable(save));
	}

	discard(id: string): Promise<void> {
		return discardSave(this.#store, id);
	}

	async #open(launch: Launch): Promise<GameConnection> {
		void this.#closeCurrent();
		const environment = this.#environment;
		if (launch.type === 'casual') return this.#begin(casualSetup(launch.request, environment.unique()));
		if (launch.type === 'challenge') return this.#begin(challengeSetup(launch.challenge, launch.dictionary));
		if (launch.type === 'again') return this.#open(this.#nextAfter(this.#lastSetup!));

		// The rest read what the game before may still be writing.
		await this.#background;
		if (launch.type === 'host') return this.#openRoom(launch);
		if (launch.type === 'join') return this.#adopt(await joinRoom(launch, await this.#roomClient()));
		if (launch.type === 'resume') {
			const {save, words} = await claimSave(this.#store, launch);
			if ('invite' in save) return this.#adopt(await returnToServer(save, await this.#roomClient()));
			return 'room' in save
				? this.#adopt(await reopenRoom(save, words, await this.#roomClient()))
				: this.#continue(save, words);
		}
		if (launch.type === 'practice') return this.#begin(await this.#practiceSetup(launch));
		const {type, date = environment.today(), language} = launch;
		return this.#openDated(date, type === 'daily' ? dailyRules(language) : rulesFor('puzzle', {language}));
	}

	#withFamilySetting = (rules: Rules): Rules => (this.#profile.family ? {...rules, family: true} : rules);

	async #openDated(date: string, standard: Rules): Promise<GameConnection> {
		const rules = this.#withFamilySetting(standard);
		const today = this.#environment.today();
		const words = await wordsFor(this.#store, 'daily', null, rules);
		const begun = isPuzzle(rules) && (await unfinishedPuzzle(this.#store, date, rules));
		if (begun) return this.#continue(begun, words);
		if (date > today) return this.#begin(dailySetup(date, 'replay', rules));
		const attempt = date === today ? 'on-time' : 'late';
		const deal = (first: boolean) =>
			dealGame(this.#environment.unique(), today, dailySetup(date, first ? attempt : 'replay', rules), words);
		return this.#continue(await attemptDaily(this.#store, date, rules, deal), words);
	}

	/** The game that follows one. A daily or a challenge has no next, so the player's own Classic follows those. */
	#nextAfter(last: Setup): Launch {
		const {kind, rules} = last;
		if (kind.name === 'practice') return {type: 'practice', request: requestLike(last), habit: kind.habit};
		if (kind.name === 'casual' || isPuzzle(rules)) return {type: 'casual', request: requestLike(last)};
		const language = kind.name === 'daily' ? rules.language : this.#profile.language;
		return {
			type: 'casual',
			request: {rules: rulesFor('classic', {...this.#profile.settings.setups.classic, language})},
		};
	}

	async #openRoom(request: HostRequest): Promise<GameConnection> {
		const {choices} = request.plan;
		const plan = {...request.plan, choices: this.#profile.family ? {...choices, family: true} : choices};
		const connection = this.#adopt(await openRoom({...request, plan}, await this.#roomClient()));
		if (plan.boards.length === 0) await noteSeenBoard(this.#store, plan.seed, roomRules(plan));
		return connection;
	}

	async #practiceSetup({request, habit, more}: Extract<Launch, {type: 'practice'}>): Promise<Setup> {
		const rules = this.#withFamilySetting(request.rules);
		const words = await wordsFor(this.#store, 'practice', request.dictionary ?? null, rules);
		const seed = request.seed ?? this.#environment.unique();
		const kind = habitKindsIn(rules).find(({id}) => id === habit);
		const due = habit ? [] : await this.#profile.practice.takeDue(request, more);
		const board = habit ? kind && habitBoard(kind, rules, seed, words) : practiceBoard(due, rules, seed, words);
		if (board) return practiceSetup(request, board, habit);
		if (habit) throw new PlayerError({code: 'no-habit-board', habit});
		if (due.length > 0) throw new PlayerError({code: 'no-practice-board'});
		throw new NothingToPractise(request, await this.#profile.practice.agenda(request));
	}

	async #roomClient() {
		return {
			store: this.#store,
			environment: this.#environment,
			profile: this.#profile,
			network: await this.#links.network!(),
		};
	}

	async #begin(asked: Setup): Promise<GameConnection> {
		const setup = {...asked, rules: this.#withFamilySetting(asked.rules)};
		const words = await wordsFor(this.#store, setup.kind.name, setup.dictionary, setup.rules);
		if (isMatch(setup.rules)) await refuseRudeNames(this.#store, setup.rules, words, setup.players);
		const game = dealGame(this.#environment.unique(), this.#environment.today(), setup, words);
		if (setup.boards.length === 0) await noteSeenBoard(this.#store, setup.seed, setup.rules);
		return this.#host(game, 'none', words);
	}

	#continue({game, recorded}: GameSave, words: WordData): GameConnection {
		return this.#host(game, recorded ? 'complete' : 'possible', words);
	}

	#host(game: GameState, earlier: EarlierRecording, words: WordData): GameConnection {
		const line = (this.#links.makeLine ?? localLine)();
		const parts = {saves: this.#store.saves, environment: this.#environment, words};
		this.#lastSetup = game.setup;
		return this.#adopt({id: game.id, connection: line.connection, host: hostLocally(game, earlier, line.end, parts)});
	}

	#adopt({id, connection, host}: Hosted): GameConnection {
		const recording = withRecording(connection, this.#store, () => this.#profile.initials, this.#environment.today);
		this.#opened = {id, host, ...recording};
		return recording.connection;
	}

	async #closeCurrent(expectedBack = false): Promise<boolean> {
		const opened = this.#opened;
		this.#opened = undefined;
		if (!opened) return false;
		const closing = opened.host.close(expectedBack);
		this.#background = Promise.all([this.#background, closing.then(opened.close)]).then(() => {});
		return closing;
	}
}

/** The player's side of the game, which both front ends work through. */
export type Client = {store: Store; environment: Environment; profile: Profile; launcher: Launcher};

export async function openClient(store: Store, environment: Environment, links: Links = {}): Promise<Client> {
	const profile = new Profile(store, environment, await store.settings.read());
	return {store, environment, profile, launcher: new Launcher(store, environment, profile, links)};
}
