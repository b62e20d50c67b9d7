// The table of keys and the glossary in docs/keys.md, which the screens and the catalogue are held to.
import {readFileSync} from 'node:fs';
import {activeIn} from '../../source/ui/tui/bindings.ts';
import {kindOf} from '../../source/ui/tui/screens.ts';

const [, keys, names] = readFileSync('docs/keys.md', 'utf8').split(/^## .*/m);

const rowsOf = section =>
	section
		.split('\n')
		.filter(line => line.startsWith('|'))
		.slice(2)
		.map(line =>
			line
				.split('|')
				.slice(1, -1)
				.map(cell => cell.trim()),
		);

const listIn = cell => cell.split(', ').filter(Boolean);

/** By key, the words that a footer may give it. With none, any will do. */
const LABELS = new Map(
	rowsOf(keys).flatMap(([cell, , labels]) => [...cell.matchAll(/`(.+?)`/g)].map(([, key]) => [key, listIn(labels)])),
);

/** The words that the glossary has replaced. */
export const RETIRED_NAMES = rowsOf(names).flatMap(([, , never]) => listIn(never));

/** How the keys of a state's screen break the table. */
export function keyFaultsOf(state) {
	const screen = state.screens.at(-1);
	const bindings = activeIn(kindOf(screen).keys(screen, state));
	return bindings.flatMap(({keys, footer}) =>
		keys
			.filter(key => key.length === 1)
			.flatMap(key => {
				const labels = LABELS.get(key === ' ' ? 'Space' : key);
				if (!labels) return [`${screen.name}: ${key} is not in the table`];
				const isWrong = footer?.[0] === key && labels.length > 0 && !labels.includes(footer[1]);
				return isWrong ? [`${screen.name}: ${key} says "${footer[1]}"`] : [];
			}),
	);
}
