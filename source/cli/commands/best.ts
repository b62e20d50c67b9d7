import {availableParallelism} from 'node:os';
import type {Candidate} from '../../core/maker/best-board.ts';
import {range} from '../../core/numbers.ts';
import {notationOf} from '../../core/solver/scoring.ts';
import {realEnvironment} from '../../host/environment.ts';
import {boardLines} from '../../ui/text/solution-text.ts';
import {withLanguage} from '../language.ts';
import {type Flags, refuseFlags, SEARCH_SECONDS} from '../options.ts';
import {openWords} from '../packed.ts';
import {exitNormally, INTERRUPTS} from '../process/exit.ts';
import {printLines} from '../process/output.ts';
import {progressBar} from '../process/progress-bar.ts';
import {solvingWith} from '../solve/options.ts';
import {portable, startWorker} from '../solve/start-thread.ts';

const REDRAW_MS = 250;

export async function bestCommand(given: Flags): Promise<void> {
	refuseFlags(
		given,
		['words', 'wordsFile', 'count', 'time', 'json', 'html', 'title', 'force'],
		'does not go with --best',
	);
	if (given.shape) refuseFlags(given, ['size'], 'and --shape each give the size. Give one of them');
	const source = openWords();
	const flags = withLanguage(given, source);
	const {
		size = 4,
		shape = {rows: size, columns: size},
		seconds = SEARCH_SECONDS,
		seed = realEnvironment.unique(),
	} = flags;
	const {rules, lexicon} = await solvingWith(flags, source);
	const summary = ({board, score, count}: Candidate) => `${notationOf(board, rules)} ${score} ${count}`;
	const [bar, began] = [progressBar(), performance.now()];
	const workers = range(availableParallelism()).map(thread =>
		startWorker({type: 'search', search: {shape, rules, seed: `${seed} ${thread}`}, lexicon: portable(lexicon)}),
	);
	let leader: Candidate | undefined;
	const draw = () =>
		process.stderr.isTTY &&
		bar.show(leader ? summary(leader) : 'Searching', Math.min(1, (performance.now() - began) / 1000 / seconds));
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
	await printLines([...boardLines(leader!.board), '', summary(leader!)]);
	await exitNormally();
}
