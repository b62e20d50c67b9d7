// The program of a thread in `dealer.ts`'s pool.
import {constants, setPriority} from 'node:os';
import workerpool from 'workerpool';
import {cached} from '../core/cache.ts';
import {NO_DEFINITIONS} from '../core/words/dictionary.ts';
import type {Lexicon} from '../core/words/lexicon.ts';
import {carryOutDeal, type Deal} from '../host/room/deal.ts';

// On Linux a priority is one thread's, so there a deal can give way to the rooms' own thread. Elsewhere it is the process's.
if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW);

/** Each lexicon as it first came, by id. The solver would make 7 MB of tables for each message's new copy. */
const lexicons = new Map<number, Lexicon>();

workerpool.worker({
	deal: (deal: Deal, lexiconId: number, lexicon: Lexicon, dealing: Lexicon, withholding: Lexicon[]) =>
		carryOutDeal(deal, {
			lexicon: cached(lexicons, lexiconId, () => lexicon),
			define: NO_DEFINITIONS,
			dealing: () => dealing,
			withholding: () => withholding,
		}),
});
