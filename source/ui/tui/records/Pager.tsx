import {Box} from 'ink';
import type {ReactNode} from 'react';
import {widthOf} from '../widgets/columns.ts';
import {useSay} from '../widgets/say.ts';
import {Tint} from '../widgets/Tint.tsx';

type Props = {shown: number; count: number; width: number; height: number; children: ReactNode};

/** Says in the bottom border of its panels which page they are, if there are others. `shown` counts from 0. */
export function Pager({shown, count, width, height, children}: Props) {
	const place = ` ‹ ${useSay().recordsScreen.place({number: shown + 1, count})} › `;
	return (
		<Box flexDirection="column" width={width} height={height}>
			{children}
			{count > 1 && (
				<Box position="absolute" marginTop={height - 1} marginLeft={width - widthOf(place) - 2}>
					<Tint bold>{place}</Tint>
				</Box>
			)}
		</Box>
	);
}
