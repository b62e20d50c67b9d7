import type {Board} from '../../core/board/board.ts';
import {formatBoard, plainFormIn} from '../../core/board/notation.ts';
import {totalPoints} from '../../core/game/tally.ts';
import {bareQFor, type WordRules} from '../../core/solver/scoring.ts';
import {createScorer, type Solved, solve} from '../../core/solver/solve.ts';
import type {Lexicon} from '../../core/words/lexicon.ts';
import {withCapitalsOf} from '../../ui/messages/catalogue.ts';
import {solutionLines} from '../../ui/text/board.ts';
import {say} from '../locale.ts';

/** A board in the plain form stays text, which is the quickest to hand to a thread, and to print. */
export type StreamedBoard = Board | string;

/** How boards are scored and printed. The form `stream` is a `list` with a blank line after each board. */
export type Solving = {rules: WordRules; form: 'summary' | 'json' | 'list' | 'stream'};

function jsonOf(board: string, solved: readonly Solved[]): string {
	const words = solved.map(({word, points, path, common, withheld}) => ({
		word,
		points,
		path,
		common,
		withheld: withheld || undefined,
	}));
	return JSON.stringify({board, score: totalPoints(words), count: words.length, words});
}

/** Makes a function that gives all that `solve` prints for some boards. */
export function solutionPrinter(
	{rules, form}: Solving,
	lexicon: Lexicon,
): (boards: readonly StreamedBoard[]) => string {
	const bareQ = bareQFor(rules.scoring, rules.language);
	const plainForm = plainFormIn(rules.language, bareQ);
	const scoreBoard = form === 'summary' ? createScorer(lexicon, rules) : undefined;
	function printed(given: StreamedBoard): string {
		const board = typeof given === 'string' ? plainForm.read(given) : given;
		const notation = typeof given === 'string' ? given : formatBoard(board, bareQ, rules.language);
		if (scoreBoard) {
			const {score, count} = scoreBoard(board);
			return `${notation} ${score} ${count}\n`;
		}
		const solved = solve(board, lexicon, rules);
		return form === 'json'
			? `${jsonOf(notation, solved)}\n`
			: `${solutionLines(withCapitalsOf(say, rules.language), board, solved).join('\n')}\n${form === 'stream' ? '\n' : ''}`;
	}
	return boards => boards.map(printed).join('');
}
