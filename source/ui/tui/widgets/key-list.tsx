// The screen that `?` opens over any other, with all of that one's keys.
import {Text} from 'ink';
import {clamp} from '../../../core/numbers.ts';
import {BACK, on, scrollKeys} from '../bindings.ts';
import type {Focus, ScreenKind} from '../screen.ts';
import type {UiState} from '../state.ts';
import {cut, fit, widthOf} from './columns.ts';
import {labelOf} from './Footer.tsx';
import {bodyRows, widthWithin} from './layout.ts';
import {inside, Panel} from './Panel.tsx';
import {Tint} from './Tint.tsx';

/** The key that lists the keys: `?`, or F1 while a `?` would go on with some text that is being typed. */
export const listKeyFor = (focus: Focus | undefined) =>
	focus && !focus.field.replaceable && focus.field.text !== '' && focus.accept(`${focus.field.text}?`) !== undefined
		? 'F1'
		: '?';

const rowsIn = ({window}: UiState) => bodyRows(window) - 2;

export const keyListKind: ScreenKind<'keys'> = {
	heading: (_, {say}) => say.keyList.heading(),
	keys: ({entries, top}, ui) => [
		scrollKeys(ui.say, top, entries.length, rowsIn(ui)),
		on(['escape', 'enter', '?', 'f1'], ui.say.keys.back(), BACK),
	],
	Body({screen, ui}) {
		const {say} = ui;
		const rows = screen.entries.map(([key, does]) => ({label: labelOf(say, key), does}));
		const top = clamp(screen.top, 0, Math.max(0, rows.length - rowsIn(ui)));
		const labelWidth = Math.max(0, ...rows.map(({label}) => widthOf(label))) + 3;
		const width = widthWithin(ui.window, 44);
		const note = top + rowsIn(ui) < rows.length ? `↓ ${say.keyList.more()}` : undefined;
		return (
			<Panel title={say.keyList.title()} note={note} width={width} tone="cool">
				{rows.slice(top, top + rowsIn(ui)).map(({label, does}) => (
					<Text key={label} wrap="truncate">
						<Tint tone="accent" bold>
							{fit(label, labelWidth)}
						</Tint>
						{cut(does, inside(width) - labelWidth)}
					</Text>
				))}
			</Panel>
		);
	},
};
