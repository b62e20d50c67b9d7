// Lists with more than the word on a line: a definition after it, or a table with a header, a rank or a count.

import {parse} from 'csv-parse/sync';
import {zip} from '../../core/lists.ts';
import {best, range} from '../../core/numbers.ts';

/** Whether some text is one run of letters, in any case and with any accents. */
const isOneWord = (text = '') => /^[\p{L}\p{M}]+$/u.test(text);

const SAMPLE_LINES = 2000;
const SPACES = /\s+/;
const SEPARATORS = ['\t', ',', ';', '|', ':', SPACES];
export const WORD_HEADING = /^(words?|lemma|term|entry|token|palabra|mot|wort|woord|palavra|słowo|ord|слово)$/i;
const COUNT_HEADING = /^(count|freq\w*|occurrences)$/i;
/** Of a list with counts, this many of the most frequent words are common. */
const COMMON_WORDS = 25_000;

const isNumber = (cell = '') => /^\d+(\.\d+)?$/.test(cell);

/**
 * A line's cells. One whose quotes hold a separator goes to the CSV parser, which is too slow for every line of a long
 * list. It gets that line alone, since a stray quote in a definition would swallow the lines after it.
 */
function cellsOf(line: string, separator: string | RegExp): string[] {
	const cells = line.split(separator).map(cell => cell.trim().replace(/^"(.*)"$/, '$1'));
	if (typeof separator !== 'string' || !cells.some(cell => cell.startsWith('"'))) return cells;
	return parse(line, {delimiter: separator, trim: true, skip_records_with_error: true})[0] ?? cells;
}

/** A list's entries. `everyday` has the most frequent, if the list counts them. */
export type Entries = {entries: string[]; everyday?: string[]};

/** The separator and the column that give the most words. On a tie the earlier wins. */
function layoutOf(sample: readonly string[]) {
	const layouts = SEPARATORS.flatMap(separator => {
		const rows = sample.map(line => cellsOf(line, separator));
		if (rows.filter(({length}) => length > 1).length <= rows.length / 2) return [];
		const named = rows[0]?.findIndex(cell => WORD_HEADING.test(cell)) ?? -1;
		return range(Math.min(8, Math.max(...rows.map(({length}) => length)))).map(column => {
			const words = new Set(rows.map(row => row[column]).filter(isOneWord));
			// A column of definitions may have as many different words as that of the words themselves.
			const isMeant = column === named || (named < 0 && column === 0);
			return {separator, rows, column, worth: words.size * (isMeant ? 1.5 : 1)};
		});
	});
	const layout = best(layouts, ({worth}) => worth);
	return layout && layout.worth > sample.filter(isOneWord).length ? layout : undefined;
}

/** The column that counts each word's uses, or -1. One of numbers that merely rise is a rank. */
function countColumnOf(heading: readonly string[], rows: readonly string[][]): number {
	const named = heading.findIndex(cell => COUNT_HEADING.test(cell));
	const isCount = (_: string, column: number) =>
		rows.every(row => isNumber(row[column])) &&
		rows.some((row, index) => Number(row[column]) < Number(rows[index - 1]?.[column]));
	return named >= 0 ? named : (rows[0]?.findIndex(isCount) ?? -1);
}

export function entriesInLines(lines: string[]): Entries {
	const content = lines.slice(0, SAMPLE_LINES).filter(line => !line.startsWith('#'));
	const layout = content.length > 1 ? layoutOf(content) : undefined;
	if (!layout) return {entries: lines};
	const {separator, column, rows} = layout;
	const [first = [], ...rest] = rows;
	const overNumbers = first.some((cell, each) => !isNumber(cell) && rest.every(row => isNumber(row[each])));
	const hasHeading = overNumbers || (WORD_HEADING.test(first[column] ?? '') && separator !== SPACES);
	const body = lines.filter(line => !line.startsWith('#')).slice(hasHeading ? 1 : 0);
	const entries = body.map(line => cellsOf(line, separator)[column] ?? line);

	const counted = countColumnOf(hasHeading ? first : [], rest);
	if (counted < 0 || entries.length <= COMMON_WORDS) return {entries};
	const counts = body.map(line => Number(cellsOf(line, separator)[counted]) || 0);
	const byUse = zip(entries, counts).sort(([, a], [, b]) => b - a);
	return {entries, everyday: byUse.slice(0, COMMON_WORDS).map(([entry]) => entry)};
}
