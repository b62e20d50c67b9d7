import {Text} from 'ink';
import {clamp} from '../../../core/numbers.ts';
import type {Tone} from '../theme.ts';
import {Tint} from './Tint.tsx';

type Props = {
	share: number;
	width: number;
	tone: Tone;
	/** How much of the share was there before, if the rest is to stand out as new. */
	earlier?: number;
};

/** Its blocks stop short of the top, so that bars on neighbouring rows stay apart. */
export function Bar({share, width, tone, earlier = share}: Props) {
	// Only nothing looks empty, and only everything looks full.
	const cells = (part: number) => (part <= 0 ? 0 : part >= 1 ? width : clamp(Math.round(part * width), 1, width - 1));
	return (
		<Text>
			<Tint tone={tone}>{'▆'.repeat(cells(earlier))}</Tint>
			<Tint tone="good">{'▄'.repeat(cells(share) - cells(earlier))}</Tint>
			<Tint tone="line">{'▁'.repeat(width - cells(share))}</Tint>
		</Text>
	);
}
