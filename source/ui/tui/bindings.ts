import {clamp, wrap} from '../../core/numbers.ts';
import {type Key, textOf} from '../terminal/keys.ts';
import {withoutLastCharacter} from './columns.ts';

/** One row of a screen's key table, which drives both its handlers and its footer. */
export type Binding = {
	/** Key names, or the characters themselves. `char` stands for any character. */
	keys: readonly string[];
	/** The key and what it does, for the footer. */
	footer?: readonly [label: string, does: string];
	/** Later keys wait for a promise. */
	run(key: Key): unknown;
};

/** A row that does not apply just now can be left as `false`. */
export type Bindings = readonly (Binding | false | undefined)[];

export const activeIn = (bindings: Bindings) => bindings.filter((binding): binding is Binding => Boolean(binding));

/** The first row that takes the key, so a text field placed above a letter's shortcut gets the letter. */
export function bindingFor(bindings: Bindings, key: Key): Binding | undefined {
	const names = key.name === 'char' ? [key.text.toLowerCase(), key.name] : [key.name];
	return activeIn(bindings).find(({keys}) => names.some(name => keys.includes(name)));
}

const LABELS: Record<string, string> = {enter: 'Enter', escape: 'Esc', tab: 'Tab'};

export const on = (key: string, does: string | undefined, run: Binding['run']): Binding => ({
	keys: [key],
	footer: does === undefined ? undefined : [LABELS[key] ?? key, does],
	run,
});

type List = {selected: number; length: number; page?: number; wraps?: boolean; does?: string};

export function listKeys(
	{selected, length, page = length, wraps, does}: List,
	select: (index: number) => void,
): Binding {
	const steps: Record<string, number> = {up: -1, k: -1, down: 1, j: 1};
	const jumps: Record<string, number> = {'page-up': -page, 'page-down': page, home: -length, end: length};
	return {
		keys: [...Object.keys(steps), ...Object.keys(jumps)],
		footer: does === undefined ? undefined : ['↑↓', does],
		run(key) {
			const name = textOf(key).toLowerCase() || key.name;
			const target = selected + (steps[name] ?? jumps[name]!);
			if (length > 0) select(wraps && name in steps ? wrap(target, length) : clamp(target, 0, length - 1));
		},
	};
}

export const sideKeys = (does: string, step: (by: 1 | -1) => void): Binding => ({
	keys: ['left', 'right', 'h', 'l'],
	footer: ['←→', does],
	run: key => step(key.name === 'left' || textOf(key).toLowerCase() === 'h' ? -1 : 1),
});

/** Editing for every text field but the guess. `accept` tidies the new value, or refuses it with undefined. */
export function fieldKeys(
	value: string,
	accept: (value: string) => string | undefined,
	change: (value: string) => void,
): Binding {
	return {
		keys: ['char', 'paste', 'backspace', 'ctrl-w', 'ctrl-u'],
		run(key) {
			if (key.name === 'backspace') change(withoutLastCharacter(value));
			else if (key.name === 'ctrl-w' || key.name === 'ctrl-u') change('');
			else change(accept(value + textOf(key).replaceAll('\n', ' ')) ?? value);
		},
	};
}
