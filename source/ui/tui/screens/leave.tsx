import {Text} from 'ink';
import {isMatch} from '../../../core/game/state.ts';
import {on} from '../bindings.ts';
import {Gap} from '../components/Tint.tsx';
import type {Sitting} from '../sitting.ts';
import {chooseScreen} from './choose.tsx';
import {showMenu} from './menu.tsx';

/** Back to the menu. In the middle of a match, that is asked first. */
export function leave({app, session: {view}}: Sitting): unknown {
	if (!isMatch(view.rules) || view.phase === 'finished') return showMenu(app);
	const back = app.screen;
	const stay = () => app.show(back);
	const go = () => showMenu(app);
	return app.show(
		chooseScreen(app, {
			heading: 'The match is saved, and the menu can continue it.',
			above: () => (
				<>
					<Text bold>Leave the match?</Text>
					<Gap />
				</>
			),
			options: [
				{label: 'No, keep playing', run: stay},
				{label: 'Yes, leave', run: go},
			],
			keys: [on('y', 'leave', go), on('n', undefined, stay), on('escape', 'stay', stay)],
		}),
	);
}
