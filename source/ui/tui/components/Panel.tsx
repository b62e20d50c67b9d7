import {Box} from 'ink';
import type {ReactNode} from 'react';
import {cut} from '../columns.ts';
import {type Tone, useTheme} from '../theme.ts';
import {Tint} from './Tint.tsx';

type Props = {title?: ReactNode; width: number; height?: number; tone?: Tone; children: ReactNode};

/** The room for text in a panel of this width. */
export const inside = (width: number) => width - 4;

export function Panel({title, width, height, tone, children}: Props) {
	const {colours, dims} = useTheme();
	return (
		<Box width={width} height={height} flexShrink={0}>
			<Box
				width={width}
				flexDirection="column"
				paddingX={1}
				borderStyle="round"
				borderColor={colours[tone ?? 'line']}
				borderDimColor={!tone && dims}
			>
				{children}
			</Box>
			{title && (
				<Box position="absolute" marginLeft={2}>
					<Tint tone={tone} bold={typeof title === 'string'}>
						{' '}
						{typeof title === 'string' ? cut(title, width - 6) : title}{' '}
					</Tint>
				</Box>
			)}
		</Box>
	);
}
