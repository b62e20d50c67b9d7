// The parts of a plain round that only Practice has: its blanks, and the missed targets afterwards.

import type {Review} from '../../core/coach/review.ts';
import {meansQuit} from '../../core/game/judge.ts';
import type {View} from '../../core/game/view.ts';
import {defineIn} from '../../core/words/dictionary.ts';
import {foldIn} from '../../core/words/language.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import {spokenPath} from '../text/board.ts';
import {agendaLine} from '../text/practice.ts';
import {slotText} from '../text/puzzle.ts';
import {meaningLine} from '../text/review.ts';
import type {Scene} from './scene.ts';

export const blanksLine = (say: Catalogue, {blanks}: View) =>
	blanks && say.plainRound.blanks({blanks: blanks.map(slot => slotText(say, slot)).join(' ')});

/** Shows each missed target, and has a person type it. A script is not asked, since it may be waiting for the exit. */
export async function retrace({say, dialogue, game, define}: Scene, {targets}: Review): Promise<void> {
	const {board, rules} = game.view;
	const missed = targets.filter(({status}) => status === 'missed');
	if (!board || missed.length === 0) return;
	let isAsking = dialogue.interactive && !dialogue.ended;
	dialogue.print('', say.plainRound.missedTargets());
	for (const entry of missed) {
		dialogue.print(meaningLine(say, entry, defineIn(rules, define)), `  ${spokenPath(say, board, entry.path)}`);
		while (isAsking) {
			const typed = await dialogue.ask(say.plainRound.retrace({word: say.spelled(entry.word)}));
			isAsking = Boolean(typed) && !meansQuit(typed ?? '');
			if (foldIn(rules.language, typed ?? '') === entry.word) break;
		}
	}
}

/** Says what is left to practise, once the round is in the records. */
export async function tellAgenda({say, dialogue, game, profile, saved}: Scene): Promise<void> {
	await saved();
	dialogue.print(agendaLine(say, await profile.practice.agenda({rules: game.view.rules})));
}
