// Looks words up in the tables of meanings: English's, and one for each other built-in language.

import {existsSync, readFileSync} from 'node:fs';
import {gunzipSync} from 'node:zlib';
import type {Define} from '../../core/words/dictionary.ts';
import {foldIn, type Language} from '../../core/words/language.ts';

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
		const pointer = row?.length === 2 ? row[1] : undefined;
		const [key, partOfSpeech, gloss] = (pointer ? findRow(table, pointer) : row) ?? [];
		if (key === undefined || partOfSpeech === undefined || gloss === undefined) return undefined;
		return {lemma: key.replace(/:.*/, ''), partOfSpeech, gloss};
	};
}

/** Finds a key's row by a binary search over the bytes, so that no index of the lines has to be built. */
function findRow(table: Buffer, key: string): string[] | undefined {
	let low = 0;
	let high = table.length;
	while (low < high) {
		const middle = (low + high) >>> 1;
		const start = middle === 0 ? 0 : table.lastIndexOf(NEWLINE, middle - 1) + 1;
		const newline = table.indexOf(NEWLINE, middle);
		const end = newline === -1 ? table.length : newline;
		const row = table.toString('utf8', start, end).split('\t');
		if (row[0] === key) return row;
		if (row[0]! < key) low = end + 1;
		else high = start;
	}
	return undefined;
}

/** Looks up words in another language's gzipped table, read at the first lookup. An added language has no table. */
export function openMeanings(path: string, language: Language): Define {
	let table: Buffer | undefined;
	return word => {
		table ??= existsSync(path) ? gunzipSync(readFileSync(path)) : Buffer.alloc(0);
		const [, lemma, partOfSpeech = '', gloss = '', native] = findRow(table, word) ?? [];
		if (lemma === undefined) return undefined;
		return {
			lemma: foldIn(language, lemma) === word ? word : lemma,
			partOfSpeech,
			gloss,
			...(native && {native: {language: language.id, gloss: native}}),
		};
	};
}
