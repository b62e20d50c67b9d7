import type {Board} from '../board/board.ts';
import type {Player, TimedWord} from './players.ts';
import type {Rules} from './rules.ts';

/** Why this game is being played. It decides how the result is kept, never how words are judged. */
export type Occasion =
	| {readonly kind: 'casual'}
	| {readonly kind: 'daily'; readonly date: string; readonly counts: boolean}
	| {readonly kind: 'challenge'}
	| {readonly kind: 'practice'; readonly targets: readonly string[]};

export type Setup = {
	readonly rules: Rules;
	readonly occasion: Occasion;
	readonly players: readonly Player[];
	/** Whether a different person goes first each round. */
	readonly rotate: boolean;
	readonly seed: string;
	/** The boards of the first rounds. Later ones are dealt from the seed. */
	readonly boards: readonly Board[];
	/** Whether the board could be known beforehand. */
	readonly chosen: boolean;
	/** The path of the player's own word list. */
	readonly dictionary: string | null;
};

export type Round = {
	readonly board: Board;
	/** By player. */
	readonly found: readonly (readonly TimedWord[])[];
	readonly overtime: readonly string[];
};

export type Hint = {readonly word: string; readonly step: number};

export type Turn = {
	readonly player: number;
	/** The milliseconds played before `since`. */
	readonly elapsed: number;
	/** The host's time when the clock last started, or null while it stands. */
	readonly since: number | null;
	readonly hint: Hint | null;
};

export const TURN_PHASES = ['handover', 'playing', 'paused'] as const;
export const ENDED_PHASES = ['reveal', 'buzzed', 'overtime', 'finished'] as const;

/**
 * `reveal` stands between the rounds of a match. `buzzed` is a single round whose time ran out and whose answers
 * are still unseen, so that `overtime` can follow.
 */
export type Phase =
	{readonly name: (typeof TURN_PHASES)[number]; readonly turn: Turn} | {readonly name: (typeof ENDED_PHASES)[number]};

export const HINT_USES = ['none', 'warned', 'used'] as const;

export type GameState = {
	readonly id: string;
	/** The local date on which the game began. */
	readonly day: string;
	readonly setup: Setup;
	/** The last is the current one. */
	readonly rounds: readonly Round[];
	readonly phase: Phase;
	readonly hints: (typeof HINT_USES)[number];
};

export const currentRound = (state: GameState) => state.rounds.at(-1)!;

export const turnOf = ({phase}: GameState) => ('turn' in phase ? phase.turn : undefined);

export const isMatch = (rules: Rules) => rules.target !== null;

/** Whether the score can no longer change. */
export const isDecided = ({phase}: GameState) => !('turn' in phase) && phase.name !== 'reveal';

/** Their seats, in a set-up or in a view. */
export const peopleOf = ({players}: {players: readonly Pick<Player, 'kind'>[]}) =>
	[...players.keys()].filter(seat => players[seat]!.kind === 'person');

/** The people in the order of their turns in a round, counted from 0. */
export function turnOrder(setup: Setup, round: number): number[] {
	const people = peopleOf(setup);
	const first = setup.rotate ? round % people.length : 0;
	return [...people.slice(first), ...people.slice(0, first)];
}

/** Whether a decided game can still go into overtime. */
export const mayPlayOn = ({phase}: GameState) => phase.name === 'buzzed' || phase.name === 'overtime';

export const scoredIn = ({found, overtime}: Round) => [...found.flat().map(({word}) => word), ...overtime];
