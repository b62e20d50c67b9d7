import {availableParallelism} from 'node:os';
import {join} from 'node:path';
import {setImmediate} from 'node:timers/promises';
import type {Search} from '../../core/maker/best-board.ts';
import {range} from '../../core/numbers.ts';
import {type Lexicon, portable} from '../../core/words/lexicon.ts';
import {PACKED_FOLDER} from '../packed.ts';
import {print} from '../process/output.ts';
import {type Solving, type StreamedBoard, solutionPrinter} from './printer.ts';

/** What a thread can be started for. */
export type Job = {lexicon: Lexicon} & ({type: 'search'; search: Search} | {type: 'solve'; solving: Solving});

export const startWorker = (job: Job) =>
	new (process.getBuiltinModule('node:worker_threads').Worker)(join(PACKED_FOLDER, 'worker.js'), {workerData: job});

/** How many boards make about five milliseconds of work. */
const batchSizeFor = ({form}: Solving) => (form === 'summary' ? 400 : 50);
/** Shorter input gets no threads, since starting one takes as long as solving this many batches. */
const BATCHES_BEFORE_THREADS = 5;
const MOST_THREADS = 8;
/** How many batches a thread may hold, so that it has work while the main thread is busy solving. */
const BATCHES_PER_THREAD = 3;
const MOST_UNPRINTED = 64;

class SolverThread {
	readonly worker;
	readonly #waiting: {resolve(text: string): void; reject(error: unknown): void}[] = [];
	#isReady = false;

	constructor(job: Job) {
		this.worker = startWorker(job)
			.on('message', (text: string) => {
				// The first message only says that the thread is ready, and nothing waits for it.
				this.#waiting.shift()?.resolve(text);
				this.#isReady = true;
			})
			.on('error', error => {
				this.#isReady = false;
				for (const {reject} of this.#waiting) reject(error);
			});
	}

	get hasRoom(): boolean {
		return this.#isReady && this.#waiting.length < BATCHES_PER_THREAD;
	}

	solve(boards: readonly StreamedBoard[]): Promise<string> {
		this.worker.postMessage(boards);
		return new Promise((resolve, reject) => this.#waiting.push({resolve, reject}));
	}
}

/** Solves a stream of boards and prints them in order. A long one is shared out among the cores, this one too. */
export class SolverPool {
	readonly #job: Job & {type: 'solve'};
	readonly #solveHere: (boards: readonly StreamedBoard[]) => string;
	readonly #unprinted: Promise<void>[] = [];
	#threads: SolverThread[] = [];
	#batches = 0;

	constructor(solving: Solving, lexicon: Lexicon) {
		this.#job = {type: 'solve', solving, lexicon: portable(lexicon)};
		this.#solveHere = solutionPrinter(solving, lexicon);
	}

	/** Resolves once more may be given, so that a slow reader holds the input back. */
	async solve(boards: readonly StreamedBoard[]): Promise<void> {
		const size = batchSizeFor(this.#job.solving);
		const before = this.#batches;
		this.#batches += Math.floor(boards.length / size);
		if (before < BATCHES_BEFORE_THREADS && this.#batches >= BATCHES_BEFORE_THREADS)
			this.#threads = range(Math.min(MOST_THREADS, availableParallelism()) - 1).map(() => new SolverThread(this.#job));
		for (let first = 0; first < boards.length; first += size) {
			const batch = boards.slice(first, first + size);
			const thread = this.#threads.find(({hasRoom}) => hasRoom);
			const solved = thread?.solve(batch) ?? this.#solveHere(batch);
			this.#unprinted.push(Promise.all([solved, this.#unprinted.at(-1)]).then(([text]) => print(text)));
			// The threads' answers are heard only between turns of the event loop.
			if (!thread) await setImmediate();
			if (this.#unprinted.length > MOST_UNPRINTED) await this.#unprinted.shift();
		}
	}

	async close(): Promise<void> {
		await this.#unprinted.at(-1)?.finally(() => {
			for (const {worker} of this.#threads) void worker.terminate();
		});
	}
}
