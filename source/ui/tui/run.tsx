import {setImmediate} from 'node:timers/promises';
import chalk from 'chalk';
import type {Client} from '../../client/client.ts';
import {renderOffScreen} from '../terminal/ink/render.tsx';
import {Terminal} from '../terminal/terminal.ts';
import type {Opening} from './effects.ts';
import {createInterface} from './interface.tsx';
import {kindOf} from './screens/index.ts';
import {exitMessage, isTooSmall, settingsIn, topScreen, type UiState} from './state.ts';

/** Puts the game on the real terminal. */
export function openFullScreen(
	client: Client,
	{overrides, suspend}: {overrides: UiState['overrides']; suspend(): void},
) {
	const terminal = new Terminal(process.stdin, process.stdout);
	// Even without colour there is bold and inverse. The terminal takes out what it cannot show.
	chalk.level = 2;
	let [quit, crash] = [() => {}, (_: unknown) => {}];
	const ended = new Promise<void>((resolve, reject) => {
		[quit, crash] = [resolve, reject];
	});

	const actions = {quit, crash, suspend, copy: (text: string) => terminal.copy(text), bell: () => terminal.bell()};
	const {store, element, begin} = createInterface(client, actions, {
		window: terminal.size,
		capabilities: terminal.capabilities,
		overrides,
		draw(ui) {
			terminal.setMouse(Boolean(kindOf(topScreen(ui)!).usesMouse) && !isTooSmall(ui));
			ink.draw();
		},
	});
	const ink = renderOffScreen(element, store.driver, {
		columns: () => store.state.window.columns,
		paint: frame => terminal.paint(frame, settingsIn(store.state).ascii),
		crash,
	});

	return {
		terminal,
		notify: (text: string) => store.dispatch({type: 'notice', text}),
		exitMessage: () => exitMessage(store.state),

		/** Resolves once a host in this process has heard of it. */
		pause(): Promise<void> {
			store.dispatch({type: 'suspend'});
			return setImmediate();
		},

		/** Resolves when the player leaves. */
		run(opening: Opening): Promise<void> {
			terminal.open({keys: store.press, resize: window => store.dispatch({type: 'resize', window})});
			void begin(opening);
			return ended;
		},
	};
}
