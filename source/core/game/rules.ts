import {type Board, type Size, sizeOf} from '../board/board.ts';
import type {TileSource} from '../board/deal.ts';
import {PlayerError} from '../faults.ts';
import {isWithin} from '../numbers.ts';
import type {Density} from '../solver/fair-boards.ts';
import {type Scoring, standardMinLength} from '../solver/scoring.ts';
import {ENGLISH, isEnglish, type Language} from '../words/language.ts';

export const RULE_SET_NAMES = ['classic', 'freeplay', 'match', 'rush', 'table', 'puzzle'] as const;
export type RuleSetName = (typeof RULE_SET_NAMES)[number];

/** What ends a round. A wrong word is on the board and long enough, but not in the dictionary. Each counts once. */
export type Clock =
	| {readonly kind: 'none'}
	/** It counts up, and ends nothing. */
	| {readonly kind: 'stopwatch'}
	| {
			readonly kind: 'countdown';
			readonly seconds: number;
			/** The seconds that a word adds, by its length. The last entry stands for every longer word. */
			readonly bonusSeconds: readonly number[];
			/** Whether a wrong word takes the seconds that it would have added. */
			readonly penalty?: true;
	  }
	/** Each word fills it again. */
	| {readonly kind: 'refill'; readonly seconds: number}
	/** Each word stops it for a while, which does not stack. */
	| {readonly kind: 'freeze'; readonly seconds: number; readonly stillSeconds: number}
	/** The round lasts for so many wrong words, or for so many words right or wrong. */
	| {readonly kind: 'strikes' | 'budget'; readonly tries: number};

export const CLOCK_NAMES = ['bonus', 'penalty', 'refill', 'freeze', 'strikes', 'budget'] as const;
export type ClockName = (typeof CLOCK_NAMES)[number];

/** What a game is played for: one round's score, every common word, a total to reach, or the best total of some rounds. */
export type Goal =
	| {readonly kind: 'score' | 'find-all'}
	| {readonly kind: 'target'; readonly points: number}
	| {readonly kind: 'rounds'; readonly count: number};

/** Who scores a word that several found: nobody; all of them; or all, while a word found alone counts twice. */
export const SHARED_RULES = ['cancel', 'keep', 'double'] as const;
export type SharedRule = (typeof SHARED_RULES)[number];

/**
 * How people take turns: one after another, in one order or with another starting each round; all at once; or all at
 * once on paper, with their lists entered afterwards.
 */
export const TURN_RULES = ['in-order', 'rotating', 'together', 'paper'] as const;
type TurnRule = (typeof TURN_RULES)[number];

export type Rules = {
	/** For titles and tables. No rule depends on it. */
	readonly name: RuleSetName;
	readonly tiles: TileSource;
	readonly size: Size;
	readonly density: Density;
	readonly minLength: number;
	readonly scoring: Scoring;
	readonly clock: Clock;
	readonly goal: Goal;
	readonly shared: SharedRule;
	readonly turns: TurnRule;
	readonly hints: boolean;
	/** On paper, the players may shake real dice, and give their letters after the round. */
	readonly ownDice?: true;
	readonly language: Language;
	/** Whether a word list of the player's own is read without its capitalised entries. */
	readonly skipCapitalised?: true;
	/** Whether withheld words are kept off dealt boards, and refused. */
	readonly family?: true;
};

/** What a player can choose, with null seconds for no clock. */
export type RuleChoices = Partial<
	Pick<Rules, 'tiles' | 'size' | 'density' | 'minLength' | 'shared' | 'language' | 'skipCapitalised'> & {
		seconds: number | null;
		target: number | null;
		/** In place of a target. */
		rounds: number;
		family: boolean;
		ownDice: boolean;
		clock: ClockName;
		/** For a room, in place of a match. */
		puzzle: boolean;
	}
>;

export const STANDARD_SECONDS = 180;

export const LIMITS = {
	seconds: {min: 1, max: 86_400},
	bonusSeconds: {min: 0, max: 600},
	tries: {min: 1, max: 1000},
	bonuses: {min: 0, max: 16},
	minLength: {min: 2, max: 16},
	target: {min: 1, max: 10_000},
	rounds: {min: 1, max: 100},
	/** What a room's leader may add to a round at once. */
	addedSeconds: {min: 1, max: 3600},
	players: {min: 2, max: 8},
	roomPlayers: {min: 1, max: 50},
	roomBots: {min: 0, max: 5},
	nameLength: {min: 1, max: 24},
} as const;

export const clockOf = (seconds: number | null, bonusSeconds: readonly number[] = []): Clock =>
	seconds === null ? {kind: 'none'} : {kind: 'countdown', seconds, bonusSeconds};

const BONUS = {kind: 'countdown', seconds: 30, bonusSeconds: [2, 2, 2, 3, 4, 6, 9, 12, 16]} as const;

/** The clocks that Rush offers. Challenge codes name them, so none may change. */
export const RUSH_CLOCKS: Record<ClockName, Clock> = {
	bonus: BONUS,
	penalty: {...BONUS, penalty: true},
	refill: {kind: 'refill', seconds: 30},
	freeze: {kind: 'freeze', seconds: 45, stillSeconds: 5},
	strikes: {kind: 'strikes', tries: 3},
	budget: {kind: 'budget', tries: 30},
};

/** A clock with another time on it, or with null none. One that counts no time stays as it is. */
export function withSeconds(clock: Clock, seconds: number | null | undefined): Clock {
	if (seconds === undefined || 'tries' in clock || clock.kind === 'stopwatch') return clock;
	return seconds === null || clock.kind === 'none' ? clockOf(seconds) : {...clock, seconds};
}

