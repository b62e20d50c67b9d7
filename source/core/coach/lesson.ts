// The first launch's lesson: its board, the words that it asks for, and when each step is done.

import {type Board, columnOf, type Path, rowOf, squareBoard} from '../board/board.ts';
import {shake} from '../board/deal.ts';
import type {Outcome} from '../game/actions.ts';
import {judge} from '../game/judge.ts';
import {type Rules, rulesFor} from '../game/rules.ts';
import {solutionOf} from '../game/solution.ts';
import {zip} from '../lists.ts';
import {best, bestOfTries} from '../numbers.ts';
import {seededRandom} from '../random.ts';
import type {Solved} from '../solver/solve.ts';
import {isEnglish, type Language} from '../words/language.ts';
import {isCommon, type Lexicon, lookUp} from '../words/lexicon.ts';

/** A word to type. One that will be `refused` has no path. */
type LessonStep = {kind: 'first' | 'diagonal' | 'refused'; word: string; path: Path};

export type Lesson = {rules: Rules; board: Board; steps: readonly LessonStep[]};

const SECONDS = 60;
const SHAKES = 300;

/** It has 184 common words and no withheld one. No letter is there twice, so a word has only one path. */
const ENGLISH_BOARD = squareBoard(4, [...'playotrcseihnmdg']);

const commonOn = (board: Board, lexicon: Lexicon, rules: Rules) =>
	solutionOf(board, lexicon, rules).filter(({common}) => common);

function richBoard(rules: Rules, lexicon: Lexicon): Board {
	const random = seededRandom(rules.language.id, 'lesson');
	return bestOfTries(
		SHAKES,
		() => shake(rules.tiles, rules.size, random, lexicon.kit),
		board => commonOn(board, lexicon, rules).length,
	);
}

const movesOf = (board: Board, path: Path) =>
	zip(path, path.slice(1)).map(([from, to]) => ({
		across: columnOf(board, to) - columnOf(board, from),
		down: rowOf(board, to) - rowOf(board, from),
	}));

const diagonalsIn = (board: Board, path: Path) =>
	movesOf(board, path).filter(({across, down}) => across !== 0 && down !== 0).length;

/** How easily a newcomer sees a word: it is well known, has about four letters, and runs as text is read. */
function plainness(board: Board, {word, path, level}: Solved): number {
	const turns = movesOf(board, path).filter(({across, down}) => across < 1 || down < 0).length;
	return -(level / 10 + 2 * Math.abs(word.length - 4) + turns);
}

/** A well-known word whose letters are all on the board, but whose last does not touch the one before. */
function wordApart(board: Board, rules: Rules, lexicon: Lexicon, words: readonly Solved[]): string | undefined {
	const starts = new Set(words.filter(({word}) => word.length <= 4).map(({word}) => word.slice(0, 3)));
	const candidates = [...starts]
		.flatMap(start => board.tiles.map(tile => start + tile))
		.flatMap(word => {
			const entry = lookUp(lexicon, word);
			if (!entry || !isCommon(entry)) return [];
			const verdict = judge(word, board, rules, [], lexicon);
			return verdict.kind === 'refused' && verdict.refusal.code === 'apart' ? [{word, level: entry.level}] : [];
		});
	return best(candidates, ({level}) => -level)?.word;
}

/** The lesson in a language. A step is left out if the language's words have no example of it. */
export function lessonIn(language: Language, lexicon: Lexicon): Lesson {
	const rules = {...rulesFor('classic', {language, seconds: SECONDS}), hints: false};
	const board = isEnglish(language) ? ENGLISH_BOARD : richBoard(rules, lexicon);
	const words = commonOn(board, lexicon, rules);
	const plainest = (among: readonly Solved[]) => best(among, word => plainness(board, word));
	const first = plainest(words.filter(({path}) => diagonalsIn(board, path) === 0));
	const diagonal = plainest(words.filter(({path}) => diagonalsIn(board, path) > 0));
	const refused = wordApart(board, rules, lexicon, words);
	const steps: (LessonStep | undefined)[] = [
		first && {kind: 'first', word: first.word, path: first.path},
		diagonal && {kind: 'diagonal', word: diagonal.word, path: diagonal.path},
		refused === undefined ? undefined : {kind: 'refused', word: refused, path: []},
	];
	return {rules, board, steps: steps.filter(step => step !== undefined)};
}

/** Whether the answer to a guess shows what a step teaches. The word need not be the one that was asked for. */
function teaches({kind, word}: LessonStep, board: Board, outcome: Outcome): boolean {
	if (outcome.kind === 'refused') return kind === 'refused' && outcome.refusal.code === 'apart';
	if (outcome.kind !== 'accepted' || kind === 'refused') return false;
	return kind === 'first' || outcome.word === word || diagonalsIn(board, outcome.path) > 0;
}

/** The index of the step that follows a guess. It passes over a step whose word the player has found unasked. */
export function stepAfter({board, steps}: Lesson, index: number, outcome: Outcome): number {
	const step = steps[index];
	if (!step || !teaches(step, board, outcome)) return index;
	return index + ('word' in outcome && steps[index + 1]?.word === outcome.word ? 2 : 1);
}
