import {Box, Text} from 'ink';
import type {WindowSize} from '../../terminal/device.ts';

type Props = {window: WindowSize; needed: WindowSize; paused: boolean};

export function TooSmall({window: {columns, rows}, needed, paused}: Props) {
	const lines = [
		'Window too small',
		`Need ${needed.columns}×${needed.rows}`,
		`Have ${columns}×${rows}`,
		'Or use --plain',
		paused ? 'Paused. ^C leaves' : 'The room plays on',
	];
	return (
		<Box width={columns} height={rows} flexDirection="column" alignItems="center" justifyContent="center">
			{lines.slice(0, rows).map((line, index) => (
				<Text key={line} bold={index === 0} wrap="truncate">
					{line}
				</Text>
			))}
		</Box>
	);
}
