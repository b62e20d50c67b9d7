import {BLANK, type Shape} from './board.ts';

// Boards as other programs write them.

/** From a line such as `4 4`, `4x4` or `4`, with which course work begins a board. */
export function statedShape(line: string): Shape | undefined {
	const [, rows, columns = rows] = /^\s*(\d{1,6})(?:[\sx×,]+(\d{1,6}))?[\s,]*$/i.exec(line) ?? [];
	return rows === undefined ? undefined : {rows: Number(rows), columns: Number(columns)};
}

/** Our own brackets hold letters, and never a quote or another bracket. */
export const beginsJson = (text: string) => /^\s*\[\s*(["'[]|$)/.test(text);

function parseArray(text: string): unknown {
	try {
		// As Python prints a list, too.
		return JSON.parse(text.replaceAll("'", '"'));
	} catch {
		return undefined;
	}
}

const isTileValue = (value: unknown) => value === null || typeof value === 'string';

/** Each row as text, from an array of strings or of arrays of letters. An empty letter is a blank. */
export function rowsInJson(text: string): string[] | undefined {
	const rows = parseArray(text);
	if (!Array.isArray(rows) || !rows.flat().every(isTileValue)) return undefined;
	return rows.map(row =>
		[row]
			.flat()
			.map(tile => tile?.trim() || BLANK)
			.join(' '),
	);
}
