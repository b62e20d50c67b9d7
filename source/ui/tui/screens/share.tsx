import {Box, Text} from 'ink';
import {on} from '../bindings.ts';
import {Gap, Tint} from '../components/Tint.tsx';
import type {Controller, Screen} from '../controller.ts';
import {bodyRows} from '../layout.ts';

/** Copies text and shows it with nothing around it, so that it can also be selected. */
export function shareScreen(app: Controller, heading: string, lines: readonly string[]): Screen {
	const back = app.screen;
	const copy = () => app.shell.copy(lines.join('\n'));
	copy();
	return {
		heading: () => heading,
		keys: () => [
			on('c', 'copy again', copy),
			on('enter', undefined, () => app.show(back)),
			on('escape', 'back', () => app.show(back)),
		],
		body() {
			const rows = lines.flatMap(line => line.match(new RegExp(`.{1,${app.window.columns - 8}}`, 'g')) ?? []);
			return (
				<>
					<Box flexDirection="column">
						{rows.length <= bodyRows(app.window) - 3 ? (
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
}
