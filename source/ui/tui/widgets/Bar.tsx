import {Text} from 'ink';
import {clamp} from '../../../core/numbers.ts';
import {Tint} from './Tint.tsx';
import type {Tone} from './theme.ts';

type Props = {
	share: number;
	width: number;
	tone: Tone;
	/** How much of the share was there before, if the rest is to stand out as new. */
	earlier?: number;
};

export function Bar({share, width, tone, earlier = share}: Props) {
	if (width < 1) return null;
	// Only nothing looks empty, and only everything looks full.
	const cells = (part: number) =>
		part <= 0 ? 0 : part >= 1 ? width : clamp(Math.round(part * width), 1, Math.max(1, width - 1));
	const before = Math.min(cells(earlier), cells(share));
	return (
		<Text>
			<Tint tone={tone}>{'━'.repeat(before)}</Tint>
			<Tint tone="good">{'━'.repeat(cells(share) - before)}</Tint>
			<Tint tone="line">{'─'.repeat(width - cells(share))}</Tint>
		</Text>
	);
}
