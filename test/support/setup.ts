import fc from 'fast-check';
import {afterAll} from 'vitest';
import {removeScratch} from './scratch.ts';

fc.configureGlobal({seed: 20_261_225, numRuns: 200});
afterAll(removeScratch);
