import {EventEmitter} from 'node:events';
import chalk from 'chalk';
import {render} from 'ink';
import type {Lobby} from '../../client/lobby.ts';
import type {ThemeName} from '../../core/profile/settings.ts';
import {Terminal} from '../terminal/terminal.ts';
import {App} from './App.tsx';
import {Controller} from './controller.ts';
import {isTooSmall} from './layout.ts';
import {type Opening, open} from './opening.ts';

/** Puts the game on the real terminal. */
export function openFullScreen(lobby: Lobby, theme: ThemeName | undefined) {
	const terminal = new Terminal(process.stdin, process.stdout);
	// Even without colour there is bold and inverse. The terminal takes out what it cannot show.
	chalk.level = 2;
	let [quit, crash] = [() => {}, (_: unknown) => {}];
	const ended = new Promise<void>((resolve, reject) => {
		[quit, crash] = [resolve, reject];
	});
	const app = new Controller(
		lobby,
		{quit, crash, suspend: terminal.suspend, copy: text => terminal.copy(text)},
		terminal.size,
	);
	app.themeOverride = theme;

	// Ink never touches the real streams: it would lose keys, and erase the scrollback on a full-height frame.
	const frames = new (class extends EventEmitter {
		get columns() {
			return app.window.columns;
		}
		write(frame: string) {
			terminal.setMouse(Boolean(app.screen.usesMouse) && !isTooSmall(app.window));
			terminal.paint(frame);
		}
	})();
	const noKeys = Object.assign(new EventEmitter(), {isTTY: false});

	return {
		notify: (text: string) => app.notify(text),

		/** Resolves when the player leaves. */
		run(opening: Opening): Promise<void> {
			terminal.open({key: key => app.press(key), resize: size => app.resize(size), suspend: () => app.pause()});
			app.perform(() => open(app, opening));
			render(<App app={app} capabilities={terminal.capabilities} />, {
				stdout: frames as unknown as NodeJS.WriteStream,
				stdin: noKeys as unknown as NodeJS.ReadStream,
				debug: true,
				patchConsole: false,
				exitOnCtrlC: false,
				isScreenReaderEnabled: false,
			})
				.waitUntilExit()
				.catch(crash);
			return ended;
		},

		close(): void {
			terminal.close();
			for (const line of app.farewell()) process.stdout.write(`${line}\n`);
		},
	};
}
