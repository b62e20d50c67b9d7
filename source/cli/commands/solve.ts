import {createReadStream, openSync} from 'node:fs';
import {PlayerError} from '../../core/result.ts';
import type {Lexicon} from '../../core/words/lexicon.ts';
import {causeOf} from '../../storage/files/causes.ts';
import {readLineBatches} from '../../storage/files/lines.ts';
import {withLanguage} from '../language.ts';
import type {Flags} from '../options.ts';
import {openWords} from '../packed.ts';
import {UsageError, warn} from '../process/exit.ts';
import {print} from '../process/output.ts';
import {readBoard} from '../request.ts';
import {BoardReader} from '../solve/board-reader.ts';
import {solvingWith} from '../solve/options.ts';
import {type Solving, type StreamedBoard, solutionPrinter} from '../solve/printer.ts';
import {SolverPool} from '../solve/thread-pool.ts';

async function solveStream(input: AsyncIterable<Buffer>, solving: Solving, lexicon: Lexicon): Promise<void> {
	const [reader, pool] = [new BoardReader(solving.rules, warn), new SolverPool(solving, lexicon)];
	const boards: StreamedBoard[] = [];
	try {
		for await (const lines of readLineBatches(input)) {
			for (const board of reader.read(lines)) boards.push(board);
			await pool.solve(boards.splice(0));
		}
		boards.push(...reader.end());
	} finally {
		// The boards before a bad one are still printed.
		await pool.solve(boards);
		await pool.close();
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
	const form = flags.summary ? 'summary' : flags.json ? 'json' : board ? 'list' : 'stream';
	return board ? print(solutionPrinter({rules, form}, lexicon)([board])) : solveStream(input!, {rules, form}, lexicon);
}
