import {type Board, type Path, spell} from '../board/board.ts';
import {cached} from '../cache.ts';
import {isPresenter, rulesOfPlayer} from '../game/players.ts';
import {foundFor} from '../game/progress.ts';
import type {Rules} from '../game/rules.ts';
import {asRareWord, solutionFor} from '../game/solution.ts';
import {
	currentRound,
	type GameState,
	isDrill,
	playerAt,
	type Round,
	type Turn,
	targetsOf,
	turnOf,
} from '../game/state.ts';
import {totalPoints, wordsOf} from '../game/tally.ts';
import {best, range} from '../numbers.ts';
import {type Marks, marksFor} from '../opponents/par.ts';
import {bestFirst, type Solved, solve} from '../solver/solve.ts';
import {alphabetically, isAnagram} from '../words/letters.ts';
import {type Lexicon, lookUp} from '../words/lexicon.ts';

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

/** A player's rank, and their progress to the next. `towardNext` runs from 0 to 1, and is 1 at the top rank. */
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

/** A word on the board, and whether the player found it. `spelling` is the word with its accents, for display. */
export type Reviewed = Solved & {spelling?: string; status: 'found' | 'overtime' | 'missed'; reason?: MissReason};

export const isFound = ({status}: Reviewed) => status === 'found';

type BestMiss = Reviewed & {reason: MissReason};

const MAX_BEST_MISSES = 15;

