// Deals rooms' rounds on a pool of threads, so that a hard board or five experts hold up nobody.

import {join} from 'node:path';
import workerpool from 'workerpool';
import {cached} from '../core/cache.ts';
import {faultOf} from '../core/faults.ts';
import {isPuzzle} from '../core/game/rules.ts';
import {fail} from '../core/result.ts';
import {type Lexicon, portable} from '../core/words/lexicon.ts';
import type {Dealer} from '../host/room/deal.ts';
import {PACKED_FOLDER} from './packed.ts';
import {afterNewThread} from './process/heap.ts';

/** More than one, so that a slow deal does not keep every other room from its next round. Each starts when it is needed. */
const THREADS = 3;

const pool = workerpool.pool(join(PACKED_FOLDER, 'dealer.js'), {
	maxWorkers: THREADS,
	workerType: 'thread',
	// Working out a par makes short-lived garbage, for which each thread would grow its young heap.
	workerThreadOpts: {resourceLimits: {maxYoungGenerationSizeMb: 4}},
});

/** An id for each lexicon, by which a thread knows one that it has had before. */
const lexiconIds = new WeakMap<Lexicon['nodes'], number>();
let nextLexiconId = 0;

export const threadDealer: Dealer = (deal, {lexicon, dealing, withholding}, done) => {
	const {rules, list} = deal.setup;
	const work = async () =>
		pool.exec('deal', [
			deal,
			cached(lexiconIds, lexicon.nodes, () => nextLexiconId++),
			portable(lexicon),
			portable(dealing(isPuzzle(rules) || (list && !('game' in deal)) ? 'puzzle' : 'dealing')),
			rules.family || list ? withholding().map(portable) : [],
		]);
	void work()
		.catch(error => fail(faultOf(error)))
		.finally(afterNewThread)
		.then(done);
};