/** What tells one of Rush's clocks from another, whatever time is put on it. */
const workingsOf = (clock: Clock) =>
	clock.kind === 'countdown' ? `${clock.penalty} ${clock.bonusSeconds}` : clock.kind;

/** Which of Rush's clocks the rules have, if any. */
export const rushClockOf = ({clock}: Pick<Rules, 'clock'>) =>
	CLOCK_NAMES.find(name => workingsOf(RUSH_CLOCKS[name]) === workingsOf(clock));

/** The name that keys, titles and codes give a clock. Rush's first has none, as it had none in the first release. */
export function clockNameOf(rules: Pick<Rules, 'clock'>): ClockName | undefined {
	const name = rushClockOf(rules);
	return name === 'bonus' ? undefined : name;
}

const CLASSIC: Rules = {
	name: 'classic',
	tiles: 'classic',
	size: 4,
	density: 'any',
	minLength: 3,
	scoring: 'length',
	clock: clockOf(STANDARD_SECONDS),
	goal: {kind: 'score'},
	shared: 'keep',
	turns: 'in-order',
	hints: true,
	language: ENGLISH,
};

const MATCH: Rules = {
	...CLASSIC,
	name: 'match',
	goal: {kind: 'target', points: 50},
	shared: 'cancel',
	turns: 'rotating',
};

export const RULE_SETS: Record<RuleSetName, Rules> = {
	classic: CLASSIC,
	freeplay: {...CLASSIC, name: 'freeplay', tiles: 'letters', scoring: 'letters', clock: clockOf(null)},
	match: MATCH,
	rush: {...CLASSIC, name: 'rush', clock: BONUS},
	puzzle: {...CLASSIC, name: 'puzzle', minLength: 4, clock: {kind: 'stopwatch'}, goal: {kind: 'find-all'}},
	table: {...MATCH, name: 'table', turns: 'paper', hints: false},
};

export const usesDice = (rules: Rules) => rules.tiles !== 'letters';

export const isMatch = ({goal}: Rules) => goal.kind === 'target' || goal.kind === 'rounds';

export const isPuzzle = ({goal}: Rules) => goal.kind === 'find-all';
/** Whether a game is one round for a score. Such a round has overtime, a top ten and a challenge code. */
export const isSingleRound = ({goal}: Rules) => goal.kind === 'score';
export const isOnPaper = ({turns}: Rules) => turns === 'paper';

export const sharesOneClock = ({turns}: Rules) => turns === 'together' || turns === 'paper';

export const secondsOf = ({clock}: Rules) => ('seconds' in clock ? clock.seconds : null);

export const bonusesOf = ({clock}: Rules) => (clock.kind === 'countdown' ? clock.bonusSeconds : []);

export const offersClocks = ({name}: Pick<Rules, 'name'>) => RULE_SETS[name].clock === BONUS;

export const bonusFor = (rules: Rules, word: string) => bonusesOf(rules)[word.length] ?? bonusesOf(rules).at(-1) ?? 0;

/** The limit that some rules break. This is the one check, whether they come from a flag, a file, a code or a peer. */
export function brokenLimit(rules: Rules): keyof typeof LIMITS | undefined {
	const {minLength, clock, goal} = rules;
	const values = {
		minLength: [minLength],
		seconds: 'seconds' in clock ? [clock.seconds, ...(clock.kind === 'freeze' ? [clock.stillSeconds] : [])] : [],
		tries: 'tries' in clock ? [clock.tries] : [],
		bonuses: [bonusesOf(rules).length],
		bonusSeconds: bonusesOf(rules),
		target: goal.kind === 'target' ? [goal.points] : [],
		rounds: goal.kind === 'rounds' ? [goal.count] : [],
	};
	const names = Object.keys(values) as (keyof typeof values)[];
	return names.find(name => !values[name].every(value => isWithin(value, LIMITS[name])));
}

function goalOf(base: Rules, {rounds, target}: RuleChoices): Goal {
	if (!isMatch(base)) return base.goal;
	if (rounds !== undefined) return {kind: 'rounds', count: rounds};
	return typeof target === 'number' ? {kind: 'target', points: target} : base.goal;
}

/** A rule set with the player's choices. A chosen board sets the size; choices that cannot apply are left out. */
export function rulesFor(name: RuleSetName, choices: RuleChoices = {}, board?: Board): Rules {
	const base = RULE_SETS[name];
	const size = board ? sizeOf(board) : (choices.size ?? base.size);
	const {language = base.language} = choices;
	const rules: Rules = {
		...base,
		language,
		...(choices.skipCapitalised && {skipCapitalised: true}),
		...(choices.family && {family: true}),
		size,
		tiles: usesDice(base) && size === 4 && isEnglish(language) ? (choices.tiles ?? base.tiles) : base.tiles,
		density: usesDice(base) && !isPuzzle(base) ? (choices.density ?? base.density) : base.density,
		minLength: choices.minLength ?? Math.max(base.minLength, standardMinLength(board?.tiles.length ?? size * size)),
		clock: withSeconds(offersClocks(base) ? RUSH_CLOCKS[choices.clock ?? 'bonus'] : base.clock, choices.seconds),
		goal: goalOf(base, choices),
		shared: isMatch(base) ? (choices.shared ?? base.shared) : base.shared,
		...(isOnPaper(base) && choices.ownDice && !board && {ownDice: true}),
	};
	const broken = brokenLimit(rules);
	if (broken) throw new PlayerError({code: 'rule-limit', rule: broken, ...LIMITS[broken]});
	return rules;
}
