// Draws the dice in coloured pixels. A cell is two pixels, one above the other, and so a pixel is about square.

import {BLANK} from '../../../../core/board/board.ts';
import {tileFace} from '../../../../core/board/notation.ts';
import {zip} from '../../../../core/lists.ts';
import {clamp} from '../../../../core/numbers.ts';
import {FONT_HEIGHT, hasGlyph, letterPixels, pixelWidth} from '../BigText.tsx';
import type {TrayPalette} from '../theme.ts';
import {Canvas, type CellStyle} from './canvas.ts';
import {cornerOf, type Die, type Extent, floorExtent, type TrayPicture, TUMBLING} from './geometry.ts';

type Point = {x: number; y: number};

class Pixels {
	readonly width: number;
	readonly #colours: Uint8Array;

	constructor({width, height}: Extent, colour: number) {
		this.width = width;
		this.#colours = new Uint8Array(2 * width * height).fill(colour);
	}

	at(x: number, y: number): number {
		return this.#colours[y * this.width + x]!;
	}

	set(x: number, y: number, colour: number): void {
		if (x >= 0 && x < this.width) this.#colours[y * this.width + x] = colour;
	}
}

/** The pixels that the die at a place covers. */
function areaOf({shape, size}: TrayPicture, place: number, nudge = 0) {
	const {x, y} = cornerOf(shape, size, place);
	const trim = size.trimmed ? 1 : 0;
	return {x: x + nudge, y: 2 * y + trim, width: size.width, height: 2 * (size.height - trim)};
}

function distanceToSegment({x, y}: Point, from: Point, to: Point): number {
	const [across, down] = [to.x - from.x, to.y - from.y];
	const along = clamp(((x - from.x) * across + (y - from.y) * down) / (across ** 2 + down ** 2), 0, 1);
	return Math.hypot(x - from.x - along * across, y - from.y - along * down);
}

/** The path, from centre to centre. The dice are drawn over it, so it shows in the gaps and joins them into one band. */
function drawRibbon(pixels: Pixels, picture: TrayPicture, colour: number): void {
	const centres = picture.path
		.map(place => areaOf(picture, place))
		.map(({x, y, width, height}) => ({x: x + (width - 1) / 2, y: y + (height - 1) / 2}));
	const radius = picture.size.height === 1 ? 0.6 : Math.max(1.05, picture.size.width / 6);
	for (const [from, to] of zip(centres, centres.slice(1))) {
		const reach = from.x === to.x || from.y === to.y ? radius : radius * 0.85;
		for (let y = Math.floor(Math.min(from.y, to.y) - reach); y <= Math.max(from.y, to.y) + reach; y++) {
			for (let x = Math.floor(Math.min(from.x, to.x) - reach); x <= Math.max(from.x, to.x) + reach; x++) {
				if (distanceToSegment({x, y}, from, to) <= reach) pixels.set(x, y, colour);
			}
		}
	}
}

function drawDie(pixels: Pixels, picture: TrayPicture, die: Die, place: number, palette: TrayPalette): void {
	const {tile, state} = die;
	const {x, y, width, height} = areaOf(picture, place, die.nudge);
	const {font} = picture.size;
	for (let down = 0; down < height; down++) {
		for (let across = 0; across < width; across++) {
			const isCorner = font > 0 && (across === 0 || across === width - 1) && (down === 0 || down === height - 1);
			const isShaded = state === 'plain' && (tile === BLANK || (font > 0 && down === height - 1));
			if (!isCorner) pixels.set(x + across, y + down, isShaded ? palette.edge : palette.dice[state]);
		}
	}
	const letter = letterPixels(tile.charAt(0), font, height - 2);
	if (!letter) return;
	const [left, top] = [x + ((width - pixelWidth(letter)) >> 1), y + ((height - letter.length) >> 1)];
	for (const [down, row] of letter.entries()) {
		for (const [across, inked] of row.entries()) if (inked) pixels.set(left + across, top + down, palette.ink);
	}
}

function labelDie(canvas: Canvas, picture: TrayPicture, die: Die, place: number, palette: TrayPalette): void {
	const {tile, state, step, mark = '', value, cursor, nudge = 0} = die;
	const {width, height, font, trimmed} = picture.size;
	const corner = cornerOf(picture.shape, picture.size, place);
	const [x, middle] = [corner.x + nudge, corner.y + (height >> 1)];
	const background = tile === BLANK && state === 'plain' ? palette.edge : palette.dice[state];
	const strong = {colour: palette.ink, background, bold: true};
	const faint = {colour: palette.faint, background};
	// Rounded corners push the labels in, and a trimmed die has them on its whole rows.
	const inset = font > 0 && !trimmed ? 1 : 0;
	const [top, bottom] = trimmed ? [corner.y + 1, corner.y + height - 2] : [corner.y, corner.y + height - 1 - inset];
	const right = (y: number, text: string, style: CellStyle) =>
		canvas.write(x + width - inset - text.length, y, text, style);

	if (value !== undefined) right(bottom, String(value), faint);
	if (step) canvas.write(x + inset, top, String(step), faint);
	right(top, mark, strong);
	if (tile === '') canvas.write(x + (width >> 1), middle, TUMBLING, faint);
	else if (tile !== BLANK && !(font > 0 && hasGlyph(tile.charAt(0))))
		canvas.write(x + (width >> 1), middle, tileFace(tile), strong);
	else if (tile !== BLANK && !picture.bare) {
		// A block letter is only a picture, so the letters themselves stand beside it.
		canvas.write(x + inset, bottom, tileFace(tile), faint);
		canvas.write(x + ((width + FONT_HEIGHT * font) >> 1), trimmed ? bottom : bottom - 1, tile.slice(1), strong);
	}
	if (cursor) {
		canvas.write(x + (width > 5 ? 1 : 0), middle, '[', strong);
		canvas.write(x + width - (width > 5 ? 2 : 1), middle, ']', strong);
	}
}

/** Solid dice on a coloured floor, with the path as one ribbon. */
export function drawSolidDice(picture: TrayPicture, palette: TrayPalette): string[] {
	const extent = floorExtent(picture.shape, picture.size);
	const pixels = new Pixels(extent, palette.floor);
	drawRibbon(pixels, picture, palette.dice[picture.ribbon]);
	for (const [place, die] of picture.dice.entries()) drawDie(pixels, picture, die, place, palette);

	const canvas = new Canvas(extent);
	const styles = new Map<number, CellStyle>();
	for (let y = 0; y < extent.height; y++) {
		for (let x = 0; x < extent.width; x++) {
			const [upper, lower] = [pixels.at(x, 2 * y), pixels.at(x, 2 * y + 1)];
			const pair = 256 * upper + lower;
			let style = styles.get(pair);
			if (!style) {
				style = upper === lower ? {background: lower} : {colour: upper, background: lower};
				styles.set(pair, style);
			}
			canvas.write(x, y, upper === lower ? ' ' : '▀', style);
		}
	}
	for (const [place, die] of picture.dice.entries()) labelDie(canvas, picture, die, place, palette);
	return canvas.lines();
}
