import {setImmediate} from 'node:timers/promises';
import {stripVTControlCharacters} from 'node:util';
import {render} from 'ink-testing-library';
import {onTestFinished, vi} from 'vitest';
import {openClient} from '../../source/client/launcher.ts';
import {rulesFor} from '../../source/core/game/rules.ts';
import {takeSeat} from '../../source/net/ssh/shell-session.ts';
import {ENGLISH_CATALOGUE as say} from '../../source/ui/messages/catalogue.ts';
import {readKeys} from '../../source/ui/terminal/read-keys.ts';
import {createInterface} from '../../source/ui/tui/runtime/interface.tsx';
import {createSshInterface} from '../../source/ui/tui/ssh-guest/guest-screen.ts';
import {fakeEnvironment, memoryStore} from './environment.ts';
import {memoryNetwork} from './rooms.ts';
import {board} from './words.ts';

const SUBMENUS = {
	friends: {label: 'With friends', entries: ['Host a room', 'Host afar', 'Join a room', 'Match', 'Table', 'Challenge']},
	more: {label: 'More', entries: ['Rush', 'Practice', 'Solver', 'Make boards', 'Saved games']},
};

export const request = (name, text, {seats = undefined, ...choices} = {}) => {
	const boards = [text].flat().map(each => board(each, name === 'freeplay' ? 'q' : 'qu'));
	return {rules: rulesFor(name, choices, boards[0]), boards, seats, seed: 'pin'};
};

export const CAPABILITIES = {colours: 0, unicode: true};

/** The catalogue that interfaces are opened with, and how it words a label. A test may play in another. */
export const viewer = {say, label: text => text};

/**
 * The whole interface in ink-testing-library, with no disk and a clock that the test moves. Keys go in through its
 * stdin, and all that comes out is its last frame, the stored data and what is asked of the terminal.
 * `visiting` is a room to come to as a guest over SSH does.
 */
export async function openInterface(
	game = undefined,
	{
		store = memoryStore(),
		columns = 80,
		rows = 24,
		environment = fakeEnvironment(),
		capabilities = CAPABILITIES,
		makeLine = undefined,
		network = memoryNetwork().network,
		visiting = undefined,
	} = {},
) {
	const client = await openClient(store, environment, {makeLine, network});
	const terminal = {
		copied: '',
		quits: 0,
		crashes: [],
		window: {columns, rows},
		quit: () => terminal.quits++,
		suspend: () => app.store.dispatch({type: 'suspend'}),
		copy: text => Object.assign(terminal, {copied: text}),
		bells: 0,
		bell: () => terminal.bells++,
		crash: error => terminal.crashes.push(error),
	};
	const events = [];
	const options = {
		say: viewer.say,
		window: terminal.window,
		capabilities,
		draw() {},
		observe: event => events.push(event),
	};
	const sit = typed => takeSeat(typed, visiting, 'host key');
	const app = visiting
		? createSshInterface({sit, environment, define: store.define, spell: store.spell}, terminal, options)
		: createInterface(client, terminal, options);
	const ink = render(app.element);
	app.store.driver.attach(ink.stdin);
	const stopReading = readKeys(ink.stdin, app.store.press);
	onTestFinished(() => {
		stopReading();
		ink.unmount();
		ink.cleanup();
		// The library keeps every instance for good, and a worker runs many files.
		ink.frames.length = 0;
	});
	await app.begin?.(
		game ? {name: 'game', connection: await client.launcher.open({type: 'casual', request: game})} : {name: 'menu'},
	);

	const ui = {
		environment,
		store,
		terminal,
		events,
		close: ink.unmount,
		screen: '',
		state: () => app.store.state,
		/** With its styles. */
		frame: ink.lastFrame,
		async settle() {
			for (let seen = -1; seen !== events.length; await setImmediate()) seen = events.length;
			await setImmediate();
			// The reader of lists is loaded when it is first needed.
			if (app.store.state.loading && app.store.state.screens.at(-1)?.name === 'word-list')
				return vi.dynamicImportSettled().then(ui.settle);
			if (terminal.crashes.length > 0) throw terminal.crashes[0];
			ui.screen = stripVTControlCharacters(ink.lastFrame());
			return ui.screen;
		},
		/** Each text arrives as one chunk. Gives the screen afterwards. */
		async press(...texts) {
			for (const text of texts) {
				// The decoder holds back what may be the start of a sequence, for a time that need not really pass.
				vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout']});
				ink.stdin.write(text);
				vi.runAllTimers();
				vi.useRealTimers();
				await ui.settle();
			}
			return ui.screen;
		},
		async wait(seconds) {
			await environment.pass(seconds * 1000);
			return ui.settle();
		},
		resize(window) {
			terminal.window = window;
			app.store.dispatch({type: 'resize', window});
			return ui.settle();
		},
		/** Opens Records from the menu, and goes to one of its tabs. */
		async openRecords(tab = 'Top ten') {
			await ui.choose('Records');
			return ui.press(...Array(['Top ten', 'Stats', 'History', 'Calendar'].indexOf(tab)).fill('\t'));
		},
		/** Picks an entry of a list, or of the menu by way of the submenu that has it. */
		async choose(label) {
			const {name, of} = ui.state().screens.at(-1);
			const home = Object.keys(SUBMENUS).find(submenu => SUBMENUS[submenu].entries.includes(label));
			if (name === 'submenu' && of !== home) await ui.press('\x1b');
			if (home && home !== of && (name === 'menu' || name === 'submenu')) await ui.choose(SUBMENUS[home].label);
			for (let steps = 0; !ui.screen.includes(`› ${viewer.label(label).slice(0, 12)}`); steps++) {
				if (steps > 30) throw new Error(`No ${label} in\n${ui.screen}`);
				await ui.press('j');
			}
			return ui.press('\r');
		},
	};
	await ui.settle();
	return ui;
}
