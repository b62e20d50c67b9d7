type Cell = {style: string; glyph: string};

const SGR = /\x1b\[([\d;]*)m/;
// Characters that take one column in every terminal, so that a position in such a line can be counted.
const COUNTABLE = /^[\x1b -~¡-¬¯-ÿ›‹…←-↓─-▟✓✗]*$/;
const BLANK: Cell = {style: '', glyph: ' '};
/** A run of unchanged cells shorter than this costs less to write again than to jump over. */
const SHORT_GAP = 6;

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

const moveTo = (row: number, column: number) => `\x1b[${row + 1};${column + 1}H`;

function changedCells(row: number, before: Cell[], after: Cell[]): string {
	let output = '';
	let style = '';
	let cursor = -SHORT_GAP;
	for (let column = 0; column < Math.max(before.length, after.length); column++) {
		const [old, fresh] = [before[column] ?? BLANK, after[column] ?? BLANK];
		if (old.glyph === fresh.glyph && old.style === fresh.style) continue;
		if (column - cursor >= SHORT_GAP) {
			output += moveTo(row, column);
			cursor = column;
		}
		for (; cursor <= column; cursor++) {
			const cell = after[cursor] ?? BLANK;
			if (cell.style !== style) output += `\x1b[0${cell.style && ';'}${cell.style}m`;
			style = cell.style;
			output += cell.glyph;
		}
	}
	return style === '' ? output : `${output}\x1b[0m`;
}

/** Turns whole frames into the least that must be written. It never clears the screen and never scrolls. */
export class Painter {
	#shown: (string | undefined)[] = [];

	/** After a resize or a suspension, nothing is known about the screen. */
	forget(): void {
		this.#shown = [];
	}

	paint(frame: string, rows: number): string {
		const lines = frame.split('\n');
		let output = '';
		for (let row = 0; row < rows; row++) {
			const [before, after] = [this.#shown[row], lines[row] ?? ''];
			if (before === after) continue;
			this.#shown[row] = after;
			if (before !== undefined && COUNTABLE.test(before + after))
				output += changedCells(row, cellsOf(before), cellsOf(after));
			else output += `${moveTo(row, 0)}\x1b[K${after}`;
		}
		// The marks make the terminal show the change all at once.
		return output && `\x1b[?2026h${output}\x1b[?2026l`;
	}
}
