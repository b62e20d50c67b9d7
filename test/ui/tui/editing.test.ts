import chalk from 'chalk';
import fc from 'fast-check';
import {describe, expect, it} from 'vitest';
import {cutAt} from '../../support/arbitraries.ts';
import {memoryStore} from '../../support/environment.ts';
import {openInterface, request} from '../../support/interface.tsx';
import {KEYS} from '../../support/keys.ts';

const {backspace, ctrl, down, end, escape: esc, left, right, paste} = KEYS;
const [home, del] = ['\x1b[H', '\x1b[3~'];

// The caret is inverse video, which needs styles to be on.
chalk.level = 1;

/** The text after a label, with a bar where ink-text-input draws its caret. */
function fieldOn(ui, label) {
	const line = ui
		.frame()
		.split('\n')
		.find(line => line.includes(label));
	const marked = line.slice(line.lastIndexOf(label) + label.length).replace('\x1b[7m', '|');
	return marked
		.replace(/\x1b\[[\d;]*m/g, '')
		.trim()
		.split(' ')[0];
}

const classic = (text = 'PRUN/XXSE') => openInterface(request('classic', text));

describe('the guess', () => {
	it.each([
		['Left', `prne${left}${left}u`, 'PRU|NE'],
		['Right, which stops at the end', `pr${left}${right}${right}${right}u`, 'PRU|'],
		['Left, which stops at the start', `r${left}${left}${left}p`, 'P|R'],
		['Home and End', `run${home}p${end}e`, 'PRUNE|'],
		['Delete', `pxrun${home}${right}${del}${end}${del}`, 'PRUN|'],
		['Backspace in the middle', `prxun${left}${left}${backspace}${home}${backspace}`, '|PRUN'],
		['a paste in the middle', `pe${left}${paste('ru')}n`, 'PRUN|E'],
		['a letter that folds to two', `pe${left}ßn`, 'PSSN|E'],
		['Backspace after an emoji', `p👩‍🚀${backspace}r`, 'PR|'],
		['Ctrl+R, which is no letter', `p${ctrl('r')}r`, 'PR|'],
		['a submitted word', `run${left}\rdog`, 'DOG|'],
	])('is edited with %s', async (_, keys, shown) => {
		const ui = await classic();
		await ui.press(keys);
		expect(fieldOn(ui, '› ')).toBe(shown);
	});

	it('is judged as it is shown, and keeps its caret through a pause', async () => {
		const ui = await classic();
		expect(await ui.press('prne', left, left, esc, esc, 'u', '\r')).toContain('PRUNE scored');
	});

	it('leaves the arrows to the tile cursor when empty, or after a pick', async () => {
		const ui = await classic();
		expect(await ui.press(right)).toContain('[ R ]');
		expect(await ui.press(` ${left}`)).toContain('[ P ]');
		await ui.press(` ${backspace}un`);
		expect(fieldOn(ui, '› ')).toBe('RUN|');
	});

	it.each(['+', '=', ctrl('p')])('comes back with %j, accepted or not', async key => {
		const ui = await classic();
		expect(await ui.press(`prune\r${key}s\r`)).toContain('PRUNES scored');
		expect(await ui.press(`ru\r${key}n\r`)).toContain('RUN scored');
	});

	it('is changed by the component, one key at a time', async () => {
		const ui = await classic();
		await ui.press(`pru${backspace}`);
		const edits = ui.events.filter(({type}) => type === 'key' || type === 'edited');
		expect(edits.map(({key, text}) => text ?? key.text ?? key.name).join(' ')).toBe('p p r Pr u PRu backspace PR');
	});

	it('takes hundreds of corrections in one chunk', async () => {
		expect(await (await classic()).press(`${`z${backspace}`.repeat(120)}run\r`)).toContain('RUN scored');
	});

	it('ends as a plain editor would, for any keys in any chunks', async () => {
		const key = fc.constantFrom(...'prune', left, left, right, home, end, del, backspace);
		const ui = await classic();
		const script = fc.tuple(fc.array(key, {maxLength: 50, size: 'max'}), fc.array(fc.nat(), {maxLength: 4}));
		await fc.assert(
			fc.asyncProperty(script, async ([keys, cuts]) => {
				let [before, after] = ['', ''];
				// On an empty guess the arrows are the tile cursor's.
				const sent = keys.filter(key => {
					if (before + after === '' && key.startsWith('\x1b')) return false;
					if (key === left) [before, after] = [before.slice(0, -1), before.slice(-1) + after];
					else if (key === right) [before, after] = [before + after.slice(0, 1), after.slice(1)];
					else if (key === home) [before, after] = ['', before + after];
					else if (key === end) [before, after] = [before + after, ''];
					else if (key === del) after = after.slice(1);
					else before = key === backspace ? before.slice(0, -1) : before + key.toUpperCase();
					return true;
				});
				await ui.press(ctrl('u'), ...cutAt(sent, cuts).map(chunk => chunk.join('')));
				expect(fieldOn(ui, '› ')).toBe(`${before}|${after}`);
			}),
			{numRuns: 15},
		);
	});
});

describe('a default', () => {
	it.each([
		['Mum', 'Mum|'],
		[`${backspace}!`, 'Yo!|'],
		[`${end}r`, 'Your|'],
		[`Mm${left}u`, 'Mu|m'],
		[`Jo${down}${KEYS.up}Al`, 'Al|'],
	])('name becomes, after %j, %s', async (keys, shown) => {
		const ui = await openInterface();
		await ui.choose('Match');
		await ui.press(keys);
		expect(fieldOn(ui, 'person: ')).toBe(shown);
	});

	it('of initials is replaced by typing, and a refused character moves nothing', async () => {
		const store = memoryStore();
		store.settings.value = {...store.settings.value, initials: 'OLD'};
		const ui = await openInterface(undefined, {store});
		await ui.choose('Settings');
		await ui.press(down, down, `jm${left}.rx`);
		expect([fieldOn(ui, 'Initials'), store.settings.value.initials]).toEqual(['JR|M', 'JRM']);
	});
});
