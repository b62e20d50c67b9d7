import type {Shape} from '../../../core/board/board.ts';
import type {WindowSize} from '../../terminal/device.ts';
import {FONT_HEIGHT} from '../widgets/BigText.tsx';
import type {PlayAreas} from '../widgets/layout.ts';
import {type DieSize, dieSizeWithin, type Extent, trayExtent} from '../widgets/tray/geometry.ts';

const LETTER_SHARE = 0.75;
const CLOCK = {share: 0.3, leastWidth: 15, rowsBelow: 6};

/** A die that takes this many rows, with the largest letter that leaves it a margin. */
function dieOfRows(height: number): DieSize {
	const pixels = 2 * height - 2;
	const font = Math.floor((LETTER_SHARE * pixels) / FONT_HEIGHT);
	// Its margins are equal only if the die and the letter are both odd, or both even.
	const width = pixels + (font % 2 === 1 ? 1 : 2);
	return {width, height, gapX: font > 1 ? 2 : 1, gapY: 0, padX: 1, padY: 0, font, trimmed: true};
}

function largestDice(shape: Shape, room: Extent): DieSize {
	const tallest = dieOfRows(Math.floor((room.height - 2) / shape.rows));
	for (let size = tallest; size.font > 0; size = dieOfRows(size.height - 1))
		if (trayExtent(shape, size).width <= room.width) return size;
	return dieSizeWithin(shape, room);
}

/** Lays out a board to be read across a room, with no caption. The clock is beside it, or below in a tall window. */
export function tableAreas({columns, rows: allRows}: WindowSize, shape: Shape): PlayAreas {
	const rows = allRows - 2;
	const beside = largestDice(shape, {
		width: columns - Math.max(CLOCK.leastWidth, Math.floor(columns * CLOCK.share)),
		height: rows,
	});
	const above = largestDice(shape, {width: columns, height: rows - CLOCK.rowsBelow});
	const isStacked = above.width > beside.width;
	const size = isStacked ? above : beside;
	const tray = trayExtent(shape, size);
	const panel = isStacked
		? {width: tray.width, height: Math.min(rows - tray.height, tray.height)}
		: {width: Math.min(columns - tray.width, Math.max(40, tray.width)), height: tray.height};
	const x = (columns - tray.width - (isStacked ? 0 : panel.width)) >> 1;
	const y = 1 + ((rows - tray.height - (isStacked ? panel.height : 0)) >> 1);
	return {
		header: 1,
		rows,
		size,
		board: {x, y, ...tray},
		panel: isStacked ? {x, y: y + tray.height, ...panel} : {x: x + tray.width, y, ...panel},
		caption: {x: 0, y: 1, width: 0, height: 0},
	};
}
