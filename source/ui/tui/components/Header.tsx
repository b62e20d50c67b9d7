import {Box} from 'ink';
import {memo} from 'react';
import {cut} from '../columns.ts';
import {Tint} from './Tint.tsx';

type Props = {width: number; titled: boolean; heading: string; corner?: string; notice?: string};

const CORNER_WIDTH = 30;

/** A notice takes the heading's place, which is the one line that every screen can spare. */
export const Header = memo(({width, titled, heading, corner, notice}: Props) => (
	<Box flexDirection="column" alignItems="center" height={2}>
		<Tint tone="accent" bold>
			{titled ? 'B O G G L E' : ' '}
		</Tint>
		{notice ? (
			<Tint tone="warm" bold>
				{cut(`! ${notice}`, width)}
			</Tint>
		) : (
			<Tint tone="muted">{cut(heading, width)}</Tint>
		)}
		{corner && (
			<Box position="absolute" width={width} justifyContent="flex-end" paddingRight={2}>
				<Tint tone="muted">{cut(corner, CORNER_WIDTH)}</Tint>
			</Box>
		)}
	</Box>
));
