// Lines of text in a panel that scrolls.
import {Text} from 'ink';
import {clamp} from '../../../core/numbers.ts';
import {BACK, on, scrollKeys} from '../bindings.ts';
import type {UiState} from '../state.ts';
import {wrapped} from './columns.ts';
import {bodyRows, widthWithin} from './layout.ts';
import {inside, Panel} from './Panel.tsx';

const WIDEST = 100;

function pageOf({window}: UiState, text: readonly string[]) {
	const width = widthWithin(window, WIDEST);
	const lines = text.flatMap(line => wrapped(line, inside(width), Infinity));
	return {width, lines, rows: Math.min(lines.length, bodyRows(window) - 2)};
}

export function textPageKeys(ui: UiState, text: readonly string[], top: number) {
	const {lines, rows} = pageOf(ui, text);
	return [scrollKeys(ui.say, top, lines.length, rows), on('escape', ui.say.keys.back(), BACK)];
}

export function TextPage({ui, title, text, top}: {ui: UiState; title: string; text: readonly string[]; top: number}) {
	const {width, lines, rows} = pageOf(ui, text);
	const first = clamp(top, 0, lines.length - rows);
	const below = lines.length - first - rows;
	return (
		<Panel
			title={title}
			note={below > 0 ? `↓ ${ui.say.count.more({count: below})}` : undefined}
			width={width}
			tone="cool"
		>
			<Text>{lines.slice(first, first + rows).join('\n')}</Text>
		</Panel>
	);
}
