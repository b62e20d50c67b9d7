import type {Shape} from '../../core/board/board.ts';
import {clamp} from '../../core/numbers.ts';
import type {WindowSize} from '../terminal/terminal.ts';

/** One row short of the classic size, for the status line of tmux or screen. */
export const MIN_WINDOW: WindowSize = {columns: 80, rows: 23};

export const isTooSmall = ({columns, rows}: WindowSize) => columns < MIN_WINDOW.columns || rows < MIN_WINDOW.rows;

export type TileSize = {width: number; height: number; gapX: number; gapY: number};

/** The first that fits is used. Links are drawn in the gaps, so they need one each way. */
const TILE_SIZES: TileSize[] = [
	{width: 11, height: 5, gapX: 3, gapY: 1},
	{width: 7, height: 3, gapX: 3, gapY: 1},
	{width: 7, height: 3, gapX: 1, gapY: 0},
];

export const HEADER_ROWS = 2;
const FOOTER_ROWS = 1;
/** Under the board: the guess and its answer, or a definition. */
const CAPTION_ROWS = 2;
const PANEL = {minWidth: 30, maxWidth: 36, minHeight: 17};

export const bodyRows = ({rows}: WindowSize) => rows - HEADER_ROWS - FOOTER_ROWS;

/** A board with a panel beside it and a caption below. Positions are in the window, so the mouse can use them. */
export type PlayAreas = {
	/** All that lie between the header and the footer. */
	rows: number;
	tile: TileSize;
	board: {x: number; y: number; width: number; height: number};
	panel: {x: number; y: number; width: number; height: number};
	caption: {x: number; y: number; width: number};
};

export function playAreas(window: WindowSize, shape: Shape): PlayAreas {
	const room = bodyRows(window) - CAPTION_ROWS;
	const extent = ({width, height, gapX, gapY}: TileSize) => ({
		width: shape.columns * (width + gapX) - gapX,
		height: shape.rows * (height + gapY) - gapY,
	});
	const fits = (tile: TileSize) =>
		extent(tile).height <= room && extent(tile).width + PANEL.minWidth + 3 <= window.columns;
	const tile = TILE_SIZES.find(fits) ?? TILE_SIZES.at(-1)!;
	const board = extent(tile);

	const panelWidth = clamp(window.columns - board.width - 8, PANEL.minWidth, PANEL.maxWidth);
	const gap = clamp(window.columns - board.width - panelWidth - 2, 1, 4);
	const width = board.width + gap + panelWidth;
	const height = Math.max(board.height, clamp(room - 6, PANEL.minHeight, board.height + 6));
	const captionGap = room - height >= 3 ? 1 : 0;
	const x = (window.columns - width) >> 1;
	const y = HEADER_ROWS + ((room - height - captionGap + 1) >> 1);
	return {
		rows: bodyRows(window),
		tile,
		board: {x, y: y + ((height - board.height) >> 1), ...board},
		panel: {x: x + board.width + gap, y, width: panelWidth, height},
		caption: {x, y: y + height + captionGap, width: window.columns - 2 * x},
	};
}

/** The place on the grid under the mouse. A drag ignores each tile's corners, or diagonals would clip neighbours. */
export function placeAt({tile, board}: PlayAreas, shape: Shape, x: number, y: number, dragging: boolean) {
	const [across, down] = [x - board.x, y - board.y];
	if (across < 0 || down < 0 || across >= board.width || down >= board.height) return undefined;
	const [left, top] = [across % (tile.width + tile.gapX), down % (tile.height + tile.gapY)];
	if (left >= tile.width || top >= tile.height) return undefined;
	const offCentre = Math.abs((2 * left + 1) / tile.width - 1) + Math.abs((2 * top + 1) / tile.height - 1);
	if (dragging && offCentre > 0.9) return undefined;
	return Math.floor(down / (tile.height + tile.gapY)) * shape.columns + Math.floor(across / (tile.width + tile.gapX));
}

/** The first row to show, so that the selected one stays near the middle. */
export const scrollTop = (selected: number, length: number, rows: number) =>
	clamp(selected - (rows >> 1), 0, Math.max(0, length - rows));
