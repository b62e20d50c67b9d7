import {Box, Text} from 'ink';
import {clockFace} from '../../text/phrases.ts';
import {acting, on} from '../bindings.ts';
import {Panel} from '../components/Panel.tsx';
import {Standings} from '../components/Standings.tsx';
import {Gap, Tint} from '../components/Tint.tsx';
import type {ScreenKind} from '../screen.ts';
import {viewIn} from '../state.ts';
import {leaving} from './leave.tsx';

const WIDTH = 72;

export const handoverKind: ScreenKind<'handover'> = {
	heading: () => 'The board stays hidden until the next player is ready.',
	keys: (_, ui) => [on('enter', 'start', acting('resume')), on('escape', 'leave', leaving(ui))],
	Body({ui}) {
		const view = viewIn(ui);
		const clock = view.remaining === null ? 'There is no clock.' : `You have ${clockFace(view.remaining)}.`;
		return (
			<>
				<Panel width={WIDTH} tone="accent">
					<Box flexDirection="column" alignItems="center" paddingY={1}>
						<Text>Pass the keyboard to</Text>
						<Tint tone="accent" bold>
							{view.players[view.seat]!.name}
						</Tint>
						<Gap />
						<Tint tone="muted">{`${clock} Everyone else, look away.`}</Tint>
					</Box>
				</Panel>
				<Gap />
				{view.round > 1 && <Standings view={view} width={WIDTH} />}
			</>
		);
	},
};
