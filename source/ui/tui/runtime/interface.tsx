import {setImmediate} from 'node:timers/promises';
import chalk from 'chalk';
import {type ReactNode, useMemo, useSyncExternalStore} from 'react';
import type {Client} from '../../../client/launcher.ts';
import {ALPHABET} from '../../../core/words/letters.ts';
import type {WordSource} from '../../../host/store.ts';
import {type Catalogue, withWordsOf} from '../../messages/catalogue.ts';
import type {Capabilities} from '../../terminal/capabilities.ts';
import {localDevice, type WindowSize} from '../../terminal/device.ts';
import {renderOffScreen} from '../../terminal/ink/render.tsx';
import {Terminal} from '../../terminal/terminal.ts';
import {App} from '../App.tsx';
import {isRecordsTab} from '../records/tabs.tsx';
import {kindOf} from '../screens.ts';
import {exitMessage, initialState, isTooSmall, languageShownIn, settingsIn, topScreen, type UiState} from '../state.ts';
import {TextInputContext} from '../widgets/TextField.tsx';
import {effectRunner, type Opening} from './effects.ts';
import type {TerminalActions} from './game-effects.ts';
import {type StoreParts, UiStore} from './store.ts';

export type InterfaceOptions = Pick<StoreParts, 'draw' | 'observe'> & {
	say: Catalogue;
	window: WindowSize;
	capabilities: Capabilities;
	overrides?: UiState['overrides'];
	/** The catalogue for a setting of the interface. */
	catalogueFor?(setting: string | null): Catalogue;
};

/** An interface, ready for any Ink renderer and any source of keys. */
type Interface = {store: UiStore; element: ReactNode};

/** What screens look up as they are drawn. */
export type Lookups = Pick<WordSource, 'define' | 'spell'>;

export function interfaceOf(store: UiStore, capabilities: Capabilities, {define, spell}: Lookups): Interface {
	const input = {driver: store.driver, onChange: store.edited};

	function LiveApp() {
		const ui = useSyncExternalStore(store.subscribe, store.snapshot);
		const language = languageShownIn(ui);
		// Every view brings a new object for the same language.
		const say = useMemo(() => withWordsOf(ui.say, language, spell), [ui.say, language.id]);
		return (
			<TextInputContext value={input}>
				<App ui={{...ui, say}} capabilities={capabilities} define={define} />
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
		options.catalogueFor,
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
		...interfaceOf(store, capabilities, client.store),
		begin: (opening: Opening) => effects.begin(opening).catch(terminal.crash),
	};
}

/** The letters that are never reduced to ASCII: the board's or the records', and those of an interface in another alphabet. */
const keptLetters = (ui: UiState) =>
	(isRecordsTab(topScreen(ui)) ? ui.languages : [languageShownIn(ui)])
		.map(({letters}) => ui.say.upper(letters))
		.join('') + (ui.say.locale.keys() === ALPHABET ? '' : '\u0370-\u052f');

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
		paint: frame => terminal.paint(frame, settingsIn(store.state).ascii, keptLetters(store.state)),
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

type Options = Pick<InterfaceOptions, 'say' | 'overrides' | 'catalogueFor'> & {
	suspend(): void;
	copyToSystem(text: string): void;
};

/** Puts the game on the real terminal. */
export function openFullScreen(client: Client, {suspend, copyToSystem, ...chosen}: Options) {
	const terminal = new Terminal(localDevice(process.stdin, process.stdout));
	let [quit, crash] = [() => {}, (_: unknown) => {}];
	const ended = new Promise<void>((resolve, reject) => {
		[quit, crash] = [resolve, reject];
	});

	function copy(text: string): void {
		terminal.copy(text);
		copyToSystem(text);
	}

	const actions = {quit, crash, suspend, copy, bell: () => terminal.bell()};
	const {store, begin, resized} = showOn(
		terminal,
		options => createInterface(client, actions, {...options, ...chosen}),
		crash,
	);

	return {
		terminal,
		notify: (text: string) => store.dispatch({type: 'notice', text}),
		say: () => store.state.say,
		exitMessage: () => exitMessage(store.state),

		/** Pauses the game, and resolves once a host in this process has heard of it. */
		pause(): Promise<void> {
			store.dispatch({type: 'suspend'});
			return setImmediate();
		},

		/** Runs the interface, and resolves when the player leaves. */
		run(opening: Opening): Promise<void> {
			process.stdout.on('resize', resized);
			terminal.open(store.press);
			void begin(opening);
			return ended;
		},
	};
}
