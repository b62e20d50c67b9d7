import {Box, Text} from 'ink';
import type {WindowSize} from '../../terminal/terminal.ts';
import {MIN_WINDOW} from '../layout.ts';

export function TooSmall({window: {columns, rows}, paused}: {window: WindowSize; paused: boolean}) {
	const lines = [
		'Window too small',
		`Need ${MIN_WINDOW.columns}×${MIN_WINDOW.rows}`,
		`Have ${columns}×${rows}`,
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
