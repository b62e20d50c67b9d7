import type {Calendar} from '../../../client/profile.ts';
import {dailyRules, scoreOn, streakOf} from '../../../core/profile/daily.ts';
import {points, streakLine} from '../../text/phrases.ts';
import {BACK, launching, on, opening} from '../bindings.ts';
import {Terms} from '../components/Terms.tsx';
import type {ScreenKind} from '../screen.ts';
import {languageIn, type UiState} from '../state.ts';

const startingDaily = (date: string, calendar: Calendar, ui: UiState) =>
	// Today is whatever day it is by the time of the key.
	launching({type: 'daily', date: date === calendar.today ? undefined : date, language: languageIn(ui)});

/** Its terms come first, since a stray key would spend the day's one attempt. One that is begun opens paused. */
export function goingToDaily(date: string, calendar: Calendar, ui: UiState) {
	const isBegun = date === calendar.today && calendar.daily[date]?.score === null;
	return isBegun ? startingDaily(date, calendar, ui) : opening({name: 'daily', date, calendar});
}

export const dailyKind: ScreenKind<'daily'> = {
	heading: ({date}) => [`The board of ${date}, the same for everybody.`, `The board of ${date}.`],
	keys: ({date, calendar}, ui) => [on('enter', 'start', startingDaily(date, calendar, ui)), on('escape', 'back', BACK)],
	Body({screen: {date, calendar}, ui}) {
		const [score, streak] = [scoreOn(calendar.daily, date), streakOf(calendar.daily, calendar.today)];
		const isFirst = date === calendar.today && score === null;
		const atStake = isFirst && streak.current > 0 ? streakLine(streak) : undefined;
		return (
			<Terms
				headline="daily"
				call={
					isFirst
						? 'Only your first attempt counts.'
						: `${score === null ? 'A past day' : 'A replay'}, outside your streak.`
				}
				rules={dailyRules(languageIn(ui))}
				record={score === null ? atStake : `Your first attempt: ${points(score)}`}
				window={ui.window}
			/>
		);
	},
};
