import {type Board, type Path, spell} from '../board/board.ts';
import {findPath} from '../board/trace.ts';
import {foundFor} from '../game/goal.ts';
import {rulesOfPlayer} from '../game/handicap.ts';
import type {Rules} from '../game/rules.ts';
import {solutionFor} from '../game/solution.ts';
import {currentRound, type GameState, type Turn, targetsOf, turnOf} from '../game/state.ts';
import {totalPoints, wordsOf} from '../game/tally.ts';
import {pointsFor} from '../solver/scoring.ts';
import {bestFirst, type Solved, solve} from '../solver/solve.ts';
import {alphabetically} from '../words/letters.ts';
import {type Lexicon, lookUp, RAREST_LEVEL} from '../words/lexicon.ts';
import {chooseBestMisses, type Reviewed} from './best-misses.ts';
import {type Ranking, rankFor} from './rank.ts';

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
