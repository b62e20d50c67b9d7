import {readFileSync} from 'node:fs';
import type {Define} from '../../core/words/dictionary.ts';

const NEWLINE = 0x0a;

/**
 * Looks up lower-case words in the table that dictionary/tools/definition-table.ts lays out. Many games never ask for a
 * definition, so the file is not read until the first lookup, which throws if it is missing.
 */
export function openDefinitions(path: string | URL): Define {
	let table: Buffer | undefined;
	return word => {
		// Keys such as "rate:verb" are not words.
		if (!/^[a-z]+$/.test(word)) return undefined;
		table ??= readFileSync(path);
		const row = findRow(table, word);
		const isPointer = row?.length === 2;
		const [key, partOfSpeech, gloss] = (isPointer ? findRow(table, row[1]!) : row) ?? [];
		if (key === undefined || partOfSpeech === undefined || gloss === undefined) return undefined;
		return {lemma: key.replace(/:.*/, ''), partOfSpeech, gloss};
	};
}

/** A binary search over bytes, so that no index of the lines has to be built. */
function findRow(table: Buffer, key: string): string[] | undefined {
	let low = 0;
	let high = table.length;
	while (low < high) {
		const middle = (low + high) >>> 1;
		const start = middle === 0 ? 0 : table.lastIndexOf(NEWLINE, middle - 1) + 1;
		const newline = table.indexOf(NEWLINE, middle);
		const end = newline === -1 ? table.length : newline;
		const row = table.toString('latin1', start, end).split('\t');
		if (row[0] === key) return row;
		if (row[0]! < key) low = end + 1;
		else high = start;
	}
	return undefined;
}
