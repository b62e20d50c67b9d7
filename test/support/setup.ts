import fc from 'fast-check';
import {afterAll} from 'vitest';
import {restartCounters} from './counters.ts';
import {removeScratch} from './scratch.ts';

fc.configureGlobal({seed: 20_261_225, numRuns: 200});
restartCounters();
afterAll(removeScratch);
