import {join} from 'node:path';
import type {Search} from '../../core/maker/best-board.ts';
import type {Lexicon} from '../../core/words/lexicon.ts';
import {PACKED_FOLDER} from '../packed.ts';
import type {Solving} from './printer.ts';

/** What a thread can be started for. */
export type Job = {lexicon: Pick<Lexicon, 'nodes' | 'custom' | 'codes' | 'shared'>} & (
	| {type: 'search'; search: Search}
	| {type: 'solve'; solving: Solving}
);

/** The parts of a lexicon that can cross to another thread. */
export const portable = ({nodes, custom, codes, shared}: Lexicon): Job['lexicon'] => ({nodes, custom, codes, shared});

export const startWorker = (job: Job) =>
	new (process.getBuiltinModule('node:worker_threads').Worker)(join(PACKED_FOLDER, 'worker.js'), {workerData: job});
