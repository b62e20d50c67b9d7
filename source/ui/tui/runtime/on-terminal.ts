import chalk from 'chalk';
import {renderOffScreen} from '../../terminal/ink/render.tsx';
import type {Terminal} from '../../terminal/terminal.ts';
import {upper} from '../../text/phrases.ts';
import {kindOf} from '../screens.ts';
import {isTooSmall, settingsIn, topScreen} from '../state.ts';
import type {Interface, InterfaceOptions} from './interface.tsx';

/** Draws an interface on a terminal. */
export function showOn<Made extends Interface>(
	terminal: Terminal,
	make: (options: InterfaceOptions) => Made,
	crash: (error: unknown) => void,
) {
	// Even without colour there is bold and inverse. The terminal takes out what it cannot show.
	chalk.level = 2;
	const made = make({
		window: terminal.size,
		capabilities: terminal.capabilities,
		draw(ui) {
			terminal.setMouse(Boolean(kindOf(topScreen(ui)!).usesMouse) && !isTooSmall(ui));
			ink.draw();
		},
	});
	const {store, element} = made;
	const ink = renderOffScreen(element, store.driver, {
		columns: () => store.state.window.columns,
		paint: frame =>
			terminal.paint(frame, settingsIn(store.state).ascii, upper(store.state.play?.view.rules.language?.letters ?? '')),
		crash,
	});
	return {
		...made,
		unmount: ink.close,
		resized(): void {
			terminal.forget();
			store.dispatch({type: 'resize', window: terminal.size});
		},
	};
}
