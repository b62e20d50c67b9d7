import {setImmediate} from 'node:timers/promises';
import type {Client} from '../../../client/client.ts';
import {localDevice} from '../../terminal/device.ts';
import {Terminal} from '../../terminal/terminal.ts';
import {exitMessage, type UiState} from '../state.ts';
import type {Opening} from './effects.ts';
import {createInterface, showOn} from './interface.tsx';

type Options = Pick<UiState, 'say' | 'overrides'> & {suspend(): void; copyToSystem(text: string): void};

/** Puts the game on the real terminal. */
export function openFullScreen(client: Client, {say, overrides, suspend, copyToSystem}: Options) {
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
		options => createInterface(client, actions, {...options, say, overrides}),
		crash,
	);

	return {
		terminal,
		notify: (text: string) => store.dispatch({type: 'notice', text}),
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
