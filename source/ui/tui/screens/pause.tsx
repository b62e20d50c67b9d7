import {Text} from 'ink';
import {isMatch} from '../../../core/game/state.ts';
import {totalPoints} from '../../../core/game/tally.ts';
import {clockFace, plural, points} from '../../text/phrases.ts';
import {on} from '../bindings.ts';
import {BigText} from '../components/BigText.tsx';
import {Gap} from '../components/Tint.tsx';
import type {Screen} from '../controller.ts';
import {endTurn, type Sitting} from '../sitting.ts';
import {chooseScreen} from './choose.tsx';
import {helpScreen} from './help.tsx';
import {leave} from './leave.tsx';
import {cornerOf} from './play.tsx';

export function pauseScreen(sitting: Sitting): Screen {
	const {app, session} = sitting;
	const {rules, words, remaining, players, seat} = session.view;
	const resume = () => session.dispatch({type: 'resume'});
	const help = () => app.show(helpScreen(rules, () => app.show(pauseScreen(sitting))));
	const progress = [
		...(isMatch(rules) ? [players[seat]!.name] : []),
		points(totalPoints(words)),
		plural(words.length, 'word'),
		...(remaining === null ? [] : [`${clockFace(remaining)} left`]),
	];
	return chooseScreen(app, {
		heading: 'Paused. The board is hidden and the clock stands still.',
		corner: () => cornerOf(session.view),
		above: () => (
			<>
				<BigText text="paused" tone="accent" />
				<Gap />
				<Text>{progress.join(' · ')}</Text>
				<Gap />
			</>
		),
		options: [
			{label: 'Resume', run: resume},
			{label: 'End the round', run: () => endTurn(sitting)},
			{label: 'Leave, with the game saved', run: () => leave(sitting)},
		],
		keys: [on('escape', 'resume', resume), on('?', 'help', help)],
	});
}
