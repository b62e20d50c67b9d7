import {Box} from 'ink';
import type {ReactNode} from 'react';
import {cut, widthOf} from './columns.ts';
import {Tint} from './Tint.tsx';
import {inkColour, type Tone, useTheme} from './theme.ts';

type Props = {title?: ReactNode; note?: string; width: number; height?: number; tone?: Tone; children: ReactNode};

/** The room for text in a panel of this width. */
export const inside = (width: number) => width - 4;

/** A box with a title in its top border. `note` stands at the right of that, if the title leaves room for it. */
export function Panel({title, note, width, height, tone, children}: Props) {
	const {colours, dims} = useTheme();
	const heading = typeof title === 'string' ? cut(title, width - (width < 20 ? 4 : 6)) : title;
	const hasRoom = note && widthOf(note) + (typeof heading === 'string' ? widthOf(heading) : 0) + 9 <= width;
	return (
		<Box width={width} height={height} flexShrink={0}>
			<Box
				width={width}
				flexDirection="column"
				paddingX={1}
				borderStyle="round"
				borderColor={inkColour(colours[tone ?? 'line'])}
				borderDimColor={!tone && dims}
			>
				{children}
			</Box>
			{title && (
				<Box position="absolute" marginLeft={width < 20 ? 1 : 2}>
					<Tint tone={tone} bold={typeof title === 'string'}>
						{' '}
						{heading}{' '}
					</Tint>
				</Box>
			)}
			{hasRoom && (
				<Box position="absolute" marginLeft={width - widthOf(note) - 4}>
					<Tint tone="muted">{` ${note} `}</Tint>
				</Box>
			)}
		</Box>
	);
}
