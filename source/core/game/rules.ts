import {type Board, type Size, sizeOf} from '../board/board.ts';
import type {TileSource} from '../board/deal.ts';
import type {Density} from '../solver/density.ts';
import {type Scoring, standardMinLength} from '../solver/scoring.ts';

export const RULE_SET_NAMES = ['classic', 'freeplay', 'match', 'rush'] as const;
export type RuleSetName = (typeof RULE_SET_NAMES)[number];

export type Rules = {
	/** For titles and tables. No rule depends on it. */
	readonly name: RuleSetName;
	readonly tiles: TileSource;
	readonly size: Size;
	readonly density: Density;
	readonly minLength: number;
	readonly scoring: Scoring;
	/** Null for no clock. */
	readonly seconds: number | null;
	/** The seconds that a word adds to the clock, by its length. The last entry stands for every longer word. */
	readonly bonusSeconds: readonly number[];
	/** Whether a word that two players found scores for nobody. */
	readonly cancelShared: boolean;
	/** The total that ends the game, or null for a single round. */
	readonly target: number | null;
};

export type RuleChoices = Partial<Pick<Rules, 'tiles' | 'size' | 'density' | 'minLength' | 'seconds' | 'target'>>;

export const STANDARD_SECONDS = 180;

export const LIMITS = {
	seconds: {min: 1, max: 86_400},
	minLength: {min: 2, max: 16},
	target: {min: 1, max: 10_000},
	players: {min: 2, max: 6},
	nameLength: {min: 1, max: 24},
} as const;

const CLASSIC: Rules = {
	name: 'classic',
	tiles: 'classic',
	size: 4,
	density: 'any',
	minLength: 3,
	scoring: 'length',
	seconds: STANDARD_SECONDS,
	bonusSeconds: [],
	cancelShared: false,
	target: null,
};

export const RULE_SETS: Record<RuleSetName, Rules> = {
	classic: CLASSIC,
	freeplay: {...CLASSIC, name: 'freeplay', tiles: 'letters', scoring: 'letters', seconds: null},
	match: {...CLASSIC, name: 'match', cancelShared: true, target: 50},
	rush: {...CLASSIC, name: 'rush', seconds: 30, bonusSeconds: [2, 2, 2, 3, 4, 6, 9, 12, 16]},
};

export const usesDice = (rules: Rules) => rules.tiles !== 'letters';

/** A rule set with the player's choices. A chosen board sets the size; choices that cannot apply are left out. */
export function rulesFor(name: RuleSetName, choices: RuleChoices = {}, board?: Board): Rules {
	const base = RULE_SETS[name];
	const size = board ? sizeOf(board) : (choices.size ?? base.size);
	const seconds = choices.seconds === undefined ? base.seconds : choices.seconds;
	return {
		...base,
		size,
		tiles: usesDice(base) && size === 4 ? (choices.tiles ?? base.tiles) : base.tiles,
		density: usesDice(base) ? (choices.density ?? base.density) : base.density,
		minLength: choices.minLength ?? standardMinLength(board?.tiles.length ?? size * size),
		seconds,
		bonusSeconds: seconds === null ? [] : base.bonusSeconds,
		target: base.target === null ? null : (choices.target ?? base.target),
	};
}

export const bonusFor = ({bonusSeconds}: Rules, word: string) => bonusSeconds[word.length] ?? bonusSeconds.at(-1) ?? 0;
