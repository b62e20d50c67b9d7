import {Text} from 'ink';
import type {View} from '../../../core/game/view.ts';
import {triesText} from '../../text/clock-text.ts';
import {Bar} from '../widgets/Bar.tsx';
import {inside, Panel} from '../widgets/Panel.tsx';

export const TRIES_ROWS = 3;

export const isNearlyOut = ({triesLeft, rules: {clock}}: View) =>
	'tries' in clock && triesLeft! <= Math.ceil(clock.tries / 6);

/** In the clock's place, where that counts strikes or guesses. */
export function TriesLeft({view, width}: {view: View; width: number}) {
	const {clock} = view.rules;
	const text = `${triesText(view)}  `;
	const tone = isNearlyOut(view) ? 'bad' : undefined;
	return (
		<Panel title={clock.kind === 'strikes' ? 'Strikes' : 'Guesses'} width={width} height={TRIES_ROWS} tone={tone}>
			<Text>
				<Text bold>{text}</Text>
				<Bar
					share={'tries' in clock ? view.triesLeft! / clock.tries : 0}
					width={inside(width) - text.length}
					tone={tone ?? 'cool'}
				/>
			</Text>
		</Panel>
	);
}
