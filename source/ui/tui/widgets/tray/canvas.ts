import {widthOf} from '../columns.ts';
import type {Extent} from './geometry.ts';

export type CellStyle = {colour?: number; background?: number; bold?: boolean; dim?: boolean; inverse?: boolean};

function colourCode(colour: number, base: 30 | 40): string {
	return colour < 8 ? `${base + colour}` : colour < 16 ? `${base + 52 + colour}` : `${base + 8};5;${colour}`;
}

const sgr = (code: string | number) => `\x1b[${code}m`;

/** The codes that lead from one style to the next. */
function change(from: CellStyle, to: CellStyle): string {
	let codes = '';
	if (from.colour !== to.colour) codes += sgr(to.colour === undefined ? 39 : colourCode(to.colour, 30));
	if (from.background !== to.background) codes += sgr(to.background === undefined ? 49 : colourCode(to.background, 40));
	if (!from.inverse !== !to.inverse) codes += sgr(to.inverse ? 7 : 27);
	if (!from.bold !== !to.bold || !from.dim !== !to.dim) {
		codes += (from.bold || from.dim ? sgr(22) : '') + (to.bold ? sgr(1) : '') + (to.dim ? sgr(2) : '');
	}
	return codes;
}

/** Cells to draw on in any order. A picture made of Ink's boxes would take several times as long for each key. */
export class Canvas {
	readonly #width: number;
	readonly #glyphs: string[];
	readonly #styles: CellStyle[];

	constructor({width, height}: Extent) {
		this.#width = width;
		this.#glyphs = Array<string>(width * height).fill(' ');
		this.#styles = Array<CellStyle>(width * height).fill({});
	}

	/** Each character takes one cell. What falls outside is left out. */
	write(x: number, y: number, text: string, style: CellStyle): void {
		for (let offset = 0; offset < text.length; offset++) {
			const cell = y * this.#width + x + offset;
			if (x + offset < 0 || x + offset >= this.#width || cell < 0 || cell >= this.#glyphs.length) continue;
			this.#glyphs[cell] = text[offset]!;
			this.#styles[cell] = style;
		}
	}

	glyphAt(x: number, y: number): string | undefined {
		return this.#glyphs[y * this.#width + x];
	}

	lines(): string[] {
		const lines: string[] = [];
		for (let start = 0; start < this.#glyphs.length; start += this.#width) {
			let line = '';
			let active: CellStyle = {};
			for (let cell = start; cell < start + this.#width; cell++) {
				const style = this.#styles[cell]!;
				const glyph = this.#glyphs[cell]!;
				line += (style === active ? '' : change(active, style)) + glyph;
				// A letter of East Asia covers the next cell too.
				if (glyph > '\u2e7f' && widthOf(glyph) > 1) cell++;
				active = style;
			}
			lines.push(line + change(active, {}));
		}
		return lines;
	}
}
