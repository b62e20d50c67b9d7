import {EventEmitter} from 'node:events';
import {WriteStream} from 'node:tty';
import type {Fault} from '../../../core/faults.ts';
import type {Define} from '../../../core/words/dictionary.ts';
import type {Environment} from '../../../host/environment.ts';
import type {SshGuest, SshScreen} from '../../../host/network.ts';
import type {Catalogue} from '../../messages/catalogue.ts';
import {detectCapabilities} from '../../terminal/capabilities.ts';
import type {Device} from '../../terminal/device.ts';
import {Terminal} from '../../terminal/terminal.ts';
import {faultText} from '../../text/faults.ts';
import {winnerLine} from '../../text/game.ts';
import {puzzleVerdict} from '../../text/puzzle.ts';
import {roundScoreLines} from '../../text/records.ts';
import {showOn} from '../runtime/interface.tsx';
import type {UiState} from '../state.ts';
import {createSshInterface} from './interface.ts';
import {paceKeys} from './key-pacer.ts';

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

type SshScreenParts = {say: Catalogue; environment: Environment; define: Define; report?(event: string): void};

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
export function openSshScreen(guest: SshGuest, {say, environment, define, report}: SshScreenParts): SshScreen {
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
			createSshInterface({sit, nextFrame, environment, define}, actions, {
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
