import {type Board, type Path, spell} from '../board/board.ts';
import {findPath} from '../board/trace.ts';
import {rulesOfPlayer} from '../game/players.ts';
import {foundFor} from '../game/progress.ts';
import type {Rules} from '../game/rules.ts';
import {solutionFor} from '../game/solution.ts';
import {currentRound, type GameState, type Turn, targetsOf, turnOf} from '../game/state.ts';
import {totalPoints, wordsOf} from '../game/tally.ts';
import {best} from '../numbers.ts';
import {pointsFor} from '../solver/scoring.ts';
import {bestFirst, type Solved, solve} from '../solver/solve.ts';
import {alphabetically, isAnagram} from '../words/letters.ts';
import {type Lexicon, lookUp, RAREST_LEVEL} from '../words/lexicon.ts';

/** The share of a board's common words that earns each rank. */
const RANKS = [
	{share: 0, rank: 'warming-up'},
	{share: 0.1, rank: 'spotter'},
	{share: 0.2, rank: 'word-hunter'},
	{share: 0.35, rank: 'sharp-eye'},
	{share: 0.5, rank: 'wordsmith'},
	{share: 0.7, rank: 'master'},
	{share: 1, rank: 'clean-sweep'},
] as const;

export const RANK_IDS = RANKS.map(({rank}) => rank);
export type Rank = (typeof RANK_IDS)[number];

/** A player's rank, and the way to the next. `towardNext` runs from 0, at a rank just reached, to 1 at the last. */
export type Ranking = {rank: Rank; nextRank?: {rank: Rank; wordsAway: number}; towardNext: number};

export function rankFor(found: number, total: number): Ranking {
	// The small amount keeps a share that is met exactly from being lost to rounding.
	const needed = ({share}: (typeof RANKS)[number]) => Math.ceil(share * Math.max(total, 1) - 1e-9);
	const next = RANKS.find(rank => needed(rank) > found);
	const reached = RANKS.findLast(rank => needed(rank) <= found) ?? RANKS[0];
	return {
		rank: reached.rank,
		towardNext: next ? (found - needed(reached)) / (needed(next) - needed(reached)) : 1,
		nextRank: next && total > 0 ? {rank: next.rank, wordsAway: needed(next) - found} : undefined,
	};
}

export type MissReason = {code: 'extends' | 'anagram' | 'inside'; had: string} | {code: 'target' | 'best' | 'common'};

/** `spelling` has the accents that the word is judged without. */
export type Reviewed = Solved & {spelling?: string; status: 'found' | 'overtime' | 'missed'; reason?: MissReason};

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

type Figures = Ranking & {
	/** Before any cancelling, without overtime. */
	score: number;
	/** Under a budget of guesses, the points of so many best words. */
	possible: number;
	commonFound: number;
	commonTotal: number;
	/** The common words, by length. */
	byLength: LengthTally[];
	/** Found in time, best first. */
	found: Reviewed[];
	/** The rare words among them. */
	bonuses: Reviewed[];
	overtime: Reviewed[];
	/** Of a practice board's words. */
	targetCount: number;
	targetsCaught: number;
};

/** How a round went. While overtime could still find the best miss, only its first tile is `shown`. */
export type Summary = Figures & {bestMiss?: {shown: string; length: number; path: Path; points: number}};

export type Review = Figures & {
	seat: number;
	bestMisses: Reviewed[];
	/** Every word but the withheld ones that the player did not find. */
	all: Reviewed[];
	/** A practice board's words. */
	targets: Reviewed[];
	/** How long the round was played, and the second at which each word was found in time. */
	seconds: number;
	times: number[];
};

export function summaryOf(
	{seat, bestMisses, all, targets, seconds, times, ...figures}: Review,
	board: Board,
	mayPlayOn: boolean,
): Summary {
	const miss = all.find(({common, status}) => common && status === 'missed');
	if (!miss) return figures;
	const path = mayPlayOn ? miss.path.slice(0, 1) : miss.path;
	return {...figures, bestMiss: {shown: spell(board, path), length: miss.word.length, path, points: miss.points}};
}

/** For a word that the list does not hold, such as one that was scored before it left the list. */
export const asRareWord = (word: string, board: Board, {scoring, language}: Rules): Solved => ({
	word,
	path: findPath(board, word) ?? [],
	points: pointsFor(scoring, word, language),
	level: RAREST_LEVEL,
	withheld: false,
	common: false,
});

/** One player's go at one board, whether it is just over or long past. */
export type Attempt = Pick<Turn, 'found' | 'overtime'> & {
	board: Board;
	rules: Rules;
	targets: readonly string[];
	seconds: number;
};

/** For a board that is only to be looked through. */
export const untried = (board: Board, rules: Rules, targets: readonly string[] = []): Attempt => ({
	board,
	rules,
	targets,
	found: [],
	overtime: [],
	seconds: 0,
});

export function attemptOf(state: GameState, seat: number): Attempt {
	const {rules, players} = state.setup;
	const {overtime, elapsed} = turnOf(state, seat);
	return {
		board: currentRound(state).board,
		rules: rulesOfPlayer(rules, players[seat]!),
		found: foundFor(state, seat),
		overtime,
		targets: targetsOf(state.setup),
		seconds: Math.floor(elapsed / 1000),
	};
}

/** How one player did on the latest board. */
export const reviewOf = (state: GameState, seat: number, lexicon: Lexicon): Review => ({
	...reviewAttempt(attemptOf(state, seat), lexicon, solutionFor(state, seat, lexicon)),
	seat,
});

export function reviewAttempt(
	attempt: Attempt,
	lexicon: Lexicon,
	listed: readonly Solved[] = solve(attempt.board, lexicon, attempt.rules),
): Review {
	const {board, rules, targets} = attempt;
	const inTime = new Set(wordsOf(attempt.found));
	const late = new Set(attempt.overtime);
	const unlisted = [...new Set([...inTime, ...late, ...targets])].filter(word => !lookUp(lexicon, word));
	const solution = [...listed, ...unlisted.map(word => asRareWord(word, board, rules))];
	const all = solution
		.map((solved): Reviewed => {
			const status = inTime.has(solved.word) ? 'found' : late.has(solved.word) ? 'overtime' : 'missed';
			const spelling = solved.common && lexicon.spellingOf?.(solved.word);
			return {...solved, status, ...(spelling && {spelling})};
		})
		.filter(({word, withheld, status}) => !withheld || status !== 'missed' || targets.includes(word))
		.sort(bestFirst);
	const found = all.filter(({status}) => status === 'found');
	const commonFound = found.filter(({common}) => common).length;
	const commonTotal = all.filter(({common}) => common).length;
	const onBoard = all.filter(({word}) => targets.includes(word));

	return {
		seat: 0,
		seconds: attempt.seconds,
		times: attempt.found.map(({at}) => Math.floor(at / 1000)),
		score: totalPoints(found),
		possible: totalPoints(
			rules.clock.kind === 'budget' ? solution.toSorted(bestFirst).slice(0, rules.clock.tries) : solution,
		),
		commonFound,
		commonTotal,
		byLength: commonByLength(all),
		...rankFor(commonFound, commonTotal),
		found,
		bonuses: found.filter(({word, common, withheld}) => !common && !withheld && !targets.includes(word)),
		overtime: all.filter(({status}) => status === 'overtime'),
		bestMisses: chooseBestMisses(all, targets),
		all,
		targets: onBoard,
		targetCount: onBoard.length,
		targetsCaught: onBoard.filter(({status}) => status === 'found').length,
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

function commonByLength(all: readonly Reviewed[]): LengthTally[] {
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
