import type {Fault, Whereabouts} from '../core/faults.ts';
/** The kinds of stored file, and of entry that can be damaged without the rest of its file. */
export type FileKind =
	| 'scores'
	| 'history'
	| 'daily'
	| 'puzzles'
	| 'challenges'
	| 'practice'
	| 'settings'
	| 'own-words'
	| 'save'
	| 'saves'
	| 'room'
	| 'rooms'
	| 'tickets'
	| 'host-key'
	| 'language';

export type EntryKind =
	| 'table'
	| 'score'
	| 'game'
	| 'day'
	| 'rounds'
	| 'friends'
	| 'round'
	| 'friend'
	| 'round-count'
	| 'recent-rounds'
	| 'recent-round'
	| 'word'
	| 'listed-word'
	| 'setting'
	| 'setup'
	| 'seat';

/** An entry that a schema refused. `label` is its key, or its place from 1, and `within` that of its outermost holder. */
export type BadEntry = {
	kind: EntryKind;
	label: string | number;
	within: string | number;
	complaint: 'unknown' | 'missing' | 'wrong';
	/** The field at fault, unless it is the whole entry, and its value as JSON. */
	field?: string;
	value: string;
};

/** What the player must be told about their files. */
export type Notice =
	/** `original` has the file as it was. With no bad entries named, none of it could be used. */
	| {code: 'damaged'; what: FileKind; original: string; badEntries: BadEntry[]}
	/** A saved game has scored words that its list, null for the built-in one, no longer holds. */
	| {code: 'lost-words'; path: string | null; count: number}
	| {code: 'no-short-words'}
	| {code: 'stems-only'; path: string; aff: string}
	| {code: 'passed-over'; openAt: Whereabouts}
	| {code: 'newer'; what: FileKind; path: string}
	| {code: 'unreadable' | 'unsaved'; what: FileKind; path: string; cause: Fault}
	| {code: 'skipped-words' | 'capitalised'; path: string; count: number; example: string};

export type Notify = (notice: Notice) => void;
