import type {Shape} from '../../../core/board/board.ts';
import {clamp} from '../../../core/numbers.ts';
import type {WindowSize} from '../../terminal/device.ts';
import {DIE_SIZES, type DieSize, type Extent, SMALLEST_DIE, trayExtent} from './tray/geometry.ts';

const MIN_WINDOW: WindowSize = {columns: 40, rows: 14};

const FOOTER_ROWS = 1;
/** Under the board: the guess and its answer, or a definition. */
const CAPTION_ROWS = 2;
const NARROWEST_PANEL = 15;
const SHORTEST_PANEL = 7;

/** A panel this large has room for the clock, the rivals and the score apart. */
export const FULL_PANEL: Extent = {width: 30, height: 17};

/** The header's height. A low window has no row for the logo. */
export const headerRows = ({rows}: WindowSize) => (rows >= 20 ? 2 : 1);

export const bodyRows = (window: WindowSize) => window.rows - headerRows(window) - FOOTER_ROWS;

/** The width for content that would like `wanted`, with a margin where there is room for one. */
export const widthWithin = ({columns}: WindowSize, wanted: number) =>
	Math.min(wanted, columns - (columns >= 60 ? 2 : 0));

/** The smallest window that holds every screen, and a board of this shape however it is turned. */
export function neededWindow(shape?: Shape): WindowSize {
	const side = shape ? Math.max(shape.rows, shape.columns) : 0;
	const tray = trayExtent({rows: side, columns: side}, SMALLEST_DIE);
	return {
		columns: Math.max(MIN_WINDOW.columns, tray.width + NARROWEST_PANEL),
		rows: Math.max(MIN_WINDOW.rows, 1 + tray.height + CAPTION_ROWS + FOOTER_ROWS + 1),
	};
}

type Area = Extent & {x: number; y: number};

/** A tray, a panel beside or below it, and a caption. Positions are in the window, so the mouse can use them. */
export type PlayAreas = {header: number; rows: number; size: DieSize; board: Area; panel: Area; caption: Area};

function arrange(window: WindowSize, tray: Extent, size: DieSize, header: number, stacked: boolean): PlayAreas {
	const rows = window.rows - header - FOOTER_ROWS;
	const room = rows - CAPTION_ROWS;
	const beside = window.columns - tray.width;
	const gap = clamp((beside - FULL_PANEL.width) >> 2, 0, 3);
	const panel = stacked
		? {width: widthWithin(window, Math.max(tray.width, 60)), height: Math.min(room - tray.height, 20)}
		: {
				width: Math.min(beside - gap - 2 * Math.min(gap, 1), Math.max(40, tray.width)),
				height: Math.max(tray.height, Math.min(room, FULL_PANEL.height)),
			};
	const width = stacked ? Math.max(tray.width, panel.width) : tray.width + gap + panel.width;
	const height = stacked ? tray.height + panel.height : panel.height;
	const captionGap = room - height >= 2 ? 1 : 0;
	const x = (window.columns - width) >> 1;
	const y = header + ((room - height - captionGap + 1) >> 1);
	const captionWidth = Math.max(width, widthWithin(window, 76));
	return {
		header,
		rows,
		size,
		board: stacked
			? {x: (window.columns - tray.width) >> 1, y, ...tray}
			: {x, y: y + ((height - tray.height) >> 1), ...tray},
		panel: stacked ? {x, y: y + tray.height, ...panel} : {x: x + tray.width + gap, y, ...panel},
		caption: {
			x: (window.columns - captionWidth) >> 1,
			y: y + height + captionGap,
			width: captionWidth,
			height: CAPTION_ROWS,
		},
	};
}

/** The largest dice that fit. For them it gives up the header's second row, or puts the panel below the tray. */
export function playAreas(window: WindowSize, shape: Shape): PlayAreas {
	for (const size of DIE_SIZES) {
		const tray = trayExtent(shape, size);
		const panelWidth = size.font > 0 || size.width > 5 ? FULL_PANEL.width : NARROWEST_PANEL;
		for (const header of [headerRows(window), 1]) {
			const room = window.rows - header - FOOTER_ROWS - CAPTION_ROWS;
			if (tray.height <= room && tray.width + panelWidth <= window.columns)
				return arrange(window, tray, size, header, false);
			if (tray.height + SHORTEST_PANEL <= room && tray.width <= window.columns)
				return arrange(window, tray, size, header, true);
		}
	}
	return arrange(window, trayExtent(shape, SMALLEST_DIE), SMALLEST_DIE, 1, false);
}

/** The first row to show, so that the selected one stays near the middle. */
export const scrollTop = (selected: number, length: number, rows: number) =>
	clamp(selected - (rows >> 1), 0, Math.max(0, length - rows));
