import {render} from 'ink-testing-library';
import {expect, it} from 'vitest';
import {DEFAULT_SETTINGS} from '../../../source/core/records/settings.ts';
import {ENGLISH_CATALOGUE as say} from '../../../source/ui/messages/catalogue.ts';
import {App} from '../../../source/ui/tui/App.tsx';
import {initialState} from '../../../source/ui/tui/state.ts';
import {update} from '../../../source/ui/tui/update.ts';
import {CAPABILITIES, openInterface} from '../../support/interface.tsx';
import {KEYS} from '../../support/keys.ts';
import {builtIn} from '../../support/words.ts';

const {escape: esc, left, right} = KEYS;

it('replays a recorded list of events to the same frame, with no game, disk or clock behind it', async () => {
	const ui = await openInterface();
	const moments = [];
	const steps = [
		() => ui.choose('Match'),
		() => ui.press('Mum', '\r'),
		() => ui.press(`prne${left}${left}u\r\t\t`, 'te'),
		() => ui.wait(61.5),
		() => ui.press(esc, esc, 'a\rq\r'),
		() => ui.press('r', right, 'j'),
		() => ui.press(esc, esc, 'y'),
	];
	for (const step of steps) {
		await step();
		moments.push({events: JSON.parse(JSON.stringify(ui.events)), frame: ui.frame()});
	}
	expect(new Set(moments.map(({frame}) => frame)).size).toBe(steps.length);

	for (const {events, frame} of moments) {
		const start = initialState({say, window: ui.terminal.window, settings: DEFAULT_SETTINGS, defaultName: 'Ann'});
		const state = events.reduce((state, event) => update({...JSON.parse(JSON.stringify(state)), say}, event)[0], start);
		expect(render(<App ui={state} capabilities={CAPABILITIES} define={builtIn.define} />).lastFrame()).toBe(frame);
	}
});

it('asks for effects as values', () => {
	const start = initialState({say, window: {columns: 80, rows: 24}, settings: DEFAULT_SETTINGS, defaultName: 'Ann'});
	const calendar = {today: '2027-01-01', daily: {}, puzzles: {}};
	const [menu] = update(start, {type: 'menu-loaded', saves: [], calendar, now: 0});
	expect(update(menu, {type: 'key', key: {name: 'char', text: 'q'}, now: 1})[1]).toEqual([{type: 'quit'}]);
});
