import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {PlayAreas} from './layout.ts';

type Props = {areas: PlayAreas; board: ReactNode; panel: ReactNode; caption: ReactNode};

/** Puts a board, its panel and its caption exactly where the areas say. */
export function PlayLayout({areas, ...parts}: Props) {
	return (
		<Box width="100%" height={areas.rows}>
			{(['board', 'panel', 'caption'] as const).map(part => (
				<Box
					key={part}
					position="absolute"
					flexDirection="column"
					marginLeft={areas[part].x}
					marginTop={areas[part].y - areas.header}
					width={areas[part].width}
					height={areas[part].height}
				>
					{parts[part]}
				</Box>
			))}
		</Box>
	);
}
