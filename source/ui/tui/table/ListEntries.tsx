import {Text} from 'ink';
import {memo} from 'react';
import type {ListEntry} from '../../../core/game/paper.ts';
import {range} from '../../../core/numbers.ts';
import {ALLOW, STRIKE} from '../../text/lists.ts';
import {upper} from '../../text/phrases.ts';
import {spread} from '../widgets/columns.ts';
import {Selectable} from '../widgets/Tint.tsx';

const GAP = 2;

function lookOf(entry: ListEntry) {
	if (entry.kind === 'accepted')
		return {
			mark: entry.ruling ? ALLOW : '✓',
			tone: entry.ruling ? 'warm' : 'good',
			worth: String(entry.points),
		} as const;
	return entry.ruling === 'struck'
		? ({mark: STRIKE, tone: 'muted', worth: ''} as const)
		: ({mark: '✗', tone: 'bad', worth: ''} as const);
}

type Props = {list: readonly ListEntry[]; selected?: number; width: number; rows: number};

/** One person's list in columns, in the order of their paper. It keeps the selected or the last word in sight. */
export const ListEntries = memo(({list, selected, width, rows}: Props) => {
	const wanted = Math.min(width, 5 + list.reduce((longest, {word}) => Math.max(longest, word.length), 6));
	const columns = Math.floor((width + GAP) / (wanted + GAP));
	const each = Math.min(wanted + 4, Math.floor((width + GAP) / columns) - GAP);
	// One column moves a row at a time, and several move a column at a time.
	const step = columns > 1 ? rows : 1;
	const first = step * Math.max(0, Math.ceil(((selected ?? list.length - 1) + 1 - columns * rows) / step));
	return range(Math.min(rows, list.length)).map(row => (
		<Text key={row} wrap="truncate">
			{range(columns).map(column => {
				const index = first + column * rows + row;
				const entry = list[index];
				if (!entry) return column === 0 && ' ';
				const {mark, tone, worth} = lookOf(entry);
				return (
					<Text key={column}>
						{column > 0 && ' '.repeat(GAP)}
						<Selectable selected={index === selected} tone={tone}>
							{spread(`${mark} ${upper(entry.word)}`, worth, each)}
						</Selectable>
					</Text>
				);
			})}
		</Text>
	));
});
