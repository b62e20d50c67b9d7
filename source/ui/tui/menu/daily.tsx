import type {Calendar} from '../../../client/profile.ts';
import {dailyRules, scoreOn, streakOf} from '../../../core/records/daily.ts';
import {points, streakLine} from '../../text/format.ts';
import {BACK, doing, launching, on} from '../bindings.ts';
import type {ScreenKind} from '../screen.ts';
import {languageIn, type UiState} from '../state.ts';
import {Terms} from '../widgets/Terms.tsx';

const startingDaily = (ui: UiState, date?: string) => launching({type: 'daily', date, language: languageIn(ui)});

/**
 * Its terms come first, since a stray key would spend the day's one attempt. One that is begun opens paused.
 * Without a date it is today's, which may no longer be the day on which `calendar` was read.
 */
export function goingToDaily({today, daily}: Calendar, ui: UiState, date?: string) {
	const isBegun = (date ?? today) === today && daily[today]?.score === null;
	return isBegun ? startingDaily(ui, date) : doing({type: 'daily', date});
}

export const dailyKind: ScreenKind<'daily'> = {
	heading: ({date}) => [`The board of ${date}, the same for everybody.`, `The board of ${date}.`],
	keys: ({date}, ui) => [on('enter', 'start', startingDaily(ui, date)), on('escape', 'back', BACK)],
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
