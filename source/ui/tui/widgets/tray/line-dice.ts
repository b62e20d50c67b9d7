import {BLANK, columnOf, rowOf} from '../../../../core/board/board.ts';
import {tileFace} from '../../../../core/board/notation.ts';
import {zip} from '../../../../core/lists.ts';
import {inHalfBlocks, letterPixels} from '../BigText.tsx';
import type {DieState, Theme, Tone} from '../theme.ts';
import {Canvas, type CellStyle} from './canvas.ts';
import {cornerOf, type Die, floorExtent, type TrayPicture, TUMBLING} from './geometry.ts';

const LIGHT = {top: '╭╮', bottom: '╰╯', across: '─', side: '│'};
const HEAVY = {top: '┏┓', bottom: '┗┛', across: '━', side: '┃'};
const DOUBLE = {top: '╔╗', bottom: '╚╝', across: '═', side: '║'};

const TONES: Record<DieState, Tone | undefined> = {
	plain: 'line',
	lit: 'accent',
	repeat: 'warm',
	broken: 'bad',
	cheered: 'good',
	hinted: 'warm',
	pointed: undefined,
	faded: 'line',
};

function styleOf(state: DieState, {colours, dims}: Theme): CellStyle {
	const tone = TONES[state];
	return {colour: tone && colours[tone], dim: tone === 'line' && dims};
}

/** The strokes in the gaps between one place and the next. */
function drawLinks(canvas: Canvas, {shape, size, path}: TrayPicture, style: CellStyle): void {
	const {width, height, gapX, gapY} = size;
	for (const [from, to] of zip(path, path.slice(1))) {
		const [upper, lower] = [Math.min(from, to), Math.max(from, to)];
		const across = columnOf(shape, lower) - columnOf(shape, upper);
		const {x, y} = cornerOf(shape, size, upper);
		if (rowOf(shape, upper) === rowOf(shape, lower))
			canvas.write(x + width, y + (height >> 1), '━'.repeat(gapX), style);
		else if (gapY > 0 && across === 0) canvas.write(x + (width >> 1), y + height, '┃', style);
		else if (gapY > 0) {
			const gap = x + (across > 0 ? width : -gapX) + (gapX >> 1);
			canvas.write(gap, y + height, canvas.glyphAt(gap, y + height) !== ' ' ? '╳' : across > 0 ? '╲' : '╱', style);
		}
	}
}

function drawDie(canvas: Canvas, {shape, size, bare}: TrayPicture, die: Die, place: number, theme: Theme): void {
	const {tile, state, step, mark = '', value, cursor, nudge = 0} = die;
	const {width, height, font} = size;
	const corner = cornerOf(shape, size, place);
	const [x, y] = [corner.x + nudge, corner.y];
	const middle = y + (height >> 1);
	const edge = styleOf(state, theme);
	const lit = step !== undefined || state === 'cheered';
	const big = theme.unicode && letterPixels(tile.charAt(0), font, 2 * (height - 2));
	const face =
		tile === BLANK || state === 'faded'
			? edge
			: {colour: lit ? edge.colour : undefined, bold: true, inverse: lit && !big};
	const inset = height > 1 ? 1 : 0;
	const labels = height > 1 ? edge : face;

	// A faded die has no outline, which shows where nothing can be dimmed.
	if (height > 1 && state !== 'faded') {
		const {top, bottom, across, side} = cursor ? DOUBLE : lit ? HEAVY : LIGHT;
		canvas.write(x, y, top[0] + across.repeat(width - 2) + top[1], edge);
		for (let row = 1; row < height - 1; row++) canvas.write(x, y + row, side + ' '.repeat(width - 2) + side, edge);
		canvas.write(x, y + height - 1, bottom[0] + across.repeat(width - 2) + bottom[1], edge);
	}
	for (let row = inset; row < height - inset; row++)
		canvas.write(x + inset, y + row, (tile === BLANK ? '░' : ' ').repeat(width - 2 * inset), face);
	const right = (row: number, text: string) => canvas.write(x + width - inset - text.length, row, text, labels);
	if (value !== undefined) right(y + height - 1, String(value));
	if (step) canvas.write(x + inset, y, String(step), labels);
	right(y, mark);

	if (big) {
		const rows = inHalfBlocks(big);
		for (const [row, text] of rows.entries())
			canvas.write(x + ((width - text.length) >> 1), y + ((height - rows.length) >> 1) + row, text, face);
		// A block letter is only a picture, so the letters themselves stand below it.
		if (!bare) canvas.write(x + (width >> 1) - 1, y + height - 1, ` ${tileFace(tile)} `, edge);
	} else if (tile !== BLANK) canvas.write(x + (width >> 1), middle, tile === '' ? TUMBLING : tileFace(tile), face);
	if (cursor && (width > 5 || height === 1)) {
		canvas.write(x + inset, middle, '[', face);
		canvas.write(x + width - 1 - inset, middle, ']', face);
	}
}

/** Dice in outline, for a terminal without colour or without blocks. Heavy borders, numbers and links carry the path. */
export function drawLineDice(picture: TrayPicture, theme: Theme): string[] {
	const canvas = new Canvas(floorExtent(picture.shape, picture.size));
	drawLinks(canvas, picture, {...styleOf(picture.ribbon, theme), bold: true});
	for (const [place, die] of picture.dice.entries()) drawDie(canvas, picture, die, place, theme);
	return canvas.lines();
}
