import type {Calendar} from '../../../client/profile.ts';
import {dailyRules, standingOn, streakOf} from '../../../core/records/daily.ts';
import {BACK, doing, launching, on} from '../bindings.ts';
import type {ScreenKind} from '../screen.ts';
import {languageIn, type UiState} from '../state.ts';
import {Terms} from '../widgets/Terms.tsx';

const startingDaily = (ui: UiState, date?: string) => launching({type: 'daily', date, language: languageIn(ui)});

/**
 * Opens a daily on its terms, since a stray key would spend the day's one attempt. One that is begun opens paused.
 * Without a date it is today's, which may no longer be the day on which the calendar was read.
 */
export function goingToDaily({today, daily}: Calendar, ui: UiState, date?: string) {
	const isBegun = (date ?? today) === today && standingOn(daily, today).state === 'begun';
	return isBegun ? startingDaily(ui, date) : doing({type: 'daily', date});
}

export const dailyKind: ScreenKind<'daily'> = {
	heading: (screen, {say}) => [say.dailyScreen.heading(screen), say.dailyScreen.headingShort(screen)],
	keys: ({date}, ui) => [
		on('enter', ui.say.keys.start(), startingDaily(ui, date)),
		on('escape', ui.say.keys.back(), BACK),
	],
	Body({screen: {date, calendar}, ui}) {
		const {dailyScreen, sharedResult} = ui.say;
		const [{state, score}, streak] = [standingOn(calendar.daily, date), streakOf(calendar.daily, calendar.today)];
		const first = date === calendar.today ? 'firstAttempt' : 'pastDay';
		const attempt = state === 'unplayed' ? first : state === 'seen' ? 'seen' : 'replay';
		const atStake = attempt === 'firstAttempt' && streak.current > 0;
		const streakLine = atStake ? sharedResult.streak({days: streak.current}) : undefined;
		return (
			<Terms
				headline={dailyScreen.headline()}
				call={dailyScreen[attempt]()}
				rules={dailyRules(languageIn(ui))}
				record={score === undefined ? streakLine : dailyScreen.firstScore({points: score})}
				window={ui.window}
			/>
		);
	},
};
