import {bonusesOf, type Rules} from '../../core/game/rules.ts';
import type {View} from '../../core/game/view.ts';
import {plural} from './phrases.ts';

/** Undefined for a clock that only runs down. */
export function clockRule(rules: Rules): string | undefined {
	const {clock} = rules;
	switch (clock.kind) {
		case 'refill':
			return 'Each word fills the clock again.';
		case 'freeze':
			return `Each word stops the clock for ${plural(clock.stillSeconds, 'second')}.`;
		case 'strikes':
			return `No clock. ${clock.tries} words that the dictionary lacks end the round.`;
		case 'budget':
			return `No clock, and ${clock.tries} guesses. Words that the dictionary lacks count too.`;
		default:
			if (clock.kind === 'countdown' && clock.penalty)
				return 'Each word adds time, and one that the dictionary lacks takes as much.';
			return bonusesOf(rules).length > 0 ? 'Each word adds time to the clock, and longer words add more.' : undefined;
	}
}

export const triesText = ({rules: {clock}, triesLeft}: View) =>
	triesLeft === undefined
		? undefined
		: `${clock.kind === 'strikes' ? plural(triesLeft, 'strike') : plural(triesLeft, 'guess', 'guesses')} left`;

export const TIME_IS_UP = "Time's up!";

export const ALL_FOUND = 'You have found every word on the board!';

/** What has ended a round that the player did not end. */
export function endingText({ending, rules: {clock}}: Pick<View, 'ending' | 'rules'>): string {
	if (ending === 'solved') return 'All found!';
	return clock.kind === 'strikes' ? 'Struck out!' : clock.kind === 'budget' ? 'Out of guesses!' : TIME_IS_UP;
}
