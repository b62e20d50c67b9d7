import {Box} from 'ink';
import type {ReactNode} from 'react';
import {HEADER_ROWS, type PlayAreas} from '../layout.ts';

type Props = {layout: PlayAreas; board: ReactNode; panel: ReactNode; caption: ReactNode};

/** Puts a board, its panel and its caption exactly where the layout says. */
export function PlayLayout({layout, ...parts}: Props) {
	return (
		<Box width="100%" height={layout.rows}>
			{(['board', 'panel', 'caption'] as const).map(part => (
				<Box
					key={part}
					position="absolute"
					flexDirection="column"
					marginLeft={layout[part].x}
					marginTop={layout[part].y - HEADER_ROWS}
					width={layout[part].width}
				>
					{parts[part]}
				</Box>
			))}
		</Box>
	);
}
