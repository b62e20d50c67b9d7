// Practice's dates and a player's level, in words.

import type {Agenda} from '../../core/coach/intake.ts';
import {daysBetween} from '../../core/records/calendar.ts';
import {FEWEST_RATED_ROUNDS, opponentsAround} from '../../core/records/level.ts';
import type {Catalogue} from '../messages/catalogue.ts';

export const whenDue = (say: Catalogue, today: string, due: string) =>
	say.practice.when({days: Math.max(0, daysBetween(today, due))});

/** How many words are due, or else when the next will be. Undefined with no practice words at all. */
export function agendaLine(say: Catalogue, {today, due, next}: Agenda): string | undefined {
	if (due > 0) return say.practice.dueLong({count: due});
	return next && say.practice.noneDue({when: whenDue(say, today, next), date: next});
}

/** A level, and where it stands among the opponents. */
export function levelText({level: text, levels}: Catalogue, level: number | null): string {
	if (level === null) return text.notYet({count: FEWEST_RATED_ROUNDS});
	const around = opponentsAround(level);
	const [below, above] = [around.below, around.above].map(bot => bot && levels[bot]());
	if (below && above)
		return text.at({level, standing: below === above ? text.like({opponent: below}) : text.between({below, above})});
	return text.at({level, standing: below ? text.above({below}) : text.below({above: above ?? ''})});
}
