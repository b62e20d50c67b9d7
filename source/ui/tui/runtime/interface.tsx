import chalk from 'chalk';
import {type ReactNode, useSyncExternalStore} from 'react';
import type {Client} from '../../../client/client.ts';
import type {Define} from '../../../core/words/dictionary.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import type {Capabilities} from '../../terminal/capabilities.ts';
import type {WindowSize} from '../../terminal/device.ts';
import {renderOffScreen} from '../../terminal/ink/render.tsx';
import type {Terminal} from '../../terminal/terminal.ts';
import {upper} from '../../text/format.ts';
import {App} from '../App.tsx';
import {kindOf} from '../screens.ts';
import {initialState, isTooSmall, settingsIn, topScreen, type UiState} from '../state.ts';
import {TextInputContext} from '../widgets/TextField.tsx';
import {effectRunner, type Opening} from './effects.ts';
import type {TerminalActions} from './game-effects.ts';
import {type StoreParts, UiStore} from './store.ts';

export type InterfaceOptions = Pick<StoreParts, 'draw' | 'observe'> & {
	say: Catalogue;
	window: WindowSize;
	capabilities: Capabilities;
	overrides?: UiState['overrides'];
};

/** An interface, ready for any Ink renderer and any source of keys. */
type Interface = {store: UiStore; element: ReactNode};

export function interfaceOf(store: UiStore, capabilities: Capabilities, define: Define): Interface {
	const input = {driver: store.driver, onChange: store.edited};

	function LiveApp() {
		const ui = useSyncExternalStore(store.subscribe, store.snapshot);
		return (
			<TextInputContext value={input}>
				<App ui={ui} capabilities={capabilities} define={define} />
			</TextInputContext>
		);
	}

	return {store, element: <LiveApp />};
}

/** The whole interface, for the player at this machine. */
export function createInterface(client: Client, terminal: TerminalActions, options: InterfaceOptions) {
	const {say, window, capabilities, overrides = {}, draw, observe} = options;
	const effects = effectRunner(
		client,
		terminal,
		event => store.dispatch(event),
		() => store.state,
	);
	const state = initialState({
		say,
		window,
		settings: client.profile.settings,
		overrides,
		defaultName: client.profile.name,
	});
	const store: UiStore = new UiStore(state, {
		now: client.environment.now,
		perform: effects.perform,
		crash: terminal.crash,
		draw,
		observe,
	});
	return {
		...interfaceOf(store, capabilities, client.store.define),
		begin: (opening: Opening) => effects.begin(opening).catch(terminal.crash),
	};
}

/** Draws an interface on a terminal. */
export function showOn<Made extends Interface>(
	terminal: Terminal,
	make: (options: Omit<InterfaceOptions, 'say'>) => Made,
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
			terminal.paint(frame, settingsIn(store.state).ascii, upper(store.state.play?.view.rules.language.letters ?? '')),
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
