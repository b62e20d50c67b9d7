import type {Board} from '../board/board.ts';
import type {GivenWord} from '../maker/given-words.ts';
import type {Player, TimedWord} from './players.ts';
import type {Rules} from './rules.ts';

/** Why this game is being played. It decides how the result is kept, and which words are targets. */
export type GameKind =
	| {readonly name: 'casual'}
	/** A board from the maker has `planted` words. It is `made` if it comes with no recorded round to play against. */
	| {readonly name: 'challenge' | 'made'; readonly planted?: readonly string[]}
	/** Only a day's first attempt is ranked, and not if it is `late`: begun on a later day. Any other is a replay. */
	| {readonly name: 'daily'; readonly date: string; readonly ranked: boolean; readonly late?: true}
	| {readonly name: 'practice'; readonly targets: readonly string[]; readonly habit?: string};

export type Setup = {
	readonly rules: Rules;
	readonly kind: GameKind;
	/** A seat is an index into these. */
	readonly players: readonly Player[];
	readonly seed: string;
	/** The boards of the first rounds. Later ones are dealt from the seed. */
	readonly boards: readonly Board[];
	/** Whether the player could have seen the board beforehand. */
	readonly boardKnown: boolean;
	/** For a match, the words to hide in its boards. */
	readonly list?: readonly GivenWord[];
	/** The path of the player's own word list. */
	readonly dictionary: string | null;
};

export type Hint = {readonly word: string; readonly step: number};

/**
 * The statuses of a turn under way, which are also its seat's phase. When time is up, a round on paper is `listing`
 * until the lists are compared, and a single round is `buzzed` until its answers are seen, so `overtime` can follow.
 */
export const UNDER_WAY = ['playing', 'paused', 'listing', 'buzzed', 'overtime'] as const;

/** A bot's or a recording's turn is played when the round is dealt, and so has `ended` from the start. */
export const TURN_STATUSES = ['absent', 'ready', ...UNDER_WAY, 'ended'] as const;

/** Why a turn ended: its time or tries ran out, its player chose to stop, or nothing was left to find. */
export const ENDINGS = ['buzzer', 'choice', 'solved'] as const;
export type Ending = (typeof ENDINGS)[number];

/** One seat's part in one round. */
export type Turn = {
	readonly status: (typeof TURN_STATUSES)[number];
	readonly found: readonly TimedWord[];
	readonly overtime: readonly string[];
	/** The milliseconds played before `since`. Once the turn is over, this is when it ended. */
	readonly elapsed: number;
	/** The host's time when the clock last started, or null while it is stopped. */
	readonly since: number | null;
	readonly hint: Hint | null;
	readonly ending: Ending | null;
	/** The guesses that were not in the dictionary. Kept only under rules that count them. */
	readonly wrong?: readonly string[];
	/** In a match, the guesses that were refused or struck out, for its results and for rulings. */
	readonly refused?: readonly TimedWord[];
	/** The milliseconds that a room's leader has added to the clock. */
	readonly added?: number;
	/** The words that hints were about. */
	readonly hinted?: readonly string[];
	/** Kept only in a puzzle. */
	readonly hintsTaken?: number;
	/** What was written on paper, right or wrong. It becomes `found` when the lists are compared. */
	readonly list?: readonly string[];
};

export const RULINGS = ['allowed', 'struck'] as const;
export type Ruling = (typeof RULINGS)[number];

/** A table's decision on a word, or a room leader's. It holds for everyone who has that word. */
export type RuledWord = {readonly word: string; readonly ruling: Ruling};

/** One board, and each seat's turn on it. */
export type Round = {
	readonly board: Board;
	readonly turns: readonly Turn[];
	readonly rulings?: readonly RuledWord[];
	/** The opponents' marks, by a player's shortest word, if they were worked out when the round was dealt. */
	readonly marks?: Readonly<Record<string, readonly number[]>>;
};

export const HINT_USES = ['none', 'warned', 'used'] as const;

export type GameState = {
	readonly id: string;
	/** The local date on which the game began. */
	readonly day: string;
	readonly setup: Setup;
	/** The last is the current one. */
	readonly rounds: readonly Round[];
	/** By seat, whether hints were used. The first request only gives a warning. */
	readonly hints: readonly (typeof HINT_USES)[number][];
	/** The words that a puzzle asks for. They are fixed when it is dealt, so that a later list cannot change them. */
	readonly answers?: readonly string[];
	/** Set once a word that the player added to the list has scored. */
	readonly ownWordScored?: true;
};

export function freshTurn(status: Turn['status']): Turn {
	return {status, found: [], overtime: [], elapsed: 0, since: null, hint: null, ending: null};
}

export const currentRound = (state: GameState) => state.rounds.at(-1)!;

export const playerAt = ({setup}: GameState, seat: number) => setup.players[seat]!;

/** A seat's turn in a round, by default the current one. */
export const turnOf = (state: GameState, seat: number, round = currentRound(state)) => round.turns[seat]!;

export const withRound = (state: GameState, change: Partial<Round>): GameState => ({
	...state,
	rounds: state.rounds.with(-1, {...currentRound(state), ...change}),
});

/** Changes the turns of the current round. Gives the same state back if none changes. */
export function mapTurns(state: GameState, change: (turn: Turn, seat: number) => Turn): GameState {
	const before = currentRound(state).turns;
	const turns = before.map(change);
	return turns.every((turn, seat) => turn === before[seat]) ? state : withRound(state, {turns});
}

export const withTurn = (state: GameState, seat: number, change: Partial<Turn>) =>
	mapTurns(state, (turn, index) => (index === seat ? {...turn, ...change} : turn));

export const rulingOn = ({rulings}: Pick<Round, 'rulings'>, word: string) =>
	rulings?.find(ruled => ruled.word === word)?.ruling;

export const scoredIn = ({turns}: Round) =>
	turns.flatMap(({found, overtime}) => [...found.map(({word}) => word), ...overtime]);

/** Whether a round is played for its targets alone, and ends once they are found. */
export const isDrill = ({kind}: {kind: {name: GameKind['name']}}) => kind.name === 'practice';

export const plantedIn = ({kind}: Setup) => ('planted' in kind ? kind.planted : undefined);

export const targetsOf = (setup: Setup) =>
	setup.kind.name === 'practice' ? setup.kind.targets : (plantedIn(setup) ?? []);

/** The seats of the people, as against bots and recordings, in a set-up or a view. */
export const peopleOf = ({players}: {players: readonly Pick<Player, 'kind'>[]}) =>
	players.flatMap(({kind}, seat) => (kind === 'person' ? [seat] : []));

/** Whether a seat took part in any round. */
export const hasPlayed = ({rounds}: GameState, seat: number) =>
	rounds.some(({turns}) => turns[seat]?.status !== 'absent');
