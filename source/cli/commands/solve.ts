import type {Board} from '../../core/board/board.ts';
import {formatBoard} from '../../core/board/notation.ts';
import {totalPoints} from '../../core/game/tally.ts';
import {createScorer} from '../../core/solver/board-score.ts';
import {bareQFor} from '../../core/solver/scoring.ts';
import {solve, type WordRules} from '../../core/solver/solve.ts';
import {unlessEnglish} from '../../core/words/language.ts';
import type {Lexicon} from '../../core/words/lexicon.ts';
import {readLineBatches} from '../../storage/lines.ts';
import {solutionLines} from '../../ui/text/solution-text.ts';
import {BoardReader} from '../board-reader.ts';
import {UsageError} from '../exit.ts';
import {withLanguage} from '../language.ts';
import type {Flags} from '../options.ts';
import {print} from '../output.ts';
import {openWords, readOwnWords} from '../packed.ts';
import {dictionaryOf, readBoard} from '../request.ts';

const MIN_LENGTH = 3;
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

async function solveStream(rules: WordRules, report: (board: Board) => string): Promise<void> {
	const reader = new BoardReader(rules);
	let output = '';
	const flush = async () => {
		await print(output);
		output = '';
	};
	try {
		for await (const lines of readLineBatches(process.stdin)) {
			for (const board of reader.read(lines)) {
				output += report(board);
				if (output.length > FLUSH_LENGTH) await flush();
			}
			await flush();
		}
		for (const board of reader.read([''])) output += report(board);
	} finally {
		await flush();
	}
}

export async function solveCommand(rows: string[], flags: Flags): Promise<void> {
	if (flags.json && flags.summary) throw new UsageError('Choose one of --json and --summary.');
	const source = openWords();
	const {language, scoring = 'length', minLength = MIN_LENGTH, skipCapitalised} = withLanguage(flags, source);
	const rules = {scoring, minLength, ...unlessEnglish(language), skipCapitalised: skipCapitalised || undefined};
	const board = rows.join() === '-' ? undefined : readBoard(rows.join('\n'), scoring, language);
	const dictionary = dictionaryOf(flags);
	const {lexicon} = dictionary
		? await source.listedWords(dictionary, rules)
		: source.words(rules, await readOwnWords());
	const report = reporter(flags, lexicon, rules);
	if (board) return print(report(board));
	return solveStream(rules, flags.json || flags.summary ? report : board => `${report(board)}\n`);
}
