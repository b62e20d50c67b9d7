import {narrowWidth} from './narrow.ts';

type Cell = {style: string; glyph: string};

const SGR = /\x1b\[([\d;]*)m/;
const BLANK: Cell = {style: '', glyph: ' '};

/** For each SGR code that ends a style, the styles that it ends. */
const TURNS_OFF: Record<number, string[]> = {
	22: ['1', '2'],
	23: ['3'],
	24: ['4'],
	27: ['7'],
	29: ['9'],
	39: ['fg'],
	49: ['bg'],
};

function applyStyle(active: Map<string, string>, parameters: string): void {
	const code = Number.parseInt(parameters, 10) || 0;
	const decade = Math.floor(code / 10);
	if (code === 0) active.clear();
	else if (TURNS_OFF[code]) for (const slot of TURNS_OFF[code]) active.delete(slot);
	else active.set(decade === 3 || decade === 9 ? 'fg' : decade === 4 || decade === 10 ? 'bg' : parameters, parameters);
}

function cellsOf(line: string): Cell[] {
	const cells: Cell[] = [];
	const active = new Map<string, string>();
	for (const [index, part] of line.split(SGR).entries()) {
		if (index % 2 === 1) applyStyle(active, part);
		else if (part !== '') {
			const style = [...active.values()].join(';');
			for (const glyph of part) cells.push({style, glyph});
		}
	}
	return cells;
}

type Change = {row: number; column: number; glyph: string};

/** The changed cells, grouped by style: moving the cursor costs fewer bytes than changing the style. */
type Changes = Map<string, Change[]>;

function noteChanges(changes: Changes, row: number, before: Cell[], after: Cell[]): void {
	for (let column = 0; column < Math.max(before.length, after.length); column++) {
		const [old, {style, glyph}] = [before[column] ?? BLANK, after[column] ?? BLANK];
		if (old.glyph === glyph && old.style === style) continue;
		const cells = changes.get(style) ?? [];
		cells.push({row, column, glyph});
		changes.set(style, cells);
	}
}

function moveBetween(last: Change | undefined, {row, column}: Change): string {
	if (last?.row !== row) return `\x1b[${row + 1};${column + 1}H`;
	const gap = column - last.column - 1;
	return gap === 0 ? '' : `\x1b[${gap === 1 ? '' : gap}C`;
}

function draw(style: string, cells: Change[]): string {
	const text = cells.map((cell, index) => moveBetween(cells[index - 1], cell) + cell.glyph).join('');
	return style === '' ? text : `\x1b[${style}m${text}\x1b[m`;
}

/** Turns whole frames into the least that must be written. It never clears the screen and never scrolls. */
export class Painter {
	#shown: (string | undefined)[] = [];

	/** Makes the next frame be written in full, as it must be after a resize or a suspension. */
	forget(): void {
		this.#shown = [];
	}

	paint(frame: string, rows: number): string {
		const lines = frame.split('\n');
		const changes: Changes = new Map();
		let output = '';
		for (let row = 0; row < rows; row++) {
			const [before, after] = [this.#shown[row], lines[row] ?? ''];
			if (before === after) continue;
			this.#shown[row] = after;
			// Terminals disagree about other characters' widths, so a line that has any is written whole.
			if (before === undefined || narrowWidth(before + after) === undefined) output += `\x1b[${row + 1}H\x1b[K${after}`;
			else noteChanges(changes, row, cellsOf(before), cellsOf(after));
		}
		for (const [style, cells] of changes) output += draw(style, cells);
		// Synchronized output (mode 2026) makes the terminal show the change all at once.
		return output && `\x1b[?2026h${output}\x1b[?2026l`;
	}
}
