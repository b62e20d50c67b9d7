import {describe, expect, it} from 'vitest';
import {memoryStore} from '../../support/environment.ts';
import {openInterface, request} from '../../support/interface.tsx';
import {RICH} from '../../support/words.ts';

function opened(settings, game = request('classic', RICH)) {
	const store = memoryStore();
	store.settings.value = {...store.settings.value, ...settings};
	return openInterface(game, {store});
}

describe('a new board', () => {
	it('is shaken before the clock starts', async () => {
		const ui = await opened({motion: true});
		expect(ui.screen).toMatch(/^(?!.*│ {2}P {2}│).*Shaking/s);
		await ui.wait(0.5);
		expect(await ui.wait(0.8)).toMatch(/3:00.*│ {2}P {2}│/s);
		expect(await ui.wait(0.2)).toContain('2:59');
	});

	it('is shown at the first key, which counts', async () => {
		expect(await (await opened({motion: true})).press('rat\r')).toMatch(/3:00.*RAT scored/s);
	});

	it('is shown at once with motion off', async () => {
		expect((await opened({motion: false})).screen).toContain('3:00');
	});
});

describe('the flourish', () => {
	it('marks a long word for a moment, and a key ends it and counts', async () => {
		const ui = await opened({motion: true});
		expect(await ui.press('painters\r')).toContain('11 points +11');
		expect(await ui.wait(1.1)).not.toContain('+11');
		expect(await ui.press('plasters\r', 'r')).toMatch(/^(?!.*\+11).*› R\s/s);
	});

	it('marks a new rank, unless motion is off', async () => {
		const starred = async motion =>
			/★ [A-Z][\w ]+ ★/.test(await (await opened({motion}, request('classic', 'CATS'))).press('cat\r'));
		expect([await starred(true), await starred(false)]).toEqual([true, false]);
	});
});

it.each([
	[true, 1],
	[false, 0],
])('with the bell %s, rings %i times at the buzzer', async (bell, rings) => {
	const ui = await opened({bell});
	await ui.wait(179);
	expect(ui.terminal.bells).toBe(0);
	await ui.wait(5);
	expect(ui.terminal.bells).toBe(rings);
});
