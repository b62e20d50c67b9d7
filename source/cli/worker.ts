import {parentPort, workerData} from 'node:worker_threads';
import {betterBoards} from '../core/maker/best-board.ts';
import type {Job} from './workers.ts';

// The program of a worker thread.

const job: Job = workerData;
for (const candidate of betterBoards(job.search, job.lexicon)) parentPort!.postMessage(candidate);
