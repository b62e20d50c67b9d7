import {Box, Text} from 'ink';
import {type Rules, secondsOf} from '../../../core/game/rules.ts';
import {formatSeconds} from '../../text/format.ts';
import {isUrgent} from '../../text/game.ts';
import {Bar} from '../widgets/Bar.tsx';
import {BigText, bigTextRows, FONT_HEIGHT, pixelsOf} from '../widgets/BigText.tsx';
import {inside, Panel} from '../widgets/Panel.tsx';
import {useSay} from '../widgets/say.ts';
import {Tint} from '../widgets/Tint.tsx';
import type {Extent} from '../widgets/tray/geometry.ts';

/** The scale of the digits in a panel of this height: 0 for plain ones. */
export const clockScale = (height: number) => (height >= 40 ? 2 : height >= 24 ? 1 : 0);

export const countdownRows = (scale: number) => 3 + (scale > 0 ? bigTextRows(scale) : 0);

const scaleForWidth = (face: string, width: number) => Math.floor(inside(width) / pixelsOf(face, 1)[0]!.length);

/** The scale of the largest digits with which a panel of this size can show a time as long as `face`. */
export const largestClock = (face: string, {width, height}: Extent) =>
	Math.max(0, Math.min(scaleForWidth(face.replace(/\d/g, '0'), width), Math.floor((2 * (height - 3)) / FONT_HEIGHT)));

type Props = {secondsLeft: number; rules: Rules; width: number; scale?: number};

export function Countdown({secondsLeft, rules, width, scale = 0}: Props) {
	const urgent = isUrgent(secondsLeft, rules);
	const tone = urgent ? 'bad' : 'cool';
	const face = formatSeconds(secondsLeft);
	const fitting = Math.min(scale, scaleForWidth(face, width));
	const title = useSay().playSidebar[urgent ? 'timeUrgent' : 'time']();
	return (
		<Panel title={title} width={width} height={countdownRows(scale)} tone={urgent ? 'bad' : undefined}>
			{fitting > 0 && (
				<Box justifyContent="center">
					<BigText text={face} tone={tone} scale={fitting} />
				</Box>
			)}
			<Text>
				<Tint tone={urgent ? 'bad' : undefined} bold inverse={urgent}>
					{face}
				</Tint>
				{'  '}
				<Bar share={secondsLeft / secondsOf(rules)!} width={inside(width) - face.length - 2} tone={tone} />
			</Text>
		</Panel>
	);
}
