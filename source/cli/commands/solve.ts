import {createReadStream, openSync} from 'node:fs';
import type {Board} from '../../core/board/board.ts';
import {formatBoard} from '../../core/board/notation.ts';
import {totalPoints} from '../../core/game/tally.ts';
import {PlayerError} from '../../core/result.ts';
import {createScorer} from '../../core/solver/board-score.ts';
import {bareQFor} from '../../core/solver/scoring.ts';
import {solve, type WordRules} from '../../core/solver/solve.ts';
import type {Lexicon} from '../../core/words/lexicon.ts';
import {causeOf} from '../../storage/causes.ts';
import {readLineBatches} from '../../storage/lines.ts';
import {solutionLines} from '../../ui/text/solution-text.ts';
import {BoardReader} from '../board-reader.ts';
import {UsageError, warn} from '../exit.ts';
import {withLanguage} from '../language.ts';
import type {Flags} from '../options.ts';
import {print} from '../output.ts';
import {openWords} from '../packed.ts';
import {readBoard} from '../request.ts';
import {solvingWith} from '../solving.ts';

const FLUSH_LENGTH = 1 << 16;

function reporter({json, summary}: Flags, lexicon: Lexicon, rules: WordRules): (board: Board) => string {
	const notation = (board: Board) => formatBoard(board, bareQFor(rules.scoring, rules.language));
	if (summary) {
		const scoreBoard = createScorer(lexicon, rules);
		return board => {
			const {score, count} = scoreBoard(board);
			return `${notation(board)} ${score} ${count}\n`;
		};
	}
	return board => {
		const solved = solve(board, lexicon, rules);
		if (!json) return `${solutionLines(board, solved).join('\n')}\n`;
		const words = solved.map(({word, points, path, common, withheld}) => ({
			word,
			points,
			path,
			common,
			withheld: withheld || undefined,
		}));
		return `${JSON.stringify({board: notation(board), score: totalPoints(words), count: words.length, words})}\n`;
	};
}

async function solveStream(
	input: AsyncIterable<Buffer>,
	rules: WordRules,
	report: (board: Board) => string,
): Promise<void> {
	const reader = new BoardReader(rules, warn);
	let output = '';
	const flush = async () => {
		await print(output);
		output = '';
	};
	try {
		for await (const lines of readLineBatches(input)) {
			for (const board of reader.read(lines)) {
				output += report(board);
				if (output.length > FLUSH_LENGTH) await flush();
			}
			await flush();
		}
		for (const board of reader.end()) output += report(board);
	} finally {
		await flush();
	}
}

/** A dot is a blank, so the name of a file could pass for a board. */
function inputNamed([name = '', ...more]: readonly string[]): AsyncIterable<Buffer> | undefined {
	if (more.length > 0) return undefined;
	if (name === '-') return process.stdin;
	if (!/\.(txt|text|json|csv|tsv|dat|in)$/i.test(name)) return undefined;
	try {
		return createReadStream('', {fd: openSync(name, 'r')});
	} catch (error) {
		throw new PlayerError(`Cannot read the boards in ${name}: ${causeOf(error)}.`);
	}
}

export async function solveCommand(rows: string[], flags: Flags): Promise<void> {
	if (flags.json && flags.summary) throw new UsageError('Choose one of --json and --summary.');
	const source = openWords();
	const withFound = withLanguage(flags, source);
	const input = inputNamed(rows);
	const board = input ? undefined : readBoard(rows.join('\n'), flags.scoring ?? 'length', withFound.language);
	const {rules, lexicon} = await solvingWith(withFound, source);
	const report = reporter(flags, lexicon, rules);
	if (board) return print(report(board));
	return solveStream(input!, rules, flags.json || flags.summary ? report : board => `${report(board)}\n`);
}
