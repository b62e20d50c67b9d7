import {PlayerError} from '../../../core/faults.ts';
import {printable} from '../../../core/game/players.ts';
import {DEFAULT_SETTINGS} from '../../../core/records/settings.ts';
import type {Define} from '../../../core/words/dictionary.ts';
import type {Environment} from '../../../host/environment.ts';
import type {SshGuest} from '../../../host/network.ts';
import {errorText} from '../../text/faults.ts';
import type {Effect} from '../events.ts';
import {ARRIVAL} from '../room/join.tsx';
import {gameEffects, type TerminalActions} from '../runtime/game-effects.ts';
import {type InterfaceOptions, interfaceOf} from '../runtime/interface.tsx';
import {type StoreParts, UiStore} from '../runtime/store.ts';
import {initialState} from '../state.ts';

type SshInterfaceParts = Pick<SshGuest, 'sit'> &
	Pick<StoreParts, 'nextFrame'> & {environment: Environment; define: Define};

/** An SSH guest's interface. It is given no client, so no effect can reach a file, a setting or another game. */
export function createSshInterface(parts: SshInterfaceParts, terminal: TerminalActions, options: InterfaceOptions) {
	const {sit, nextFrame, environment, define} = parts;
	const {say, window, capabilities, draw, observe} = options;
	const game = gameEffects(environment, terminal, event => store.dispatch(event));

	async function takeSeat(nameOrCode: string): Promise<void> {
		try {
			const {connection, code} = await sit(nameOrCode);
			store.dispatch({type: 'seated', code});
			game.connect({
				send: connection.send,
				// An SSH guest has no records to keep a result in.
				subscribe: listener => connection.subscribe(message => message.type !== 'result' && listener(message)),
			});
		} catch (error) {
			if (error instanceof PlayerError) store.dispatch({type: 'failed', text: printable(errorText(say, error))});
			else terminal.crash(error);
		}
	}

	function perform(effect: Effect): void {
		if (effect.type !== 'task') game.perform(effect);
		else if (effect.task.type === 'sit') void takeSeat(effect.task.nameOrCode);
		else terminal.quit();
	}

	const state = initialState({say, window, settings: DEFAULT_SETTINGS, defaultName: ''});
	const store: UiStore = new UiStore(
		{...state, sshSeat: {}, screens: [ARRIVAL], loading: false},
		{now: environment.now, perform, crash: terminal.crash, draw, observe, nextFrame},
	);
	return {
		...interfaceOf(store, capabilities, define),
		stop(): void {
			store.stop();
			game.disconnect();
			game.cancelTimers();
		},
	};
}
