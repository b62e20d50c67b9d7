import {Box, Text} from 'ink';
import {clockFace} from '../../text/phrases.ts';
import {on} from '../bindings.ts';
import {cut, fitting} from '../columns.ts';
import {inside, Panel} from '../components/Panel.tsx';
import {Standings} from '../components/Standings.tsx';
import {Gap, Paragraph, Tint} from '../components/Tint.tsx';
import {bodyRows, widthWithin} from '../layout.ts';
import type {ScreenKind} from '../screen.ts';
import {viewIn} from '../state.ts';
import {leaving} from './leave.tsx';

const WIDTH = 72;

export const handoverKind: ScreenKind<'handover'> = {
	heading: (_, ui) =>
		fitting(ui.window.columns - 2, 'The board stays hidden until the next player is ready.', 'The board is hidden.'),
	keys: (_, ui) => [on('enter', 'start', {type: 'begin-turn'}), on('escape', 'leave', leaving(ui))],
	Body({ui}) {
		const view = viewIn(ui);
		const clock = view.remaining === null ? 'There is no clock.' : `You have ${clockFace(view.remaining)}.`;
		const width = widthWithin(ui.window, WIDTH);
		const isTall = bodyRows(ui.window) >= 18;
		return (
			<>
				<Panel width={width} tone="cool">
					<Box flexDirection="column" alignItems="center" paddingY={isTall ? 1 : 0}>
						<Text>Pass the keyboard to</Text>
						<Tint tone="accent" bold>
							{cut(view.players[view.seat]!.name, inside(width))}
						</Tint>
						{isTall && <Gap />}
						<Paragraph text={`${clock} Everyone else, look away.`} width={inside(width)} rows={2} tone="muted" />
					</Box>
				</Panel>
				{isTall && <Gap />}
				{view.round > 1 && <Standings view={view} width={width} />}
			</>
		);
	},
};
