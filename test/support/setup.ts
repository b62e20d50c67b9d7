import fc from 'fast-check';
import {afterAll} from 'vitest';
import {PlayerError} from '../../source/core/faults.ts';
import {ENGLISH_CATALOGUE} from '../../source/ui/messages/catalogue.ts';
import {faultText} from '../../source/ui/text/faults.ts';
import {restartCounters} from './counters.ts';
import {removeScratch} from './scratch.ts';

// A thrown fault is only a code. With its English for a message, `toThrow` checks the code, the details and the words.
Object.defineProperty(PlayerError.prototype, 'message', {
	get() {
		return faultText(ENGLISH_CATALOGUE, this.fault);
	},
});

fc.configureGlobal({seed: 20_261_225, numRuns: 200});
restartCounters();
afterAll(removeScratch);
