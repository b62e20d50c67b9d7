// Many players' names, in as many columns as they need.
import {Text} from 'ink';
import {clamp, range} from '../../../core/numbers.ts';
import {fit, spread, widthOf} from '../widgets/columns.ts';
import {useSay} from '../widgets/say.ts';
import {Tint} from '../widgets/Tint.tsx';
import type {Tone} from '../widgets/theme.ts';
import type {Extent} from '../widgets/tray/geometry.ts';

export type RosterEntry = {name: string; note?: string; tone?: Tone};

const [NARROWEST_COLUMN, ROOMY_COLUMN] = [11, 20];

/** How many entries fit in some room. */
export const rosterSize = ({width, height}: Extent) => height * Math.max(1, Math.floor((width + 1) / NARROWEST_COLUMN));

/** Those that do not fit are counted in the last place. */
export function Roster({entries, width, height}: {entries: readonly RosterEntry[]} & Extent) {
	const {count} = useSay();
	const size = rosterSize({width, height});
	const more = {name: `+${count.more({count: entries.length - size + 1})}`, tone: 'muted'} as const;
	const shown: readonly RosterEntry[] = entries.length > size ? [...entries.slice(0, size - 1), more] : entries;
	// Where there is room, the names stand a line apart and fill the width.
	const spaced = Math.ceil(shown.length / (height >> 1));
	const columns = Math.max(1, spaced * ROOMY_COLUMN <= width ? spaced : Math.ceil(shown.length / height));
	const rows = Math.ceil(shown.length / columns);
	const wanted = Math.max(...shown.map(({name, note = ''}) => widthOf(name) + widthOf(note) + 2));
	const cell = clamp(Math.floor((width + 1) / columns) - 1, 1, Math.max(wanted, 24));
	const gap = height >= 2 * rows ? '\n' : '';
	return range(rows).map(row => (
		<Text key={row} wrap="truncate">
			{gap}
			{shown
				.filter((_, index) => index % rows === row)
				.map(({name, note, tone}, column) => (
					<Tint key={column} tone={tone} bold>
						{(column > 0 ? ' ' : '') + (note ? spread(name, note, cell) : fit(name, cell))}
					</Tint>
				))}
		</Text>
	));
}
