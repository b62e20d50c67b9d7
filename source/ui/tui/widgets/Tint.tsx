import {Text, type TextProps} from 'ink';
import type {ReactNode} from 'react';
import {wrapped} from './columns.ts';
import {inkColour, type Tone, useTheme} from './theme.ts';

/** Text in one of the theme's tones. It never wraps: every screen sizes its own lines. */
export function Tint({tone, ...props}: TextProps & {tone?: Tone}) {
	const {colours, dims} = useTheme();
	const quiet = tone === 'muted' || tone === 'line';
	return <Text wrap="truncate" color={inkColour(tone && colours[tone])} dimColor={quiet && dims} {...props} />;
}

/** A row of a list, marked when selected by more than colour. */
export const Selectable = ({selected, tone, children}: {selected: boolean; tone?: Tone; children: ReactNode}) => (
	<Tint tone={selected ? 'accent' : tone} bold={selected} inverse={selected}>
		{children}
	</Tint>
);

/** A row's text, after the pointer if the row is selected. */
export const pointed = (selected: boolean, text: string) => `${selected ? '›' : ' '} ${text}`;

export const Gap = () => <Text> </Text>;

type ParagraphProps = {text: string; width: number; rows: number; tone?: Tone; bold?: boolean};

/** Wrapped to a width. Each line stands alone, so a centring parent centres each. */
export const Paragraph = ({text, width, rows, ...style}: ParagraphProps) =>
	wrapped(text, width, rows).map((line, row) => (
		<Tint key={row} {...style}>
			{line || ' '}
		</Tint>
	));
