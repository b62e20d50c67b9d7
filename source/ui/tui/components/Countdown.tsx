import {Text} from 'ink';
import {clockFace} from '../../text/phrases.ts';
import {Bar} from './Bar.tsx';
import {inside, Panel} from './Panel.tsx';
import {Tint} from './Tint.tsx';

export const COUNTDOWN_ROWS = 3;

const URGENT_MS = 30_000;
// A clock that words can extend starts low, and would otherwise be urgent all the time.
const URGENT_WHEN_EXTENDED_MS = 10_000;

type Props = {remaining: number; seconds: number; extendable: boolean; width: number};

export function Countdown({remaining, seconds, extendable, width}: Props) {
	const urgent = remaining <= (extendable ? URGENT_WHEN_EXTENDED_MS : URGENT_MS);
	const face = clockFace(remaining);
	return (
		<Panel title={urgent ? 'Time: hurry!' : 'Time'} width={width} tone={urgent ? 'bad' : undefined}>
			<Text>
				<Tint tone={urgent ? 'bad' : undefined} bold inverse={urgent}>
					{face}
				</Tint>
				{'  '}
				<Bar
					share={Math.ceil(remaining / 1000) / seconds}
					width={inside(width) - face.length - 2}
					tone={urgent ? 'bad' : 'accent'}
				/>
			</Text>
		</Panel>
	);
}
