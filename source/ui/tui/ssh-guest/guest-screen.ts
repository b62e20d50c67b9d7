import {EventEmitter} from 'node:events';
import {WriteStream} from 'node:tty';
import {type Fault, PlayerError} from '../../../core/faults.ts';
import {printable} from '../../../core/game/players.ts';
import {DEFAULT_SETTINGS} from '../../../core/records/settings.ts';
import type {Environment} from '../../../host/environment.ts';
import type {SshGuest, SshScreen} from '../../../host/network.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {detectCapabilities} from '../../terminal/capabilities.ts';
import type {Device} from '../../terminal/device.ts';
import {Terminal} from '../../terminal/terminal.ts';
import {errorText, faultText} from '../../text/faults.ts';
import {roundScoreLines, winnerLine} from '../../text/game.ts';
import {puzzleVerdict} from '../../text/puzzle.ts';
import type {Effect} from '../events.ts';
import {gameEffects, type TerminalActions} from '../runtime/game-effects.ts';
import {type InterfaceOptions, interfaceOf, type Lookups, showOn} from '../runtime/interface.tsx';
import {type StoreParts, UiStore} from '../runtime/store.ts';
import {initialState, type UiState} from '../state.ts';
import {ARRIVAL} from './arrival.tsx';
import {paceKeys} from './key-pacer.ts';

type SshInterfaceParts = Pick<SshGuest, 'sit'> & Pick<StoreParts, 'nextFrame'> & Lookups & {environment: Environment};

/** An SSH guest's interface. It is given no client, so no effect can reach a file, a setting or another game. */
export function createSshInterface(parts: SshInterfaceParts, terminal: TerminalActions, options: InterfaceOptions) {
	const {sit, nextFrame, environment} = parts;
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
		...interfaceOf(store, capabilities, parts),
		stop(): void {
			store.stop();
			game.disconnect();
			game.cancelTimers();
		},
	};
}

/** What stays on an SSH guest's terminal. With no reason and no word from the room, they chose to go. */
function farewellLines({say, play, room, closed}: UiState, reason: Fault | undefined): string[] {
	const view = play?.view;
	return [
		...(view?.tallies ? (view.puzzle ? [puzzleVerdict(say, view.puzzle)] : roundScoreLines(say, view)) : []),
		...(view?.winner === undefined ? [] : [winnerLine(say, view)]),
		closed
			? say.roomNews.closed[closed]()
			: reason
				? faultText(say, reason)
				: room
					? say.roomNews.youLeft()
					: say.sshGuest.notJoined(),
	];
}

type SshScreenParts = Lookups & {say: Catalogue; environment: Environment; report?(event: string): void};

const deviceOf = ({variables, window, write}: SshGuest): Device => ({
	// Windows's ssh sends no locale, and nor do some others whose terminals can show anything.
	capabilities: detectCapabilities({LANG: 'C.UTF-8', ...variables}, 'linux', WriteStream.prototype.getColorDepth),
	size: window,
	input: new EventEmitter(),
	write,
});

/** Paces an SSH guest's frames: each waits as long as the last took, so no screen takes over half of the process. */
function frameTimer({now, after}: Environment) {
	let readyAt = 0;
	return {
		nextFrame(callback: () => void): void {
			const wait = readyAt - now();
			if (wait >= 1) after(wait, callback);
			else setImmediate(callback);
		},
		timed(draw: () => void): void {
			const began = now();
			draw();
			readyAt = 2 * now() - began;
		},
	};
}

/** Shows an SSH guest the game. A fault on their screen ends their session, and nothing else. */
export function openSshScreen(guest: SshGuest, {say, environment, report, ...lookups}: SshScreenParts): SshScreen {
	const device = deviceOf(guest);
	const terminal = new Terminal(device);
	const {nextFrame, timed} = frameTimer(environment);
	// Not in the middle of the event that asked for it.
	const hangUp = (reason?: Fault) => queueMicrotask(() => guest.hangUp(reason));
	let closed = false;

	function crash(error: unknown): void {
		report?.(`a screen over SSH failed: ${error instanceof Error ? error.name : 'unknown'}`);
		hangUp({code: 'screen-failed'});
	}

	async function sit(nameOrCode: string) {
		const seat = await guest.sit(nameOrCode);
		// Now, since nothing can be said once the line has dropped.
		if (!closed) terminal.print([say.sshGuest.seatCode(seat)]);
		return seat;
	}

	const actions = {
		quit: () => hangUp(),
		crash,
		suspend() {},
		copy: (text: string) => terminal.copy(text),
		bell: () => terminal.bell(),
	};
	const {store, stop, unmount, resized} = showOn(
		terminal,
		options =>
			createSshInterface({sit, nextFrame, environment, ...lookups}, actions, {
				...options,
				say,
				draw: ui => timed(() => options.draw(ui)),
			}),
		crash,
	);
	const keys = paceKeys(store.press, () => hangUp({code: 'flood'}));
	terminal.open(keys.take);
	resized();

	return {
		bytes: chunk => device.input.emit('data', chunk),
		resized,
		close(reason) {
			closed = true;
			stop();
			keys.stop();
			terminal.close();
			terminal.print(farewellLines(store.state, reason));
			unmount();
		},
	};
}
