import {type ReactNode, useSyncExternalStore} from 'react';
import type {Client} from '../../../client/client.ts';
import type {Define} from '../../../core/words/dictionary.ts';
import type {Capabilities} from '../../terminal/capabilities.ts';
import type {WindowSize} from '../../terminal/device.ts';
import {App} from '../App.tsx';
import {initialState, languageIn, type UiState} from '../state.ts';
import {TextInputContext} from '../widgets/TextField.tsx';
import {effectRunner, type Opening} from './effects.ts';
import type {TerminalActions} from './game-effects.ts';
import {type StoreParts, UiStore} from './store.ts';

export type InterfaceOptions = Pick<StoreParts, 'draw' | 'observe'> & {
	window: WindowSize;
	capabilities: Capabilities;
	overrides?: UiState['overrides'];
};

/** Ready for any Ink renderer and any source of keys. */
export type Interface = {store: UiStore; element: ReactNode};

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
	const {window, capabilities, overrides = {}, draw, observe} = options;
	const effects = effectRunner(
		client,
		terminal,
		event => store.dispatch(event),
		() => languageIn(store.state),
	);
	const state = initialState({window, settings: client.profile.settings, overrides, defaultName: client.profile.name});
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
