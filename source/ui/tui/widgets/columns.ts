import widthOf from 'string-width';
import wrapAnsi from 'wrap-ansi';
import {narrowWidth} from '../../terminal/narrow.ts';

// Text is measured in terminal columns, since a name can be in any script.

export {widthOf};

/** Shortened to a width, with an ellipsis. cli-truncate would give a column too many where a wide character is cut. */
export function cut(text: string, width: number): string {
	if (widthOf(text) <= width) return text;
	if (width < 1) return '';
	// Plain text needs no segmenter, the first of which takes some 30 ms to make.
	if (narrowWidth(text) === text.length) return `${text.slice(0, Math.ceil(width) - 1)}…`;
	let [kept, used] = ['', 0];
	for (const {segment} of new Intl.Segmenter().segment(text)) {
		used += widthOf(segment);
		if (used >= width) break;
		kept += segment;
	}
	return `${kept}…`;
}

/** Cut or padded to exactly this width. */
export function fit(text: string, width: number, align: 'left' | 'right' | 'centre' = 'left'): string {
	const shown = cut(text, width);
	const spare = Math.max(0, width - widthOf(shown));
	const before = align === 'left' ? 0 : align === 'right' ? spare : spare >> 1;
	return ' '.repeat(before) + shown + ' '.repeat(spare - before);
}

/** One text at each end of a line. The left gives way. */
export const spread = (left: string, right: string, width: number) =>
	`${fit(left, width - widthOf(right) - 1)} ${right}`;

/** Word-wrapped into at most `rows` lines, the last cut if need be. */
export function wrapped(text: string, width: number, rows: number): string[] {
	const lines = wrapAnsi(text, width).split('\n');
	const kept = lines.length > rows ? [...lines.slice(0, rows - 1), lines.slice(rows - 1).join(' ')] : lines;
	return kept.map(line => cut(line, width));
}

/** The first wording that fits, or else the last. */
export const fitting = (width: number, ...wordings: string[]) =>
	wordings.find(text => widthOf(text) <= width) ?? wordings.at(-1)!;
