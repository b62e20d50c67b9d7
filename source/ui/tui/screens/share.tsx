import {Box, Text} from 'ink';
import {BACK, on} from '../bindings.ts';
import {Gap, Tint} from '../components/Tint.tsx';
import {bodyRows} from '../layout.ts';
import type {ScreenKind} from '../screen.ts';

/** Shows what has just been copied with nothing around it, so that it can also be selected. */
export const shareKind: ScreenKind<'share'> = {
	heading: ({about}) => about,
	keys: ({lines}) => [
		on('c', 'copy again', {type: 'effect', effect: {type: 'copy', text: lines.join('\n')}}),
		on(['escape', 'enter'], 'back', BACK),
	],
	Body({screen: {lines}, ui: {window}}) {
		const rows = lines.flatMap(line => line.match(new RegExp(`.{1,${window.columns - 8}}`, 'g')) ?? []);
		return (
			<>
				<Box flexDirection="column">
					{rows.length <= bodyRows(window) - 3 ? (
						<Text bold>{rows.join('\n')}</Text>
					) : (
						<Text>It is too long to show here.</Text>
					)}
				</Box>
				<Gap />
				<Tint tone="good">✓ Copied, if your terminal lets programs do that.</Tint>
				<Tint tone="muted">It is also printed when you leave the game.</Tint>
			</>
		);
	},
};
