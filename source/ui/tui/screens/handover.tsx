import {Box, Text} from 'ink';
import {clockFace} from '../../text/phrases.ts';
import {on} from '../bindings.ts';
import {Panel} from '../components/Panel.tsx';
import {Standings} from '../components/Standings.tsx';
import {Gap, Tint} from '../components/Tint.tsx';
import type {Screen} from '../controller.ts';
import type {Sitting} from '../sitting.ts';
import {leave} from './leave.tsx';
import {cornerOf} from './play.tsx';

const WIDTH = 72;

export function handoverScreen(sitting: Sitting): Screen {
	const {session} = sitting;
	const {view} = session;
	const clock = view.remaining === null ? 'There is no clock.' : `You have ${clockFace(view.remaining)}.`;
	return {
		heading: () => 'The board stays hidden until the next player is ready.',
		corner: () => cornerOf(view),
		keys: () => [
			on('enter', 'start', () => session.dispatch({type: 'resume'})),
			on('escape', 'leave', () => leave(sitting)),
		],
		body: () => (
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
		),
	};
}
