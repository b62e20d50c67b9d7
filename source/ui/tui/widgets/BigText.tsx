import {range} from '../../../core/numbers.ts';
import type {WindowSize} from '../../terminal/device.ts';
import {bigText, bigTextRows, pixelsOf} from './big-font.ts';
import {Tint} from './Tint.tsx';
import {type Tone, useTheme} from './theme.ts';

/** As many rows as its scale takes, with or without the blocks to draw it. At scale 0 it is one plain row. */
export function BigText({text, tone, scale = 1}: {text: string; tone: Tone; scale?: number}) {
	const {unicode} = useTheme();
	const rows = bigTextRows(scale);
	const spaced = range(rows).map(row => (row === rows >> 1 ? [...text.toUpperCase()].join(' ') : ' '));
	return (
		<Tint tone={tone} bold>
			{scale === 0 ? text.toUpperCase() : (unicode ? bigText(text.toLowerCase(), scale) : spaced).join('\n')}
		</Tint>
	);
}

/** The scale for a screen's headline, and the rows that it takes. */
export function headlineIn({columns, rows}: WindowSize, text: string) {
	const width = pixelsOf(text.toLowerCase(), 1)[0]!.length;
	const scale = Math.min(rows >= 44 ? 2 : rows >= 22 ? 1 : 0, Math.floor((columns - 2) / width));
	return {scale, rows: Math.max(1, bigTextRows(scale))};
}
