// What can go wrong that a player must be told of. Lower layers give a code and its details, and only the interface
// puts them into words, for one viewer: each code has a phrase under `faults` in the catalogue.

/** Another running program, which has a saved game open. */
export type Whereabouts = {pid: number; suspended: boolean; terminal?: string};

/** The details of a failed connection: the host, whether it was to open a room there, and whether a key was sent. */
type Dialling = {host: string; opening: boolean; hasKey: boolean};

/** What an entry of a word list must be. `isForeign` says that the example is in another alphabet. */
type WordRule = {min: number; max: number; language: string; isEnglish: boolean; isForeign: boolean};

export type Fault =
	// Rules and dealing.
	| {code: 'rule-limit'; rule: string; min: number; max: number}
	| {code: 'no-fair-board'; density: string; fewest: number; most: number; longWord: number}
	| {code: 'no-puzzle'; minLength: number}
	| {code: 'no-habit-board'; habit: string}
	| {code: 'nothing-to-practise' | 'no-practice-board' | 'no-family-board'}
	// Saved and past games.
	| {code: 'open-elsewhere'; game: 'saved' | 'latest' | 'daily' | 'puzzle'; openAt: Whereabouts}
	| {code: 'nothing-to-resume' | 'finished-elsewhere' | 'no-save-with-list' | 'no-boards-kept' | 'damaged-record'}
	// Files. `system` is an error of the operating system's, with its own words for a code that has no phrase.
	| {code: 'system'; errno?: string; message: string}
	| {code: 'dead-link'; name: string; target: string}
	| {code: 'stuck-damaged'; cause: Fault}
	| {code: 'file-exists'; path: string}
	| {code: 'home-in-use'; path: string; pid: number}
	| {code: 'endless-line'; most: number}
	| {code: 'damaged' | 'newer' | 'truncated'}
	// Languages and word lists.
	| {code: 'unwritable' | 'unreadable-dictionary' | 'unreadable-list'; path: string; cause: Fault}
	| {code: 'unreadable-language'; path: string; cause: Fault; builtIn: boolean}
	| {code: 'other-language' | 'language-missing' | 'language-gone'; language: string}
	| {code: 'too-many-letters' | 'long-list'; count: number; most: number}
	| {code: 'too-few-words'; count: number; fewest: number}
	| {code: 'list-too-large'; path: string; megabytes: number; unpacked: boolean}
	| {code: 'damaged-gzip' | 'document' | 'empty-list' | 'all-capitalised' | 'affix-file'; path: string}
	| {code: 'archive'; path: string; format: string}
	| {code: 'other-code-page'; path: string; example: string}
	| {code: 'long-line'; path: string; line: number; most: number}
	| ({code: 'unplayable-list'; path: string; playable: number; entries: number; example: string} & WordRule)
	| {code: 'unreadable-hunspell'; dic: string; cause: Fault}
	| {code: 'too-many-forms'; dic: string; most: number; ofOneWord: boolean}
	| {code: 'unknown-encoding' | 'bad-condition'}
	| {code: 'list-unfit'; word: string}
	// Opening and leading a room. `quoted` is in words already, such as those of a host who sent no known code.
	| {
			code: 'cannot-listen';
			purpose: 'room' | 'server' | 'ssh';
			host: string;
			port: number;
			errno: string;
			message: string;
	  }
	| {code: 'port-needed'; cause: Fault}
	| {code: 'quoted'; text: string}
	| {code: 'bad-server' | 'plan-too-large' | 'list-on-server' | 'language-fixed'}
	| {code: 'nobody-to-play' | 'name-fixed' | 'old-server' | 'no-results'}
	// Invites that cannot be read.
	| {code: 'invite-length'; length: number}
	| {code: 'invite-missing'; origin: string}
	| {code: 'invite-typo' | 'invite-end' | 'invite-character' | 'invite-url' | 'invite-cut-short' | 'invite-too-long'}
	// Getting into a room. But for the first two, these are the refusals of the protocol.
	| ({code: 'unreachable'; errno: string; detail?: string} & Dialling)
	| ({code: 'not-a-room' | 'wrong-secret' | 'no-room' | 'wrong-key'} & Dialling)
	| ({code: 'throttled'; retry?: {limit: 'rooms' | 'keys'; seconds: number}} & Dialling)
	| {code: 'no-space' | 'no-language' | 'other-release' | 'removed' | 'locked' | 'rude-name' | 'no-kept-space'}
	| {code: 'full'}
	// Why a guest over SSH is not let in, or is let go.
	| {code: 'namesake-away'; name: string}
	| {
			code:
				| 'ssh-throttled'
				| 'ssh-full'
				| 'ssh-crowded'
				| 'ssh-no-room'
				| 'ssh-no-terminal'
				| 'wrong-seat-code'
				| 'wrong-seat-codes'
				| 'no-name'
				| 'line-closed'
				| 'room-closed'
				| 'room-stopped'
				| 'screen-failed'
				| 'flood';
	  };

/** A fault that is thrown. `errorText` words it for the player. */
export class PlayerError extends Error {
	readonly fault: Fault;

	constructor(fault: Fault) {
		super();
		this.fault = fault;
	}

	override get message(): string {
		return this.fault.code;
	}
}

/** Any error as a fault, such as the cause of a failed file operation. */
export function faultOf(error: unknown): Fault {
	if (error instanceof PlayerError) return error.fault;
	const {code: errno, message = String(error)}: {code?: string; message?: string} = Object(error);
	return {code: 'system', errno, message};
}
