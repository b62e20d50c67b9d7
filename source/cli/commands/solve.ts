import {createReadStream, openSync} from 'node:fs';
import {availableParallelism} from 'node:os';
import type {Candidate} from '../../core/maker/best-board.ts';
import {range} from '../../core/numbers.ts';
import {notationOf, type WordRules} from '../../core/solver/scoring.ts';
import {type Lexicon, portable} from '../../core/words/lexicon.ts';
import {realEnvironment} from '../../host/environment.ts';
import type {WordSource} from '../../host/store.ts';
import {readLineBatches} from '../../storage/files/lines.ts';
import {withCapitalsOf} from '../../ui/messages/catalogue.ts';
import {boardLines} from '../../ui/text/board.ts';
import {errorText} from '../../ui/text/faults.ts';
import {type GameFlags, resolveLanguage} from '../language.ts';
import {say} from '../locale.ts';
import {type Flags, refuseFlags, SEARCH_SECONDS} from '../options.ts';
import {openWords, readOwnWords} from '../packed.ts';
import {CommandError, exitNormally, INTERRUPTS, UsageError, warn} from '../process/exit.ts';
import {compileWholeFunctions} from '../process/heap.ts';
import {print, printLines, progressBar} from '../process/output.ts';
import {dictionaryOf, readBoard} from '../request.ts';
import {BoardReader} from '../solve/board-reader.ts';
import {type Solving, type StreamedBoard, solutionPrinter} from '../solve/printer.ts';
import {SolverPool, startWorker} from '../solve/thread-pool.ts';

const MIN_LENGTH = 3;

/** The rules and words by which `solve` and the search both score a board. */
async function solvingWith(flags: GameFlags, source: WordSource): Promise<{rules: WordRules; lexicon: Lexicon}> {
	const {language, scoring = 'length', minLength = MIN_LENGTH, skipCapitalised} = flags;
	const rules = {scoring, minLength, language, skipCapitalised: skipCapitalised || undefined};
	const dictionary = dictionaryOf(flags);
	const {lexicon} = dictionary
		? await source.listedWords(dictionary, rules)
		: source.words(rules, await readOwnWords(rules.language));
	return {rules, lexicon};
}

async function solveStream(input: AsyncIterable<Buffer>, solving: Solving, lexicon: Lexicon): Promise<void> {
	const [reader, pool] = [new BoardReader(solving.rules, warn), new SolverPool(solving, lexicon)];
	const boards: StreamedBoard[] = [];
	await compileWholeFunctions();
	try {
		for await (const lines of readLineBatches(input, solving.rules.language.id)) {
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

/** The stream of boards that the arguments name, if any. A dot is a blank tile, so only known extensions mean a file. */
function inputNamed([name = '', ...more]: readonly string[]): AsyncIterable<Buffer> | undefined {
	if (more.length > 0) return undefined;
	if (name === '-') return process.stdin;
	if (!/\.(txt|text|json|csv|tsv|dat|in)$/i.test(name)) return undefined;
	try {
		return createReadStream('', {fd: openSync(name, 'r')});
	} catch (error) {
		throw new CommandError(say.solveCommand.unreadableFile({path: name, cause: errorText(say, error)}));
	}
}

export async function solveCommand(rows: string[], given: Flags): Promise<void> {
	if (given.json && given.summary) throw new UsageError(say.flagConflicts.jsonAndSummary());
	const source = openWords();
	const flags = resolveLanguage(given, source);
	const input = inputNamed(rows) ?? readBoard(rows.join('\n'), flags.scoring ?? 'length', flags.language);
	const isBoard = 'tiles' in input;
	const {rules, lexicon} = await solvingWith(flags, source);
	const form = flags.summary ? 'summary' : flags.json ? 'json' : isBoard ? 'list' : 'stream';
	return isBoard ? print(solutionPrinter({rules, form}, lexicon)([input])) : solveStream(input, {rules, form}, lexicon);
}

const REDRAW_MS = 250;
const NOT_FOR_SEARCH = [
	'words',
	'wordsFile',
	'column',
	'count',
	'time',
	'json',
	'html',
	'title',
	'force',
	'list',
	'fullAnswers',
] as const;

export async function bestCommand(given: Flags): Promise<void> {
	refuseFlags(given, NOT_FOR_SEARCH, say.flagConflicts.withBest);
	if (given.shape) refuseFlags(given, ['size'], say.flagConflicts.withShape);
	const source = openWords();
	const flags = resolveLanguage(given, source);
	const {size = 4, shape = {rows: size, columns: size}} = flags;
	const {seconds = SEARCH_SECONDS, seed = realEnvironment.unique()} = flags;
	const {rules, lexicon} = await solvingWith(flags, source);
	await compileWholeFunctions();
	const summary = ({board, score, count}: Candidate) => `${notationOf(board, rules)} ${score} ${count}`;
	const [bar, began] = [progressBar(), performance.now()];
	const workers = range(availableParallelism()).map(thread =>
		startWorker({type: 'search', search: {shape, rules, seed: `${seed} ${thread}`}, lexicon: portable(lexicon)}),
	);
	let leader: Candidate | undefined;
	const share = () => Math.min(1, (performance.now() - began) / 1000 / seconds);
	const draw = () => process.stderr.isTTY && bar.show(leader ? summary(leader) : say.makeCommand.searching(), share());
	const timer = setInterval(draw, REDRAW_MS);
	const hasBoard = new Promise((resolve, reject) => {
		for (const worker of workers)
			worker.on('error', reject).on('message', (candidate: Candidate) => {
				if (candidate.score > (leader?.score ?? -1)) leader = candidate;
				resolve(undefined);
			});
	});
	// Ctrl+C ends the search as its time would.
	await Promise.all([
		hasBoard,
		new Promise(resolve => {
			setTimeout(resolve, 1000 * seconds);
			for (const signal of INTERRUPTS) process.on(signal, resolve);
		}),
	]);
	clearInterval(timer);
	bar.clear();
	if (!leader) throw new Error('The search ended with no board.');
	await printLines([...boardLines(withCapitalsOf(say, flags.language), leader.board), '', summary(leader)]);
	await exitNormally();
}
