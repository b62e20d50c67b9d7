import type {PracticeLog} from '../core/coach/practice.ts';
import type {WordData} from '../core/game/dealing.ts';
import type {GameState} from '../core/game/state.ts';
import type {DailyLog} from '../core/profile/daily.ts';
import type {GameRecord} from '../core/profile/history.ts';
import type {Settings} from '../core/profile/settings.ts';
import type {ScoreTable} from '../core/profile/top-ten.ts';

/** One stored value. It never throws: trouble is reported as a notice, and the game goes on. */
export type Stored<Value> = {
	read(): Promise<Value>;
	/** Changes the value as it is on disk now, under a lock. Giving the same value back writes nothing. */
	update(change: (value: Value) => Value): Promise<{value: Value; saved: boolean}>;
};

export type Saves = {
	/** The games that no running program is playing, the latest first. */
	list(): Promise<GameState[]>;
	/** `open` says that this program is still playing it. False if it could not be saved. */
	put(game: GameState, open: boolean): Promise<boolean>;
	remove(id: string): Promise<void>;
};

export type Definition = {lemma: string; partOfSpeech: string; gloss: string};
export type Define = (word: string) => Definition | undefined;

/** Everything on disk, as the host sees it. */
export type Store = {
	scores: Stored<ScoreTable[]>;
	history: Stored<GameRecord[]>;
	daily: Stored<DailyLog>;
	practice: Stored<PracticeLog>;
	settings: Stored<Settings>;
	saves: Saves;
	/** The built-in words, or the player's own list. */
	words(dictionary: string | null, minLength: number): WordData;
	define: Define;
};

/** What the player must be told about their files. */
export type Notice =
	| {code: 'moved-aside'; what: string; to: string}
	| {code: 'newer'; what: string; path: string}
	| {code: 'unreadable' | 'unsaved'; what: string; path: string; cause: string}
	| {code: 'skipped-words'; path: string; count: number; example: string};
