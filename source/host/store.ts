import type {PracticeLog} from '../core/coach/practice.ts';
import type {Fault, Whereabouts} from '../core/faults.ts';
import type {WordData} from '../core/game/dealing.ts';
import type {Rules} from '../core/game/rules.ts';
import type {GameState} from '../core/game/state.ts';
import type {Column, Reading} from '../core/maker/reading.ts';
import type {ChallengeLog} from '../core/records/challenge-log.ts';
import type {DailyLog} from '../core/records/daily.ts';
import type {GameRecord} from '../core/records/history.ts';
import type {Settings} from '../core/records/settings.ts';
import type {ScoreTable} from '../core/records/top-ten.ts';
import type {Result} from '../core/result.ts';
import type {Define} from '../core/words/dictionary.ts';
import type {Language} from '../core/words/language.ts';
import type {Notice} from './notices.ts';
import type {RoomRecord} from './room/record.ts';

/** One stored value. It never throws: trouble is reported as a notice, and the game goes on. */
export type Stored<Value> = {
	read(): Promise<Value>;
	/** Changes the value as it is on disk now, under a lock. Giving the same value back writes nothing. */
	update(change: (value: Value) => Value): Promise<{value: Value; saved: boolean}>;
};

export type History = {
	read(): Promise<GameRecord[]>;
	/** Adds a game, and says whether it was saved. Only one that is `maybeAdded` is looked for among the old ones. */
	add(record: GameRecord, maybeAdded: boolean): Promise<boolean>;
	/** Changes one of the latest games. One that has been archived stays as it is. */
	amend(id: string, change: Partial<GameRecord>): Promise<void>;
};

/** A saved game. `recorded` says that it is decided and in the records, and that only overtime keeps it here. */
export type GameSave = {id: string; game: GameState; recorded: boolean};

/** Where a room in a player's own program listens. `listen` is null for every interface, and `sshPort` for no SSH. */
type Listening = {listen: string | null; port: number; sshPort: number | null; web?: boolean; webUrl?: string};

/** A saved room. In its lobby it has no game. */
export type RoomSave = {id: string; room: RoomRecord; game: GameState | null; listening: Listening};

/** A server's saved room. `running` says that its clocks were stopped only by the saving. */
export type ServerSave = Omit<RoomSave, 'listening'> & {running: boolean};

export type ServerSaves = {
	/** The saved rooms. `age` is the milliseconds since the last change. */
	list(): Promise<{id: string; age: number; kept?: boolean}[]>;
	read(id: string): Promise<ServerSave | undefined>;
	/** False if it could not be saved. */
	put(save: ServerSave): Promise<boolean>;
	remove(id: string): Promise<void>;
	/** Tries a write that leaves nothing behind. False if it failed. */
	probe(): Promise<boolean>;
	/** The cause of the latest failure of either kind of write. */
	readonly lastFault: Fault | undefined;
};

/** The way back to a room that the player opened on a server, which keeps the room itself. `token` is their seat's. */
export type InviteSave = {id: string; invite: string; day: string; kept?: boolean; token?: string; game: null};

export type Save = GameSave | RoomSave | InviteSave;

export const saveOf = (game: GameState): GameSave => ({id: game.id, game, recorded: false});

export type ListedSave = {save: Save; openAt?: Whereabouts};

export type Saves = {
	/** The latest first. */
	list(): Promise<ListedSave[]>;
	/** Makes a save this program's, unless it is gone or another program has it. */
	claim(id: string): Promise<Result<Save, {openAt?: Whereabouts}>>;
	/** Saves a game, and says whether that worked. `open` says that this program is still playing it. */
	put(save: Save, open: boolean): Promise<boolean>;
	remove(id: string): Promise<void>;
};

/** A guest's claim to a seat. A room is known by its secret. */
export type Ticket = {room: string; name: string; token: string};

export type Tickets = {
	/** The token of a seat that this name had in that room, or with `anyName` that anyone had; or else the fresh one. */
	take(fresh: Ticket, anyName: boolean): Promise<string>;
};

export type KnownLanguage = {language: Language; aliases: string[]; builtIn: boolean};

export type ListRules = Pick<Rules, 'minLength' | 'language' | 'skipCapitalised'>;

/** Whether a name or a guess is rude, in the language of some words or in English. */
export type IsRude = (text: string, words: WordData) => boolean;

/** Where words come from. Each way throws a `PlayerError` for words that cannot be had. */
export type WordSource = {
	/** A language's own words. They take those that the player has added. */
	words(rules?: Partial<ListRules>, added?: readonly string[]): WordData;
	/** Those of a list that the player names. */
	listedWords(path: string, rules: ListRules): Promise<WordData>;
	define: Define;
	/** A word with its accents, if it has any and its language is here. */
	spell(word: string, languageId: string): string | undefined;
	rudeness(): Promise<IsRude>;
	/** Reads a short list of words, from a file or as it was pasted. */
	readList(from: {path: string} | {text: string}, language: Language, column?: Column): Promise<Reading>;
	/** Another language that suits some words better, if any of them would lose a letter in this one. */
	betterLanguage(texts: readonly string[], language: Language): Language | undefined;
	/** English first. */
	languages(): KnownLanguage[];
};

export type Progress = {
	daily: Stored<DailyLog>;
	puzzles: Stored<DailyLog>;
	practice: Stored<PracticeLog>;
	ownWords: Stored<string[]>;
};

/** Everything on disk, as the host sees it.  */
export type Store = WordSource & {
	scores: Stored<ScoreTable[]>;
	history: History;
	/** The files that each language has of its own, by its id. */
	progressIn(language: string): Progress;
	challenges: Stored<ChallengeLog>;
	settings: Stored<Settings>;
	saves: Saves;
	tickets: Tickets;
	/** Writes a page to print, over no other file, and gives its path. Throws a `PlayerError` if it cannot. */
	writePage(page: string): Promise<string>;
	/** The same for a match's results, as a spreadsheet. */
	writeResults(record: GameRecord): Promise<string>;
	/** Clears away what killed programs left. */
	tidy(): Promise<void>;
	notify(notice: Notice): void;
};
