// The program of a worker thread, built as dist/worker.js.

import {parentPort, workerData} from 'node:worker_threads';
import {betterBoards} from '../../core/maker/best-board.ts';
import {solutionPrinter} from './printer.ts';
import type {Job} from './thread-pool.ts';

const job: Job = workerData;
const port = parentPort;
if (!port) throw new Error('This runs only as a worker thread.');

if (job.type === 'search') for (const candidate of betterBoards(job.search, job.lexicon)) port.postMessage(candidate);
else {
	const solveAll = solutionPrinter(job.solving, job.lexicon);
	// The first message only says that it is ready.
	port.on('message', boards => port.postMessage(solveAll(boards))).postMessage('');
}
