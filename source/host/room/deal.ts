// Dealing a room's round: shaking its board, planning its opponents and working out its par. That can take seconds, so
// it is plain data in and out, and is done off the thread that holds the rooms.

import {type Fault, faultOf} from '../../core/faults.ts';
import type {WordData} from '../../core/game/dealing.ts';
import type {GameState, Setup} from '../../core/game/state.ts';
import {withMarks} from '../../core/opponents/par.ts';
import {fail, type Result, succeed} from '../../core/result.ts';
import {dealGame, withNextRound} from '../dealing.ts';

/** A new game, or the next round of one, which the `absent` seats sit out. */
export type Deal = {setup: Setup} & ({id: string; day: string} | {game: GameState; absent: readonly number[]});

export type Dealt = Result<GameState, Fault>;

/** Carries out a deal somewhere, and calls back once. */
export type Dealer = (deal: Deal, words: WordData, done: (dealt: Dealt) => void) => void;

export function carryOutDeal(deal: Deal, words: WordData): Dealt {
	try {
		const game =
			'game' in deal ? withNextRound(deal.game, deal.absent, 0, words) : dealGame(deal.id, deal.day, deal.setup, words);
		return succeed(withMarks(game, words.lexicon));
	} catch (error) {
		return fail(faultOf(error));
	}
}