/** How a missed word is related to one that the player `had`, if it is. */
function nearMiss(word: string, had: readonly string[]): MissReason | undefined {
	const longest = (words: string[]) => best(words, ({length}) => length);
	// Up to four letters may be added at one end, or two around it: RAT suggests RATINGS and GRATE, but not GRATERS.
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

/** The misses that teach most: practice targets, then the best word and near misses, then other common words. */
function chooseBestMisses(all: Reviewed[], targets: readonly string[]): BestMiss[] {
	const had = all.filter(({status, withheld}) => status !== 'missed' && !withheld).map(({word}) => word);
	const common = all.filter(({common}) => common);
	const misses = common.filter(({status}) => status === 'missed');
	const wanted = misses
		.filter(({word}) => targets.includes(word))
		.map(miss => ({...miss, reason: {code: 'target'} as const}));
	const [telling, others]: [BestMiss[], BestMiss[]] = [wanted, []];
	// Looking for near misses is most of a review's work, so it stops once there are enough.
	for (const miss of misses.filter(({word}) => !targets.includes(word))) {
		if (telling.length >= MAX_BEST_MISSES) break;
		const reason = nearMiss(miss.word, had) ?? {code: miss === common[0] ? 'best' : 'common'};
		const list = reason.code === 'common' ? others : telling;
		if (list.length < MAX_BEST_MISSES) list.push({...miss, reason});
	}
	return [...telling, ...others].slice(0, MAX_BEST_MISSES);
}

type Figures = Ranking & {
	/** The points scored in time, before shared words are cancelled. */
	score: number;
	/** The points of all the board's words, or under a budget of N guesses, of the best N. */
	possible: number;
	/** What each opponent would score, under rules that have a par. */
	marks?: Marks;
	commonFound: number;
	commonTotal: number;
	/** The common words, by length. */
	byLength: LengthTally[];
	/** Found in time, best first. */
	found: Reviewed[];
	/** The rare words among them. */
	bonuses: Reviewed[];
	overtime: Reviewed[];
	/** How many words a practice board was built around, and how many of them were found. */
	targetCount: number;
	targetsCaught: number;
};

/** The short form of a review. While overtime could still find the best miss, only its first tile is `shown`. */
export type Summary = Figures & {bestMiss?: {shown: string; length: number; path: Path; points: number}};

export type Review = Figures & {
	seat: number;
	bestMisses: BestMiss[];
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

/** What a review needs of one player's round, from a live game or from history. */
export type Attempt = Pick<Turn, 'found' | 'overtime'> & {
	board: Board;
	rules: Rules;
	targets: readonly string[];
	seconds: number;
	/** Set for a drill, whose aim is not points, and for the words of a whole room. */
	hasNoPar?: boolean;
	/** The opponents' marks, if they are known already. */
	marks?: Marks;
};

/** An empty attempt, for browsing the words of a board that was not played. */
export function untried(board: Board, rules: Rules, targets: readonly string[] = []): Attempt {
	return {board, rules, targets, found: [], overtime: [], seconds: 0, hasNoPar: true};
}

export function attemptOf(state: GameState, seat: number): Attempt {
	const {overtime, elapsed} = turnOf(state, seat);
	const {board, marks} = currentRound(state);
	const rules = rulesOfPlayer(state.setup.rules, playerAt(state, seat));
	return {
		board,
		rules,
		marks: marks?.[rules.minLength],
		found: foundFor(state, seat),
		overtime,
		targets: targetsOf(state.setup),
		hasNoPar: isDrill(state.setup) || isPresenter(playerAt(state, seat)),
		seconds: Math.floor(
			(isPresenter(playerAt(state, seat))
				? Math.max(...currentRound(state).turns.map(turn => turn.elapsed))
				: elapsed) / 1000,
		),
	};
}

// A round's review is asked for again by the game's result, and by every view of a single round that is over.
const reviews = new WeakMap<Round, Map<number, {lexicon: Lexicon; review: Review}>>();

/** How one player did on the latest board. */
export function reviewOf(state: GameState, seat: number, lexicon: Lexicon): Review {
	const make = () => ({
		lexicon,
		review: {...reviewAttempt(attemptOf(state, seat), lexicon, solutionFor(state, seat, lexicon)), seat},
	});
	return cached(
		cached(reviews, currentRound(state), () => new Map()),
		seat,
		make,
		known => known.lexicon === lexicon,
	).review;
}

/** A word with a status. Its fields are written out, since V8 reads objects that were made by spreading several times slower. */
function withStatus(
	{word, path, points, level, withheld, common}: Solved,
	status: Reviewed['status'],
	spelling?: string,
): Reviewed {
	return {word, path, points, level, withheld, common, status, spelling};
}

/** A board's words as a review lists them for somebody who found none. */
const asMissed = (words: readonly Solved[], {spellingOf}: Lexicon) =>
	words.map(solved => withStatus(solved, 'missed', spellingOf?.(solved.word))).sort(bestFirst);

// Worked out once for a board, and shared by the reviews of all its players.
const allMissed = new WeakMap<readonly Solved[], Reviewed[]>();

export function reviewAttempt(
	attempt: Attempt,
	lexicon: Lexicon,
	listed: readonly Solved[] = solve(attempt.board, lexicon, attempt.rules),
): Review {
	const {board, rules, targets} = attempt;
	const inTime = new Set(wordsOf(attempt.found));
	const late = new Set(attempt.overtime);
	const unlisted = [...new Set([...inTime, ...late, ...targets])].filter(
		word => !lookUp(lexicon, word) && !listed.some(entry => entry.word === word),
	);
	const extra = unlisted.map(word => asRareWord(word, board, rules));
	const solution = [...listed, ...extra];
	const shared = cached(allMissed, listed, () => asMissed(listed, lexicon));
	const all = (extra.length > 0 ? asMissed(solution, lexicon) : shared)
		.map(
			(entry): Reviewed =>
				inTime.has(entry.word)
					? withStatus(entry, 'found', entry.spelling)
					: late.has(entry.word)
						? withStatus(entry, 'overtime', entry.spelling)
						: entry,
		)
		.filter(({word, withheld, status}) => !withheld || status !== 'missed' || targets.includes(word));
	const [found, common] = [all.filter(isFound), all.filter(entry => entry.common)];
	const [commonFound, commonTotal] = [common.filter(isFound).length, common.length];
	const scorable = rules.clock.kind === 'budget' ? solution.toSorted(bestFirst).slice(0, rules.clock.tries) : solution;
	const onBoard = all.filter(({word}) => targets.includes(word));

	return {
		seat: 0,
		seconds: attempt.seconds,
		times: attempt.found.map(({at}) => Math.floor(at / 1000)),
		score: totalPoints(found),
		possible: totalPoints(scorable),
		marks: attempt.hasNoPar ? undefined : (attempt.marks ?? marksFor(listed, rules)),
		commonFound,
		commonTotal,
		byLength: tallyByLength(common),
		...rankFor(commonFound, commonTotal),
		found,
		bonuses: found.filter(({word, common, withheld}) => !common && !withheld && !targets.includes(word)),
		overtime: all.filter(({status}) => status === 'overtime'),
		bestMisses: chooseBestMisses(all, targets),
		all,
		targets: onBoard,
		targetCount: onBoard.length,
		targetsCaught: onBoard.filter(isFound).length,
	};
}

export type SortOrder = 'points' | 'alphabet';

/** Common words first, each group in the given order. */
export function sortWords(words: readonly Reviewed[], order: SortOrder): Reviewed[] {
	const inOrder = order === 'points' ? bestFirst : (a: Reviewed, b: Reviewed) => alphabetically(a.word, b.word);
	return words.toSorted((a, b) => Number(b.common) - Number(a.common) || inOrder(a, b));
}

export type LengthTally = {length: number; found: number; total: number};

/** Words this long or longer are counted together. */
export const LONG_WORD = 8;

const tallyByLength = (words: readonly Reviewed[]) =>
	range(LONG_WORD + 1).flatMap((length): LengthTally[] => {
		const group = words.filter(({word}) => Math.min(word.length, LONG_WORD) === length);
		return group.length > 0 ? [{length, found: group.filter(isFound).length, total: group.length}] : [];
	});
