// Places a menu's parts. Positions are counted from the window's corner, so that a click can be matched to what is drawn.

import type {WindowSize} from '../../terminal/device.ts';
import {widthOf} from '../widgets/columns.ts';
import {headerRows, scrollTop} from '../widgets/layout.ts';
import {type DieSize, dieSizeWithin, trayExtent} from '../widgets/tray/geometry.ts';
import type {MenuEntry, MenuGroups} from './menu-entries.ts';

/** `index` counts through the entries of all groups. `hidden` says that the list goes on out of sight. */
export type PlacedEntry = {y: number; index: number; entry: MenuEntry; hidden?: 'above' | 'below'};

export type MenuLayout = {
	logo?: {y: number; size: DieSize};
	x: number;
	width: number;
	labelWidth: number;
	entries: PlacedEntry[];
	/** Whether each entry has its blurb beside it. Otherwise the selected one's is below the list. */
	hasBlurbs: boolean;
	/** The first of the two rows below the list. */
	footY: number;
};

export const LOGO = {rows: 1, columns: 6};

/** Beside a label: the pointer and three spaces. */
export const LABEL_MARGINS = 5;
const FOOT_ROWS = 2;
const NARROW_WIDTH = 40;
const MAX_LOGO_ROWS = 12;

function logoWithin(window: WindowSize, height: number) {
	const size = dieSizeWithin(LOGO, {width: window.columns, height});
	const extent = trayExtent(LOGO, size);
	return extent.height <= height ? {size, height: extent.height} : undefined;
}

export function menuLayout(window: WindowSize, groups: MenuGroups, selected: number): MenuLayout {
	const top = headerRows(window);
	const rows = window.rows - top - 1 - FOOT_ROWS;
	const all = groups.flat();
	const labelWidth = Math.max(...all.map(({label}) => widthOf(label)));
	const widthFor = (entries: readonly MenuEntry[]) =>
		labelWidth + LABEL_MARGINS + Math.max(...entries.map(({about}) => widthOf(about)));
	// A blurb that tells how a game stands may be of any length, so it is cut and does not cost the others their place.
	const hasBlurbs = widthFor(all.filter(({about, tag}) => !tag || !about.includes(tag))) <= window.columns;
	const width = Math.min(window.columns, hasBlurbs ? widthFor(all) : NARROW_WIDTH);

	const runs = groups.filter(({length}) => length > 0);
	const spaced = runs.flatMap((entries, run) => (run > 0 ? [undefined, ...entries] : entries));
	const lines = spaced.length <= rows ? spaced : all;
	// Below the logo stand the tagline and a gap.
	const logo = logoWithin(window, Math.min(rows - lines.length - 2, MAX_LOGO_ROWS));
	const logoRows = logo ? logo.height + 2 : 0;
	const room = Math.min(lines.length, rows);
	const start = top + ((rows - logoRows - room) >> 1);
	const first = scrollTop(selected, lines.length, room);
	const hiddenAt = (row: number) =>
		row === 0 && first > 0 ? 'above' : row === room - 1 && first + room < lines.length ? 'below' : undefined;
	const entries = lines
		.slice(first, first + room)
		.flatMap((entry, row): PlacedEntry[] =>
			entry ? [{entry, index: all.indexOf(entry), y: start + logoRows + row, hidden: hiddenAt(row)}] : [],
		);
	return {
		logo: logo && {y: start, size: logo.size},
		x: (window.columns - width) >> 1,
		width,
		labelWidth,
		entries,
		hasBlurbs,
		footY: start + logoRows + room,
	};
}
