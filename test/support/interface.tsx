import {setImmediate} from 'node:timers/promises';
import {stripVTControlCharacters} from 'node:util';
import {cleanup, render} from 'ink-testing-library';
import {onTestFinished} from 'vitest';
import {Lobby} from '../../source/client/lobby.ts';
import {rulesFor} from '../../source/core/game/rules.ts';
import {KeyDecoder} from '../../source/ui/terminal/key-decoder.ts';
import {App} from '../../source/ui/tui/App.tsx';
import {Controller} from '../../source/ui/tui/controller.ts';
import {open} from '../../source/ui/tui/opening.ts';
import {fakeEnvironment, memoryStore} from './environment.ts';
import {board} from './words.ts';

export const request = (name, text, {seats = undefined, ...choices} = {}) => {
	const boards = [text].flat().map(each => board(each, name === 'freeplay' ? 'q' : 'qu'));
	return {rules: rulesFor(name, choices, boards[0]), boards, seats, rotate: true, seed: 'pin'};
};

/** The whole interface in ink-testing-library, with no disk and a clock that the test moves. */
export async function openInterface(game = undefined, {store = memoryStore(), columns = 80, rows = 24} = {}) {
	const environment = fakeEnvironment();
	const lobby = await Lobby.open(store, environment);
	const decoder = new KeyDecoder();
	const shell = {
		copied: '',
		quits: 0,
		crashes: [],
		quit: () => shell.quits++,
		suspend: () => app.pause(),
		copy: text => Object.assign(shell, {copied: text}),
		crash: error => shell.crashes.push(error),
	};
	const app = new Controller(lobby, shell, {columns, rows});
	if (game) lobby.start(game);
	app.perform(() => open(app, {screen: game ? 'game' : 'menu'}));
	const element = <App app={app} capabilities={{colours: 0, unicode: true}} />;
	const ink = render(element);
	onTestFinished(cleanup);

	const ui = {
		app,
		environment,
		store,
		shell,
		close: ink.unmount,
		screen: '',
		async settle() {
			await setImmediate();
			ink.rerender(element);
			if (shell.crashes.length > 0) throw shell.crashes[0];
			ui.screen = stripVTControlCharacters(ink.lastFrame());
			return ui.screen;
		},
		/** Each text arrives as one chunk. Gives the screen afterwards. */
		async press(...texts) {
			for (const text of texts) {
				for (const key of [...decoder.push(text), ...decoder.flush()]) app.press(key);
				await ui.settle();
			}
			return ui.screen;
		},
		wait(seconds) {
			environment.advance(seconds * 1000);
			return ui.settle();
		},
		/** Picks an entry of the menu. */
		async choose(label) {
			const entries = ui.screen.split('\n');
			const steps =
				entries.findIndex(line => line.replace('›', '').trim().startsWith(label)) -
				entries.findIndex(line => line.includes('›'));
			return ui.press((steps > 0 ? 'j' : 'k').repeat(Math.abs(steps)), '\r');
		},
	};
	await ui.settle();
	return ui;
}
