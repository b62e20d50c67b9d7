import type {Board} from '../core/board.ts';
import {alphabetically, isAnagram} from '../core/letters.ts';
import type {Lexicon} from '../core/lexicon.ts';
import {best} from '../core/numbers.ts';
import {bestFirst, type Solved} from '../core/solve.ts';
import {solutionOf} from './solution.ts';
import {currentRound, type GameState} from './state.ts';
import {totalPoints, wordsOf} from './tally.ts';

export type MissReason = {code: 'extends' | 'anagram' | 'inside'; had: string} | {code: 'target' | 'best' | 'common'};

export type Reviewed = Solved & {status: 'found' | 'overtime' | 'missed'; reason?: MissReason};

/** The share of a board's common words that earns each rank. */
export const RANKS = [
	{share: 0, title: 'Warming up'},
	{share: 0.1, title: 'Spotter'},
	{share: 0.2, title: 'Word hunter'},
	{share: 0.35, title: 'Sharp eye'},
	{share: 0.5, title: 'Wordsmith'},
	{share: 0.7, title: 'Master'},
	{share: 1, title: 'Clean sweep'},
] as const;

export type Review = {
	board: Board;
	/** Before any cancelling, without overtime. */
	score: number;
	possible: number;
	commonFound: number;
	commonTotal: number;
	rank: string;
	nextRank?: {title: string; wordsAway: number};
	/** Found in time, best first. */
	found: Reviewed[];
	/** The rare words among them. */
	bonuses: Reviewed[];
	overtime: Reviewed[];
	bestMisses: Reviewed[];
	/** Every word but the withheld ones that the player did not find. */
	all: Reviewed[];
	/** A practice board's words. */
	targets: Reviewed[];
};

const MAX_BEST_MISSES = 15;

function nearMiss(word: string, had: readonly string[]): MissReason | undefined {
	const longest = (words: string[]) => best(words, ({length}) => length);
	// RAT leads to RATINGS and to GRATE, but hardly to GRATERS.
	const within = (added: number) => had.filter(own => word.length - own.length <= added);
	const stem = longest(within(4).filter(own => word.startsWith(own) || word.endsWith(own)));
	if (stem) return {code: 'extends', had: stem};
	const twin = had.find(own => isAnagram(own, word));
	if (twin) return {code: 'anagram', had: twin};
	const outer = had.find(own => own.includes(word));
	if (outer) return {code: 'inside', had: outer};
	const core = longest(within(2).filter(own => word.includes(own)));
	return core ? {code: 'extends', had: core} : undefined;
}

/** Practice targets, the board's best word and words one step from the player's own teach most; others fill up. */
function chooseBestMisses(all: Reviewed[], targets: readonly string[]): Reviewed[] {
	const had = all.filter(({status, withheld}) => status !== 'missed' && !withheld).map(({word}) => word);
	const common = all.filter(({common}) => common);
	const misses = common
		.filter(({status}) => status === 'missed')
		.map(miss => {
			const plain = targets.includes(miss.word) ? 'target' : miss === common[0] ? 'best' : 'common';
			return {...miss, reason: (plain !== 'target' && nearMiss(miss.word, had)) || ({code: plain} as const)};
		});
	const priority = ({reason}: (typeof misses)[number]) =>
		reason.code === 'target' ? 0 : reason.code === 'common' ? 2 : 1;
	return misses.sort((a, b) => priority(a) - priority(b)).slice(0, MAX_BEST_MISSES);
}

function rankFor(found: number, total: number): Pick<Review, 'rank' | 'nextRank'> {
	// The small amount keeps a share that is met exactly from being lost to rounding.
	const needed = ({share}: (typeof RANKS)[number]) => Math.ceil(share * Math.max(total, 1) - 1e-9);
	const next = RANKS.find(rank => needed(rank) > found);
	return {
		rank: RANKS.findLast(rank => needed(rank) <= found)!.title,
		nextRank: next && total > 0 ? {title: next.title, wordsAway: needed(next) - found} : undefined,
	};
}

/** How one player did on the latest board. */
export function reviewOf(state: GameState, seat: number, lexicon: Lexicon): Review {
	const {rules, occasion} = state.setup;
	const round = currentRound(state);
	const solution = solutionOf(round.board, lexicon, rules);
	const inTime = new Set(wordsOf(round.found[seat]!));
	const late = new Set(round.overtime);
	const targets = occasion.kind === 'practice' ? occasion.targets : [];

	const all = solution
		.map((solved): Reviewed => {
			return {...solved, status: inTime.has(solved.word) ? 'found' : late.has(solved.word) ? 'overtime' : 'missed'};
		})
		.filter(({withheld, status}) => !withheld || status !== 'missed')
		.sort(bestFirst);
	const found = all.filter(({status}) => status === 'found');
	const commonFound = found.filter(({common}) => common).length;
	const commonTotal = all.filter(({common}) => common).length;

	return {
		board: round.board,
		score: totalPoints(found),
		possible: totalPoints(solution),
		commonFound,
		commonTotal,
		...rankFor(commonFound, commonTotal),
		found,
		bonuses: found.filter(({common, withheld}) => !common && !withheld),
		overtime: all.filter(({status}) => status === 'overtime'),
		bestMisses: chooseBestMisses(all, targets),
		all,
		targets: all.filter(({word}) => targets.includes(word)),
	};
}

export type SortOrder = 'points' | 'alphabet';

/** Common words first, each group in the given order. */
export const sortWords = (words: readonly Reviewed[], order: SortOrder) =>
	words.toSorted(
		(a, b) =>
			Number(b.common) - Number(a.common) || (order === 'points' ? bestFirst(a, b) : alphabetically(a.word, b.word)),
	);

export type LengthTally = {length: number; found: number; total: number};

/** Words this long or longer are counted together. */
export const LONG_WORD = 8;

export function commonByLength({all}: Review): LengthTally[] {
	const tallies: LengthTally[] = [];
	for (const {word, common, status} of all) {
		if (!common) continue;
		const length = Math.min(word.length, LONG_WORD);
		tallies[length] ??= {length, found: 0, total: 0};
		tallies[length].total++;
		if (status === 'found') tallies[length].found++;
	}
	return tallies.filter(Boolean);
}
