// The program of a thread in `dealer.ts`'s pool.
import workerpool from 'workerpool';
import {NO_DEFINITIONS} from '../core/words/dictionary.ts';
import type {Lexicon} from '../core/words/lexicon.ts';
import {carryOutDeal, type Deal} from '../host/room/deal.ts';

workerpool.worker({
	deal: (deal: Deal, lexicon: Lexicon, dealing: Lexicon) =>
		carryOutDeal(deal, {lexicon, define: NO_DEFINITIONS, dealing: () => dealing}),
});
