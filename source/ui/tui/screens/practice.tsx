import {Text} from 'ink';
import type {GameRequest} from '../../../host/setups.ts';
import {NOTHING_TO_PRACTISE} from '../../text/game-text.ts';
import {on} from '../bindings.ts';
import {Gap} from '../components/Tint.tsx';
import type {Controller, Screen} from '../controller.ts';
import {sitDown} from '../sitting.ts';
import {chooseScreen} from './choose.tsx';
import {showMenu} from './menu.tsx';

export function nothingToPractiseScreen(app: Controller, request: GameRequest): Screen {
	const back = () => showMenu(app, 'Practice');
	return chooseScreen(app, {
		heading: 'Practice builds boards around the common words that you keep missing.',
		above: () => (
			<>
				<Text>{NOTHING_TO_PRACTISE}</Text>
				<Gap />
			</>
		),
		options: [
			{label: 'Play a normal game', run: () => sitDown(app, app.lobby.start(request))},
			{label: 'Back to the menu', run: back},
		],
		keys: [on('escape', 'back', back)],
	});
}

export async function startPractice(app: Controller, request: GameRequest): Promise<void> {
	const session = await app.lobby.startPractice(request);
	if (session) sitDown(app, session);
	else app.show(nothingToPractiseScreen(app, request));
}
