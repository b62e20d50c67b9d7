import {Box} from 'ink';
import type {ReactNode} from 'react';
import {HEADER_ROWS, type TableLayout} from '../layout.ts';

type Props = {layout: TableLayout; board: ReactNode; panel: ReactNode; caption: ReactNode};

/** Puts a board, its panel and its caption exactly where the layout says. */
export function Table({layout, ...parts}: Props) {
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
