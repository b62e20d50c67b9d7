import {Box, Text} from 'ink';
import {BACK, on} from '../bindings.ts';
import type {ScreenKind} from '../screen.ts';
import {bodyRows} from '../widgets/layout.ts';
import {Gap, Paragraph} from '../widgets/Tint.tsx';

/** Shows what has just been copied with nothing around it, so that it can also be selected. */
export const shareKind: ScreenKind<'share'> = {
	heading: ({about}) => [about, 'Send this to a friend.'],
	keys: ({lines}) => [
		on('c', 'copy again', {type: 'effect', effect: {type: 'copy', text: lines.join('\n')}}),
		on(['escape', 'enter'], 'back', BACK),
	],
	Body({screen: {lines}, ui: {window, play}}) {
		const rows = lines.flatMap(
			line => line.match(new RegExp(`.{1,${window.columns - (window.columns >= 60 ? 8 : 0)}}`, 'g')) ?? [],
		);
		return (
			<>
				<Box flexDirection="column">
					{rows.length <= bodyRows(window) - 5 ? (
						<Text bold>{rows.join('\n')}</Text>
					) : (
						<Text>It is too long to show here.</Text>
					)}
				</Box>
				<Gap />
				<Paragraph
					text="✓ Copied, if your terminal lets programs do that."
					width={window.columns}
					rows={2}
					tone="good"
				/>
				{play && (
					<Paragraph text="It is also printed when you leave the game." width={window.columns} rows={2} tone="muted" />
				)}
			</>
		);
	},
};
