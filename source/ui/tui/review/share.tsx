import {Box, Text} from 'ink';
import {BACK, on} from '../bindings.ts';
import type {ScreenKind} from '../screen.ts';
import {bodyRows} from '../widgets/layout.ts';
import {Gap, Paragraph} from '../widgets/Tint.tsx';

/** Shows what has just been copied with nothing around it, so that it can also be selected. */
export const shareKind: ScreenKind<'share'> = {
	heading: ({about}, {say}) => [about, say.shareScreen.headingShort()],
	keys: ({lines}, {say}) => [
		on('c', say.keys.copy(), {type: 'effect', effect: {type: 'copy', text: lines.join('\n')}}),
		on(['escape', 'enter'], say.keys.back(), BACK),
	],
	Body({screen: {lines}, ui: {say, window, play}}) {
		const {columns} = window;
		const piece = new RegExp(`.{1,${columns - (columns >= 60 ? 8 : 0)}}`, 'g');
		const rows = lines.flatMap(line => line.match(piece) ?? []);
		const fits = rows.length <= bodyRows(window) - 5;
		return (
			<>
				<Box flexDirection="column">
					<Text bold={fits}>{fits ? rows.join('\n') : say.shareScreen.tooLong()}</Text>
				</Box>
				<Gap />
				<Paragraph text={`✓ ${say.shareScreen.copied()}`} width={columns} rows={2} tone="good" />
				{play && <Paragraph text={say.shareScreen.printedLater()} width={columns} rows={2} tone="muted" />}
			</>
		);
	},
};
