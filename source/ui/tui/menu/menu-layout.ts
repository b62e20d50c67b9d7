// Places the menu's parts. Positions are counted from the window's corner, so that a click can be matched to what is drawn.

import type {WindowSize} from '../../terminal/device.ts';
import {widthOf} from '../widgets/columns.ts';
import {scrollTop, widthWithin} from '../widgets/layout.ts';
import {type DieSize, dieSizeWithin, trayExtent} from '../widgets/tray/geometry.ts';
import type {MenuEntry, MenuGroup, MenuGroups} from './menu-entries.ts';

type Spot = {x: number; y: number; width: number};

/** `index` counts through the entries of all groups. */
export type PlacedEntry = Spot & {index: number; entry: MenuEntry; labelWidth: number; moreBelow?: boolean};

type MenuLayout = {
	logo?: {y: number; size: DieSize};
	/** A group has a panel if it has a `height`, and otherwise a heading. */
	groups: (Spot & Omit<MenuGroup, 'entries'> & {height?: number})[];
	entries: PlacedEntry[];
	/** The row that describes the selected entry. Side by side, the last week's calendar is below it. */
	aboutY: number;
};

export const LOGO = {rows: 1, columns: 6};

/** The share of the width that each group but the last has, side by side. The last has no tags, and takes the rest. */
const GROUP_SHARE = 0.39;
/** Beside a label in a panel: the borders, the pointer and two spaces. */
const LABEL_MARGINS = 5;
const SIDE_BY_SIDE = {columns: 78, rows: 17};

const labelWidthIn = ({entries}: MenuGroup) => Math.max(0, ...entries.map(({label}) => widthOf(label)));

function logoWithin(window: WindowSize, height: number) {
	const size = dieSizeWithin(LOGO, {width: window.columns, height});
	const extent = trayExtent(LOGO, size);
	return extent.height <= height ? {size, height: extent.height} : undefined;
}

function sideBySide(window: WindowSize, [first, ...groups]: MenuGroups, top: number, rows: number): MenuLayout {
	const width = widthWithin(window, window.columns >= 140 ? 124 : 96);
	const left = (window.columns - width) >> 1;
	// In a tall window the entries stand a row apart.
	const pitch = rows >= 36 ? 2 : 1;
	const height = pitch * Math.max(...groups.map(({entries}) => entries.length)) + pitch + 1;
	const below = 2 * first.entries.length + height + 2;
	const logo = logoWithin(window, Math.min(rows - below - 2, 12));
	const logoRows = logo ? logo.height + 2 : 0;
	const start = top + ((rows - below - logoRows + 1) >> 1);
	const y = start + logoRows + 2 * first.entries.length;

	const lastWidth = Math.max(...groups.slice(-1).map(labelWidthIn)) + LABEL_MARGINS;
	const share = Math.min(GROUP_SHARE, (1 - lastWidth / width) / (groups.length - 1));
	const edge = (column: number) => left + (column < groups.length ? Math.round(column * share * width) : width);
	const panels = groups.map((group, column) => ({
		...group,
		x: edge(column),
		y,
		width: edge(column + 1) - edge(column),
		height,
	}));
	const spots = [
		...first.entries.map(entry => ({entry, x: left + 1, y: y - 2, width: width - 2, labelWidth: labelWidthIn(first)})),
		...panels.flatMap(panel => {
			const column = {x: panel.x + 1, width: panel.width - 2, labelWidth: labelWidthIn(panel)};
			return panel.entries.map((entry, row) => ({...column, entry, y: y + pitch * (row + 1)}));
		}),
	];
	return {
		logo: logo && {y: start, size: logo.size},
		groups: panels,
		entries: spots.map((spot, index) => ({...spot, index})),
		aboutY: y + height,
	};
}

function asOneList(window: WindowSize, groups: MenuGroups, selected: number, top: number, rows: number): MenuLayout {
	const width = Math.min(window.columns, 40);
	const x = (window.columns - width) >> 1;
	const labelWidth = Math.max(...groups.map(labelWidthIn));
	let count = 0;
	const lines = groups.flatMap(({title, tone, entries}) => [
		...(title ? [{title, tone}] : []),
		...entries.map(entry => ({entry, index: count++})),
	]);
	const logo = logoWithin(window, rows - lines.length - 4);
	const logoRows = logo ? logo.height + 2 : 0;
	const room = Math.min(lines.length, rows - logoRows - 2);
	const start = top + ((rows - logoRows - room - 2) >> 1);
	const selectedLine = lines.findIndex(line => 'index' in line && line.index === selected);
	const first = scrollTop(selectedLine, lines.length, room);
	const shown = lines.slice(first, first + room).map((line, row) => ({...line, x, y: start + logoRows + row, width}));
	const entries = shown.filter(line => 'entry' in line);
	return {
		logo: logo && {y: start, size: logo.size},
		groups: shown.filter(line => 'title' in line),
		entries: entries.map(line => ({...line, labelWidth, moreBelow: line === entries.at(-1) && line.index < count - 1})),
		aboutY: start + logoRows + room,
	};
}

export const isSideBySide = ({columns, rows}: WindowSize) =>
	columns >= SIDE_BY_SIDE.columns && rows >= SIDE_BY_SIDE.rows;

/** `top` is the first row under the header. */
export function menuLayout(window: WindowSize, groups: MenuGroups, selected: number, top: number): MenuLayout {
	const rows = window.rows - top - 1;
	return isSideBySide(window) ? sideBySide(window, groups, top, rows) : asOneList(window, groups, selected, top, rows);
}
