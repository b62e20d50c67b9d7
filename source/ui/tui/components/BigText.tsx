import {bigText} from '../big-font.ts';
import {type Tone, useTheme} from '../theme.ts';
import {Tint} from './Tint.tsx';

/** Three rows tall, with or without the blocks to draw it. */
export function BigText({text, tone}: {text: string; tone: Tone}) {
	const rows = useTheme().unicode ? bigText(text) : [' ', [...text.toUpperCase()].join(' '), ' '];
	return (
		<Tint tone={tone} bold>
			{rows.join('\n')}
		</Tint>
	);
}
